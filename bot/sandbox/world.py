"""Everything that the sandbox's Telegram knows, and the changes that both the bot and people make."""

from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from itertools import count
from typing import Any, Literal

from bot.sandbox.chats import Chat, Membership
from bot.sandbox.limits import Limits, RateLimiter
from bot.sandbox.messages import Change, File, Message, Tap
from bot.sandbox.profile import Profile
from bot.sandbox.updates import UpdateQueue
from bot.sandbox.webhook import Webhook
from bot.sandbox.wire import Json, present

TRIGGER_LIFE = timedelta(seconds=15)


@dataclass(slots=True)
class Behaviour:
    """Switches for what varies on Telegram, or is not known. They may be changed at any time."""

    privacy_mode: bool = True
    drop_bare_commands: bool = False
    has_main_web_app: bool = True
    # Telegram ignores an unknown field, which turns a misspelt private send into a public one.
    refuse_unknown_fields: bool = True
    tap_answer_seconds: float = 10.0
    # How long after it was sent an ephemeral message can be edited; None is for ever.
    ephemeral_life_seconds: float | None = None
    # How long each call but getUpdates takes. It takes effect at the end.
    latency_seconds: float = 0.0
    # People not seen lately, whom getChatMember does not know unless the bot is an administrator.
    unseen_users: frozenset[int] = frozenset()


class World:
    def __init__(self, bot: Json, now: Callable[[], datetime], limits: Limits, first_id: int) -> None:
        self.bot = bot
        self.now = now
        self.first_id = first_id
        self.behaviour = Behaviour()
        self.limiter = RateLimiter(limits)
        self.updates = UpdateQueue(now, first_id)
        self.webhook = Webhook(self.updates, now)
        self.profile = Profile()
        self.users: dict[int, Json] = {bot["id"]: bot}
        self.chats: dict[int, Chat] = {}
        self.files: dict[str, File] = {}
        self.taps: OrderedDict[str, Tap] = OrderedDict()
        self.offline: set[int] = set()
        self.serials = count(first_id)
        self.listeners: list[Callable[[Change], object]] = []
        self.pin_listeners: list[Callable[[], object]] = []
        # Exceptions of listeners and of the sandbox itself: the bot would only retry them away.
        self.crashes: list[Exception] = []

    def add_chat(self, chat_id: int, kind: Literal["private", "group", "supergroup"], naming: Json) -> Chat:
        if chat_id in self.chats:
            raise ValueError(f"The id {chat_id} is taken")
        chat = self.chats[chat_id] = Chat(chat_id, kind, naming, self.first_id, self.first_id)
        return chat

    def bot_in(self, chat: Chat) -> Membership:
        return chat.membership(self.bot["id"])

    def post(self, chat: Chat, sender: Json, **fields: Any) -> Message:
        from_bot = sender is self.bot and "service" not in fields
        if (replied := fields.get("reply_to")) and chat.type == "supergroup":
            fields["thread"] = replied.thread or replied.message_id or None
        draft = Message(chat.id, sender, self.now(), from_bot=from_bot, **fields)
        message = chat.add(draft, next(self.serials))
        if message.from_bot and message.visible_to in self.offline:
            chat.unseen.add(message.key)
        self.notify(Change("sent", message))
        return message

    def edit(self, message: Message, **fields: Any) -> Message:
        edited = replace(message, edited=self.now(), **fields)
        self.chats[message.chat_id].messages[message.key] = edited
        self.notify(Change("edited", edited))
        return edited

    def delete(self, message: Message) -> None:
        self.chats[message.chat_id].remove(message)
        self.notify(Change("deleted", message))

    def set_pinned(self, chat: Chat, message_ids: list[int]) -> None:
        chat.pinned = message_ids
        for listener in tuple(self.pin_listeners):
            listener()

    def notify(self, change: Change) -> None:
        for listener in tuple(self.listeners):
            try:
                listener(change)
            except Exception as error:
                self.crashes.append(error)

    def remember(self, tap: Tap) -> None:
        """Keep a tap for as long as the bot can still use it."""
        life = max(TRIGGER_LIFE, timedelta(seconds=self.behaviour.tap_answer_seconds))
        while self.taps and next(iter(self.taps.values())).time + life < tap.time:
            self.taps.popitem(last=False)
        self.taps[tap.id] = tap

    def tell_bot(self, message: Message, kind: str = "message") -> None:
        self.updates.push({kind: self.wire(message)}, f"chat {message.chat_id}")

    def announce(self, chat: Chat, sender: Json, topic: int | None = None, **service: Any) -> Message:
        """Post a service message, which a bot in the chat gets whatever its privacy mode."""
        message = self.post(chat, sender, topic=topic, service=service)
        if self.bot_in(chat).inside:
            self.tell_bot(message)
        return message

    def create_topic(self, chat: Chat, creator: Json, name: str) -> int:
        topic, created = chat.next_message_id, {"name": name, "icon_color": 0x6FB9F0}
        chat.topics[topic] = self.announce(chat, creator, topic, forum_topic_created=created)
        return topic

    def delete_topic(self, chat: Chat, topic: int) -> None:
        del chat.topics[topic]
        for message in [m for m in chat.messages.values() if m.topic == topic]:
            self.delete(message)

    def set_membership(self, chat: Chat, user: Json, new: Membership, by: Json) -> None:
        """Change a membership. A bot hears of its own always, and of others' only as an administrator."""
        old = chat.membership(user["id"])
        chat.members[user["id"]] = new
        if new != old and (user is self.bot or self.bot_in(chat).admin):
            change = {
                "chat": chat.wire(),
                "from": by,
                "date": int(self.now().timestamp()),
                "old_chat_member": old.wire(user),
                "new_chat_member": new.wire(user),
            }
            kind = "my_chat_member" if user is self.bot else "chat_member"
            self.updates.push({kind: change}, f"{kind} {chat.id}")

    def wire(self, message: Message, *, nested: bool = False) -> Json:
        chat = self.chats[message.chat_id]
        text, entities = ("caption", "caption_entities") if message.file else ("text", "entities")
        receiver = message.visible_to if message.from_bot else self.bot["id"]
        # Inside a topic, a message that answers nothing counts as a reply to the topic's first message.
        topic = chat.shown_topic(message.topic)
        replied = message.reply_to or chat.topics.get(topic or 0)
        if nested or (replied and (replied.ephemeral or replied.key == message.key)):
            replied = None
        rows = [[button.wire() for button in row] for row in message.keyboard]
        return present(
            message_id=message.message_id,
            ephemeral_message_id=message.ephemeral_id,
            receiver_user=self.users[receiver] if message.ephemeral and receiver else None,
            chat=chat.wire(),
            sender_chat=message.sender_chat,
            date=int(message.date.timestamp()),
            edit_date=int(message.edited.timestamp()) if message.edited else None,
            reply_to_message=self.wire(replied, nested=True) if replied else None,
            reply_markup={"inline_keyboard": rows} if rows else None,
            **{"from": message.sender, text: message.text or None, entities: list(message.entities) or None},
            **(message.file.wire() if message.file else {}),
            **(message.service or {}),
            **(message.forward or {}),
            **self._thread_fields(chat, topic, message.thread),
        )

    def _thread_fields(self, chat: Chat, topic: int | None, reply_thread: int | None) -> Json:
        if topic and chat.direct_messages:
            return {"direct_messages_topic": {"topic_id": topic, "user": self.users[topic]}}
        # Outside topics a reply has a thread id too, which is no topic and must not be copied.
        return {"message_thread_id": topic or reply_thread, "is_topic_message": True if topic else None}
