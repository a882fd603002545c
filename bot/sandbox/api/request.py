"""One call in progress, and the checks that most methods begin with."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.sandbox.calls import Call
from bot.sandbox.chats import Chat
from bot.sandbox.errors import bad_request, forbidden
from bot.sandbox.messages import File
from bot.sandbox.wire import Json
from bot.sandbox.world import World


class Upload(NamedTuple):
    name: str
    data: bytes


@dataclass(frozen=True, slots=True)
class Request:
    world: World
    params: Json
    uploads: dict[str, Upload]
    call: Call

    def chat(self, *, writing: bool = True) -> Chat:
        """The chat that the call names, if the bot may reach it."""
        chat = self.world.chats.get(self.params["chat_id"])
        if chat is None:
            raise bad_request("chat not found")
        if chat.migrated_to:
            raise bad_request(
                "group chat was upgraded to a supergroup chat", migrate_to_chat_id=chat.migrated_to
            )
        status = self.world.bot_in(chat).status
        if chat.type != "private":
            if status == "kicked":
                raise forbidden(f"bot was kicked from the {chat.type} chat")
            if status == "left":
                raise forbidden(f"bot is not a member of the {chat.type} chat")
        elif writing:
            if chat.deactivated:
                raise forbidden("user is deactivated")
            if status == "kicked":
                raise forbidden("bot was blocked by the user")
            if status == "left":
                raise forbidden("bot can't initiate conversation with a user")
        return chat

    def check_rights(self, chat: Chat, topic: int | None, file: File | None) -> None:
        rights = self.world.bot_in(chat)
        if topic is not None and not chat.has_topic(topic):
            raise bad_request("message thread not found")
        if file and file.size and not (rights.can_write and rights.can_send_photos):
            raise bad_request("not enough rights to send photos to the chat")
        if not rights.can_write:
            what = "documents" if file else "text messages"
            raise bad_request(f"not enough rights to send {what} to the chat")
        if chat.forum and topic in chat.closed_topics:
            raise bad_request("TOPIC_CLOSED")

    def spend(self, chat: Chat, receiver_id: int | None = None, *, new: bool = False) -> None:
        self.world.limiter.spend(self.call.time.timestamp(), chat.id, receiver_id, new=new)
