"""The fields that the sandbox understands, and the reading of a request against them.

A name that ends in "!" is required. A test holds these tables against aiogram's models.
"""

import json
from collections.abc import Mapping
from typing import Any

from bot.sandbox.errors import bad_request
from bot.sandbox.wire import Json

_THREAD = "message_thread_id direct_messages_topic_id"
_SEND = f"chat_id! {_THREAD} disable_notification protect_content reply_parameters"
_SEND_ONE = f"{_SEND} parse_mode reply_markup ephemeral_message_parameters"
_EDIT = "chat_id! message_id! reply_markup"
_EPHEMERAL = "chat_id! receiver_user_id! ephemeral_message_id!"
_OLD_REPLY = "reply_to_message_id allow_sending_without_reply"

METHODS = {
    "getMe": "",
    "getUpdates": "offset limit timeout allowed_updates",
    "setWebhook": "url! max_connections allowed_updates drop_pending_updates secret_token",
    "deleteWebhook": "drop_pending_updates",
    "getWebhookInfo": "",
    "getChat": "chat_id!",
    "getChatMember": "chat_id! user_id!",
    "getChatMemberCount": "chat_id!",
    "getChatAdministrators": "chat_id!",
    "leaveChat": "chat_id!",
    "setMyCommands": "commands! scope language_code",
    "getMyCommands": "scope language_code",
    "deleteMyCommands": "scope language_code",
    "setMyDescription": "description language_code",
    "getMyDescription": "language_code",
    "setMyShortDescription": "short_description language_code",
    "getMyShortDescription": "language_code",
    "sendMessage": f"{_SEND_ONE} {_OLD_REPLY} text link_preview_options disable_web_page_preview",
    "sendPhoto": f"{_SEND_ONE} {_OLD_REPLY} photo! caption show_caption_above_media",
    "sendDocument": f"{_SEND_ONE} {_OLD_REPLY} document! caption disable_content_type_detection",
    "sendMediaGroup": f"{_SEND} {_OLD_REPLY} media!",
    "sendChatAction": "chat_id! action! message_thread_id",
    "editMessageText": f"{_EDIT} text parse_mode link_preview_options disable_web_page_preview",
    "editMessageCaption": f"{_EDIT} caption parse_mode show_caption_above_media",
    "editMessageMedia": f"{_EDIT} media!",
    "editMessageReplyMarkup": _EDIT,
    "deleteMessage": "chat_id! message_id!",
    "pinChatMessage": "chat_id! message_id! disable_notification",
    "unpinChatMessage": "chat_id! message_id",
    "editEphemeralMessageText": f"{_EPHEMERAL} reply_markup text parse_mode link_preview_options",
    "editEphemeralMessageCaption": f"{_EPHEMERAL} reply_markup caption parse_mode show_caption_above_media",
    "editEphemeralMessageMedia": f"{_EPHEMERAL} reply_markup media!",
    "editEphemeralMessageReplyMarkup": f"{_EPHEMERAL} reply_markup",
    "deleteEphemeralMessage": _EPHEMERAL,
    "answerCallbackQuery": "callback_query_id! text show_alert url cache_time",
}

# By the name of the field that holds the object, or a list of them.
OBJECTS = {
    "ephemeral_message_parameters": "receiver_user_id! callback_query_id",
    "reply_parameters": (
        "message_id chat_id ephemeral_message_id allow_sending_without_reply quote_parse_mode"
    ),
    "link_preview_options": "is_disabled url prefer_small_media prefer_large_media show_above_text",
    "reply_markup": "inline_keyboard!",
    "inline_keyboard": "text! style url callback_data web_app copy_text disabled",
    "web_app": "url!",
    "copy_text": "text!",
    "disabled": "",
    "commands": "command! description! is_ephemeral",
    "scope": "type! chat_id user_id",
    "media": "type! media! caption parse_mode show_caption_above_media",
}

_LIST_DEPTHS = {"reply_markup.inline_keyboard": 2, "commands": 1, "allowed_updates": 1}
_INTEGERS = frozenset(
    {
        *("chat_id", "user_id", "receiver_user_id", "message_thread_id", "direct_messages_topic_id"),
        *("message_id", "ephemeral_message_id", "reply_to_message_id"),
        *("offset", "limit", "timeout", "max_connections", "cache_time"),
    }
)
_FLAG_PREFIXES = ("disable_", "protect_", "allow_", "show_", "drop_", "is_", "prefer_")


def read_params(method: str, raw: Mapping[str, Any], unknown: list[str]) -> Json:
    """The request's fields as typed values. The paths of those it does not know are added to `unknown`."""
    fields = dict(raw)
    for name, value in raw.items():
        if isinstance(value, str) and (name in OBJECTS or name in _LIST_DEPTHS):
            try:
                fields[name] = json.loads(value)
            except ValueError:
                raise bad_request(f"can't parse {name} JSON object") from None
    depths = {**_LIST_DEPTHS, "media": 1} if method == "sendMediaGroup" else _LIST_DEPTHS
    return _Reader(depths, unknown).record(fields, METHODS[method], "")


class _Reader:
    def __init__(self, depths: Mapping[str, int], unknown: list[str]) -> None:
        self._depths = depths
        self._unknown = unknown

    def record(self, raw: Mapping[str, Any], spec: str, path: str) -> Json:
        names = spec.split()
        fields = {}
        for name, value in raw.items():
            if name not in names and f"{name}!" not in names:
                self._unknown.append(path + name)
            elif value is not None:
                fields[name] = self._value(name, value, path + name, self._depths.get(path + name, 0))
        for name in names:
            if name.endswith("!") and name[:-1] not in fields:
                raise bad_request(f"{path}{name[:-1]} is empty")
        return fields

    def _value(self, name: str, value: Any, path: str, depth: int) -> Any:
        if depth:
            if not isinstance(value, list):
                raise bad_request(f'field "{path}" must be of type Array')
            return [self._value(name, item, path, depth - 1) for item in value]
        # Inside a media object, "media" names the file.
        if name in OBJECTS and not path.startswith("media."):
            if not isinstance(value, dict):
                raise bad_request(f'field "{path}" must be of type Object')
            return self.record(value, OBJECTS[name], f"{path}.")
        if name in _INTEGERS:
            try:
                return int(str(value))
            except ValueError:
                raise bad_request("chat not found" if name == "chat_id" else f"invalid {path}") from None
        if name.startswith(_FLAG_PREFIXES):
            return str(value).lower() in ("true", "yes", "1")
        if not isinstance(value, str):
            raise bad_request(f'field "{path}" must be of type String')
        return value
