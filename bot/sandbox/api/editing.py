"""Edits, deletes and pins. The ephemeral methods share their code with the ordinary ones."""

from dataclasses import replace
from datetime import timedelta

from bot.sandbox.api import content
from bot.sandbox.api.request import Request
from bot.sandbox.chats import Chat
from bot.sandbox.errors import bad_request
from bot.sandbox.messages import Message
from bot.sandbox.wire import Json

_MAX_EPHEMERAL_EDIT = 1024
_DELETABLE_FOR = timedelta(hours=48)
_NOT_MODIFIED = (
    "message is not modified: specified new message content and reply markup "
    "are exactly the same as a current content and reply markup of the message"
)


def edit_text(request: Request) -> Json | bool:
    message = _editable(request)
    if message.file:
        raise bad_request("there is no text in the message to edit")
    limit = _MAX_EPHEMERAL_EDIT if message.ephemeral else content.MAX_TEXT
    return _edit(request, message, content.read_text(request, limit, "MESSAGE_TOO_LONG"))


def edit_caption(request: Request) -> Json | bool:
    message = _editable(request)
    if not message.file:
        raise bad_request("there is no caption in the message to edit")
    return _edit(request, message, content.read_caption(request, request.params))


def edit_media(request: Request) -> Json | bool:
    return _edit(request, _editable(request), content.read_media(request, request.params["media"]))


def edit_reply_markup(request: Request) -> Json | bool:
    return _edit(request, _editable(request), {})


def delete(request: Request) -> bool:
    chat = request.chat()
    message = _named(request, chat, "delete")
    rights = request.world.bot_in(chat)
    allowed = message.from_bot or chat.type == "private" or (rights.admin and rights.can_delete)
    if not allowed or request.call.time - message.date > _DELETABLE_FOR:
        raise bad_request("message can't be deleted")
    request.world.limiter.spend_on_delete(request.call.time.timestamp(), chat.id, message.visible_to)
    request.world.delete(message)
    return True


def pin(request: Request) -> bool:
    chat = _pinboard(request)
    message = _named(request, chat, "pin")
    request.spend(chat)
    world, others = request.world, [other for other in chat.pinned if other != message.message_id]
    world.set_pinned(chat, [*others, message.message_id])
    world.announce(chat, world.bot, message.topic, pinned_message=world.wire(message, nested=True))
    return True


def unpin(request: Request) -> bool:
    chat = _pinboard(request)
    message_id = request.params.get("message_id") or (chat.pinned[-1] if chat.pinned else 0)
    if message_id not in chat.pinned:
        raise bad_request("message to unpin not found")
    request.spend(chat)
    request.world.set_pinned(chat, [other for other in chat.pinned if other != message_id])
    return True


def _pinboard(request: Request) -> Chat:
    chat = request.chat()
    rights = request.world.bot_in(chat)
    if chat.type != "private" and not (rights.admin and rights.can_pin):
        raise bad_request("not enough rights to manage pinned messages in the chat")
    return chat


def _named(request: Request, chat: Chat, verb: str) -> Message:
    params = request.params
    if "ephemeral_message_id" not in params:
        if message := chat.ordinary(params["message_id"]):
            return message
        raise bad_request(f"message to {verb} not found")
    if not chat.membership(params["receiver_user_id"]).inside:
        raise bad_request("USER_NOT_PARTICIPANT")
    message = chat.ephemeral(params["ephemeral_message_id"])
    life = request.world.behaviour.ephemeral_life_seconds
    if (
        message is None
        or message.visible_to != params["receiver_user_id"]
        or (life is not None and (request.call.time - message.date).total_seconds() > life)
    ):
        raise bad_request("MESSAGE_NOT_FOUND")
    return message


def _editable(request: Request) -> Message:
    message = _named(request, request.chat(), "edit")
    if not message.from_bot:
        raise bad_request("message can't be edited")
    return message


def _edit(request: Request, message: Message, fields: Json) -> Json | bool:
    chat = request.world.chats[message.chat_id]
    # An edit that names no keyboard removes the one that was there.
    fields = {**fields, "keyboard": content.read_keyboard(request, chat)}
    request.check_rights(chat, chat.shown_topic(message.topic), fields.get("file"))
    request.spend(chat, message.visible_to)
    if not message.ephemeral and replace(message, **{**fields, "html": message.html}) == message:
        raise bad_request(_NOT_MODIFIED)
    edited = request.world.edit(message, **fields)
    request.call.shows(edited)
    return True if edited.ephemeral else request.world.wire(edited)
