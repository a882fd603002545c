"""A chat's members, topics and messages."""

from dataclasses import dataclass, field, replace
from typing import Literal

from bot.sandbox.messages import Message
from bot.sandbox.wire import Json, present

Status = Literal["creator", "administrator", "member", "left", "kicked"]

_ADMIN_RIGHTS = ("can_manage_chat", "can_invite_users")
_WITHHELD_ADMIN_RIGHTS = (
    "can_be_edited is_anonymous can_manage_video_chats can_restrict_members can_promote_members "
    "can_change_info can_post_stories can_edit_stories can_delete_stories can_send_welcome_messages"
)
_WITHHELD_MEMBER_RIGHTS = (
    "can_send_audios can_send_videos can_send_video_notes can_send_voice_notes can_send_polls "
    "can_send_other_messages can_add_web_page_previews can_react_to_messages can_edit_tag "
    "can_change_info can_invite_users can_pin_messages can_manage_topics"
)


@dataclass(frozen=True, slots=True)
class Membership:
    status: Status = "member"
    can_write: bool = True
    can_send_photos: bool = True
    # These two count only for an administrator.
    can_pin: bool = True
    can_delete: bool = True

    @property
    def inside(self) -> bool:
        return self.status not in ("left", "kicked")

    @property
    def admin(self) -> bool:
        return self.status in ("creator", "administrator")

    def wire(self, user: Json) -> Json:
        member: Json = {"status": self.status, "user": user}
        if self.status == "creator":
            member["is_anonymous"] = False
        elif self.status == "administrator":
            member |= dict.fromkeys(_ADMIN_RIGHTS, True)
            member |= {"can_pin_messages": self.can_pin, "can_delete_messages": self.can_delete}
            member |= dict.fromkeys(_WITHHELD_ADMIN_RIGHTS.split(), False)
        elif self.status == "kicked":
            member["until_date"] = 0
        elif self.inside and not (self.can_write and self.can_send_photos):
            member |= dict.fromkeys(_WITHHELD_MEMBER_RIGHTS.split(), False)
            member |= {
                "status": "restricted",
                "is_member": True,
                "until_date": 0,
                "can_send_messages": self.can_write,
                "can_send_documents": self.can_write,
                "can_send_photos": self.can_write and self.can_send_photos,
            }
        return member


@dataclass(eq=False, slots=True)
class Chat:
    id: int
    type: Literal["private", "group", "supergroup"]
    # A group's title, or a person's names.
    naming: Json
    next_message_id: int
    next_ephemeral_id: int
    forum: bool = False
    members: dict[int, Membership] = field(default_factory=dict)
    topics: dict[int, Message] = field(default_factory=dict)
    # None stands for the General topic.
    closed_topics: set[int | None] = field(default_factory=set)
    migrated_to: int | None = None
    deactivated: bool = False
    pinned: list[int] = field(default_factory=list)
    messages: dict[int, Message] = field(default_factory=dict)
    # Keys of ephemeral messages that Telegram still holds and their receiver's app does not show.
    unseen: set[int] = field(default_factory=set)
    _keys: dict[tuple[int, int | None], int] = field(default_factory=dict)
    # A channel's direct messages, in which each reader has a topic under their own id.
    direct_messages: bool = False
    linked_channel: int | None = None

    def wire(self) -> Json:
        return present(
            id=self.id,
            type=self.type,
            is_forum=self.forum or None,
            is_direct_messages=self.direct_messages or None,
            **self.naming,
        )

    def shown_topic(self, topic: int | None) -> int | None:
        """A forum whose topics are switched off keeps them, and shows everything in the main chat."""
        return topic if self.forum or self.direct_messages or self.type == "private" else None

    def has_topic(self, topic: int) -> bool:
        return topic in self.members if self.direct_messages else self.shown_topic(topic) in self.topics

    def membership(self, user_id: int) -> Membership:
        return self.members.get(user_id) or Membership("left")

    def add(self, message: Message, key: int) -> Message:
        """Store a new message under the chat's next free id."""
        if message.ephemeral:
            while self.ephemeral(self.next_ephemeral_id):
                self.next_ephemeral_id += 1
            message = replace(message, key=key, ephemeral_id=self.next_ephemeral_id)
            self.next_ephemeral_id += 1
        else:
            message = replace(message, key=key, message_id=self.next_message_id)
            self.next_message_id += 1
        self.messages[key] = message
        self._keys[message.message_id, message.ephemeral_id] = key
        return message

    def remove(self, message: Message) -> None:
        del self.messages[message.key]
        del self._keys[message.message_id, message.ephemeral_id]
        self.unseen.discard(message.key)
        if message.message_id in self.pinned:
            self.pinned.remove(message.message_id)

    def pinned_messages(self) -> list[Message]:
        return [message for message_id in self.pinned if (message := self.ordinary(message_id))]

    def ordinary(self, message_id: int) -> Message | None:
        return self.messages.get(self._keys.get((message_id, None), 0))

    def ephemeral(self, ephemeral_id: int) -> Message | None:
        return self.messages.get(self._keys.get((0, ephemeral_id), 0))

    def shows(self, message: Message, user_id: int) -> bool:
        return (
            self.membership(user_id).inside
            and message.visible_to in (None, user_id)
            and message.key not in self.unseen
            and (not self.direct_messages or message.topic == user_id or self.membership(user_id).admin)
        )
