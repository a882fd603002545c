"""A group, and what its administrators and Telegram itself can do to it."""

from dataclasses import replace
from typing import Any

from bot.sandbox.chats import Chat, Membership
from bot.sandbox.messages import Message
from bot.sandbox.people import PHOTO, Person, pass_to_bot, typed
from bot.sandbox.wire import Json
from bot.sandbox.world import World

SUPERGROUP_IDS_BELOW = -(10**12)

_CHANNEL: Json = {"id": -1009999999999, "type": "channel", "title": "Channel"}
_CHANNEL_STAND_IN = {"id": 136817688, "is_bot": True, "first_name": "Channel", "username": "Channel_Bot"}
_TELEGRAM = {"id": 777000, "is_bot": False, "first_name": "Telegram"}
_OTHER_BOT = {"id": 999999999, "is_bot": True, "first_name": "Other", "username": "other_bot"}


class Group:
    """The owner does whatever names nobody. After a migration this object stands for the supergroup."""

    def __init__(self, world: World, chat: Chat, owner: Person) -> None:
        self.history = [chat]
        self.owner = owner
        self._world = world

    def __repr__(self) -> str:
        return f"Group(id={self.id})"

    @property
    def chat(self) -> Chat:
        return self.history[-1]

    @property
    def id(self) -> int:
        return self.chat.id

    @property
    def messages(self) -> list[Message]:
        """What every member sees, oldest first."""
        return [m for chat in self.history for m in chat.messages.values() if not m.ephemeral]

    @property
    def pinned(self) -> list[Message]:
        """In the order in which they were pinned."""
        return self.chat.pinned_messages()

    def add_bot(self, by: Person | None = None) -> None:
        world, adder = self._world, (by or self.owner).user
        world.set_membership(self.chat, world.bot, Membership(), by=adder)
        world.announce(self.chat, adder, new_chat_members=[world.bot])

    def remove_bot(self) -> None:
        self._change_bot(status="kicked")

    def promote_bot(self, *, can_pin: bool = True, can_delete: bool = True) -> None:
        self._change_bot(
            status="administrator",
            can_write=True,
            can_send_photos=True,
            can_pin=can_pin,
            can_delete=can_delete,
        )

    def demote_bot(self) -> None:
        self._change_bot(status="member")

    def mute_bot(self) -> None:
        self._change_bot(status="member", can_write=False)

    def unmute_bot(self) -> None:
        self._change_bot(can_write=True)

    def forbid_photos(self) -> None:
        self._change_bot(status="member", can_send_photos=False)

    def allow_photos(self) -> None:
        self._change_bot(can_send_photos=True)

    def promote(self, person: Person) -> None:
        self._world.set_membership(self.chat, person.user, Membership("administrator"), by=self.owner.user)

    def kick(self, person: Person) -> None:
        self._world.set_membership(self.chat, person.user, Membership("kicked"), by=self.owner.user)
        self._world.announce(self.chat, self.owner.user, left_chat_member=person.user)

    def rename(self, title: str) -> None:
        self.chat.naming["title"] = title
        self._world.announce(self.chat, self.owner.user, new_chat_title=title)

    def send_as_channel(self, text: str, *, topic: int | None = None, photo: bool = False) -> Message:
        """A member writes in the name of a channel of theirs. With `photo`, the text is its caption."""
        return self._send_as(
            _CHANNEL_STAND_IN, text, topic=topic, sender_chat=_CHANNEL, file=PHOTO if photo else None
        )

    def publish_post(self, text: str = "News", *, photo: bool = False) -> Message:
        """A post of the linked channel, as Telegram forwards it here. Replies to it are its comments."""
        self.chat.linked_channel = _CHANNEL["id"]
        origin = {
            "type": "channel",
            "chat": _CHANNEL,
            "message_id": 1,
            "date": int(self._world.now().timestamp()),
        }
        forward = {"forward_origin": origin, "is_automatic_forward": True}
        return self._send_as(
            _TELEGRAM, text, sender_chat=_CHANNEL, forward=forward, file=PHOTO if photo else None
        )

    def send_as_other_bot(self, text: str, *, topic: int | None = None) -> Message:
        return self._send_as(_OTHER_BOT, text, topic=topic)

    def create_topic(self, name: str = "Topic") -> int:
        if not self.chat.forum:
            raise ValueError("Only a forum has topics")
        return self._world.create_topic(self.chat, self.owner.user, name)

    def switch_topics(self, *, on: bool) -> None:
        """Telegram does not tell the bot. Topics that were switched off come back as they were."""
        if self.chat.type != "supergroup":
            raise ValueError("Only a supergroup can have topics: migrate it first")
        self.chat.forum = on

    def close_topic(self, topic: int | None) -> None:
        self.chat.closed_topics.add(topic)
        self._announce(topic, forum_topic_closed={})

    def reopen_topic(self, topic: int | None) -> None:
        self.chat.closed_topics.discard(topic)
        self._announce(topic, forum_topic_reopened={})

    def delete_topic(self, topic: int) -> None:
        """Telegram does not tell the bot."""
        self._world.delete_topic(self.chat, topic)

    def delete(self, message: Message) -> None:
        self.owner.delete(message)

    def expire_ephemerals(self, person: Person | None = None, *, reuse_ids: bool = False) -> None:
        """Make Telegram forget one person's ephemeral messages, or everyone's: edits of them now fail."""
        for message in list(self.chat.messages.values()):
            if message.ephemeral_id and (person is None or message.visible_to == person.id):
                self._world.delete(message)
                if reuse_ids:
                    self.chat.next_ephemeral_id = min(self.chat.next_ephemeral_id, message.ephemeral_id)

    def migrate(self, *, announce_in_old: bool = True, announce_in_new: bool = True) -> int:
        """Become a supergroup with a new id. Unannounced, the bot learns it from the error of a call."""
        old = self.chat
        if old.type != "group":
            raise ValueError('Only a basic group migrates: create it with kind="group"')
        self.expire_ephemerals()
        new = self._world.add_chat(SUPERGROUP_IDS_BELOW + old.id, "supergroup", old.naming)
        new.members = old.members
        old.migrated_to = new.id
        if announce_in_old:
            self._announce(None, migrate_to_chat_id=new.id)
        self.history.append(new)
        if announce_in_new:
            self._announce(None, migrate_from_chat_id=old.id)
        return new.id

    def _announce(self, topic: int | None, **service: Any) -> Message:
        return self._world.announce(self.chat, self.owner.user, topic, **service)

    def _change_bot(self, **changes: Any) -> None:
        world = self._world
        membership = replace(world.bot_in(self.chat), **changes)
        world.set_membership(self.chat, world.bot, membership, by=self.owner.user)

    def _send_as(self, sender: Json, text: str, **fields: Any) -> Message:
        message = self._world.post(self.chat, sender, **fields, **typed(text))
        pass_to_bot(self._world, message)
        return message
