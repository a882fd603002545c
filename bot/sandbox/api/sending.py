"""New messages, public and ephemeral, and answers to taps."""

import re

from bot.sandbox.api import content
from bot.sandbox.api.request import Request
from bot.sandbox.chats import Chat
from bot.sandbox.errors import QUERY_TOO_OLD, Unsupported, bad_request
from bot.sandbox.messages import Answer, Message
from bot.sandbox.wire import Json, utf16_length
from bot.sandbox.world import TRIGGER_LIFE


def send_message(request: Request) -> Json:
    return _send(request, content.read_text(request, content.MAX_TEXT, "message is too long"))


def send_file(kind: str, request: Request) -> Json:
    file = content.read_file(request, kind, request.params[kind])
    return _send(request, {"file": file, **content.read_caption(request, request.params)})


def send_media_group(request: Request) -> list[Json]:
    """An album has no receiver, so it is always public."""
    items = [content.read_media(request, media) for media in request.params["media"]]
    if not 2 <= len(items) <= 10:
        raise bad_request("wrong number of messages in the album")
    return [_send(request, item) for item in items]


def send_chat_action(request: Request) -> bool:
    request.check_rights(request.chat(), request.params.get("message_thread_id"), None)
    return True


def answer_callback_query(request: Request) -> bool:
    world, params, now = request.world, request.params, request.call.time
    tap = world.taps.get(params["callback_query_id"])
    if tap is None or tap.answer or (now - tap.time).total_seconds() > world.behaviour.tap_answer_seconds:
        raise bad_request(QUERY_TOO_OLD)
    request.call.receiver_id = tap.user_id
    text, url = params.get("text", ""), params.get("url")
    if utf16_length(text) > 200:
        raise bad_request("MESSAGE_TOO_LONG")
    if url:
        if not re.match(rf"(https?://)?t\.me/{world.bot['username']}\?start=", url, re.IGNORECASE):
            raise bad_request("URL_INVALID")
        content.check_deep_link(url)
    request.call.text = text
    tap.resolve(Answer(text, params.get("show_alert", False), url, now))
    return True


def _send(request: Request, fields: Json) -> Json:
    world, params, chat = request.world, request.params, request.chat()
    keyboard = content.read_keyboard(request, chat)
    replied = _replied(request, chat)
    topic = _named_topic(params, chat) or (chat.shown_topic(replied.topic) if replied else None)
    request.check_rights(chat, topic, fields.get("file"))
    # Only these parameters make a message private: a reply to an ephemeral message alone is public.
    ephemeral = params.get("ephemeral_message_parameters", {})
    if ephemeral:
        _check_trigger(request, chat, ephemeral, replied)
    receiver_id = ephemeral.get("receiver_user_id")
    request.spend(chat, receiver_id, new=True)
    message = world.post(
        chat,
        world.bot,
        keyboard=keyboard,
        topic=topic,
        visible_to=receiver_id,
        reply_to=replied,
        silent=params.get("disable_notification", False),
        **fields,
    )
    request.call.shows(message)
    return world.wire(message)


def _named_topic(params: Json, chat: Chat) -> int | None:
    if chat.direct_messages != ("direct_messages_topic_id" in params):
        raise Unsupported("direct_messages_topic_id missing in direct messages, or given elsewhere")
    return params.get("direct_messages_topic_id" if chat.direct_messages else "message_thread_id")


def _replied(request: Request, chat: Chat) -> Message | None:
    params = request.params
    reply = params.get("reply_parameters", {})
    if reply.get("chat_id", chat.id) != chat.id:
        raise Unsupported("a reply to a message in another chat")
    if "ephemeral_message_id" in reply:
        command = chat.ephemeral(reply["ephemeral_message_id"])
        if command and not command.from_bot and request.call.time - command.date <= TRIGGER_LIFE:
            return command
        if "ephemeral_message_parameters" in params:
            raise bad_request("REPLY_TO_INVALID")
        return None
    message_id = reply.get("message_id") or params.get("reply_to_message_id")
    if not message_id:
        return None
    message = chat.ordinary(message_id)
    optional = (reply or params).get("allow_sending_without_reply")
    if message is None and (not optional or "ephemeral_message_parameters" in params):
        raise bad_request("message to be replied not found")
    return message


def _check_trigger(request: Request, chat: Chat, ephemeral: Json, replied: Message | None) -> None:
    """Refuse an ephemeral send that nothing entitles the bot to."""
    receiver_id = ephemeral["receiver_user_id"]
    if chat.type == "private":
        raise Unsupported("an ephemeral message in a private chat")
    if not chat.membership(receiver_id).inside:
        raise bad_request("USER_NOT_PARTICIPANT")
    if "callback_query_id" in ephemeral:
        tap = request.world.taps.get(ephemeral["callback_query_id"])
        if tap is None or tap.message.chat_id != chat.id or request.call.time - tap.time > TRIGGER_LIFE:
            raise bad_request(QUERY_TOO_OLD)
        entitled: int | None = tap.user_id
    elif replied and replied.ephemeral:
        entitled = replied.visible_to
    elif request.world.bot_in(chat).admin:
        entitled = receiver_id
    else:
        raise bad_request("BOT_NOT_ADMIN")
    if entitled != receiver_id:
        raise bad_request("RECEIVER_ID_INVALID")
