"""Which function serves which method."""

from collections.abc import Callable
from functools import partial

from bot.sandbox.api import account, editing, sending
from bot.sandbox.api.request import Request

HANDLERS: dict[str, Callable[[Request], object]] = {
    "getMe": account.get_me,
    "getUpdates": account.get_updates,
    "setWebhook": account.set_webhook,
    "deleteWebhook": account.delete_webhook,
    "getWebhookInfo": account.get_webhook_info,
    "getChat": account.get_chat,
    "getChatMember": account.get_chat_member,
    "getChatMemberCount": account.get_chat_member_count,
    "getChatAdministrators": account.get_chat_administrators,
    "leaveChat": account.leave_chat,
    "setMyCommands": account.set_my_commands,
    "getMyCommands": account.get_my_commands,
    "deleteMyCommands": account.set_my_commands,
    "setMyDescription": partial(account.set_my_text, "description"),
    "getMyDescription": partial(account.get_my_text, "description"),
    "setMyShortDescription": partial(account.set_my_text, "short_description"),
    "getMyShortDescription": partial(account.get_my_text, "short_description"),
    "sendMessage": sending.send_message,
    "sendPhoto": partial(sending.send_file, "photo"),
    "sendDocument": partial(sending.send_file, "document"),
    "sendMediaGroup": sending.send_media_group,
    "sendChatAction": sending.send_chat_action,
    "answerCallbackQuery": sending.answer_callback_query,
    "editMessageText": editing.edit_text,
    "editMessageCaption": editing.edit_caption,
    "editMessageMedia": editing.edit_media,
    "editMessageReplyMarkup": editing.edit_reply_markup,
    "deleteMessage": editing.delete,
    "pinChatMessage": editing.pin,
    "unpinChatMessage": editing.unpin,
    "editEphemeralMessageText": editing.edit_text,
    "editEphemeralMessageCaption": editing.edit_caption,
    "editEphemeralMessageMedia": editing.edit_media,
    "editEphemeralMessageReplyMarkup": editing.edit_reply_markup,
    "deleteEphemeralMessage": editing.delete,
}
