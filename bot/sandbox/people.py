"""A person with a Telegram app: what they can see, and what they can do."""

import html
from collections.abc import Iterator
from dataclasses import replace
from types import EllipsisType
from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qs, urlsplit

from bot.sandbox.chats import Chat, Membership
from bot.sandbox.formatting import COMMAND, finish
from bot.sandbox.messages import Button, Change, File, Message, Tap
from bot.sandbox.wire import Json
from bot.sandbox.world import World

if TYPE_CHECKING:
    from bot.sandbox.groups import Group

# A topic's id, a post's id for its comments, None for the General topic, or ... for all of them.
Topics = int | EllipsisType | None

PHOTO = File("someones-photo", "photo.png", b"", (1, 1))

_ANONYMOUS_ADMIN = {"id": 1087968824, "is_bot": True, "first_name": "Group", "username": "GroupAnonymousBot"}


def typed(text: str) -> Json:
    """The fields of a message whose text someone typed."""
    text, entities = finish(text, [])
    return {"text": text, "entities": entities, "html": html.escape(text, False)}


def pass_to_bot(world: World, message: Message, kind: str = "message") -> None:
    """Hand someone's message to the bot, unless privacy mode keeps it back."""
    chat, behaviour = world.chats[message.chat_id], world.behaviour
    bot = world.bot_in(chat)
    command = COMMAND.match(message.text)
    hears_all = chat.type == "private" or bot.admin or not behaviour.privacy_mode
    if hears_all or message.ephemeral or (message.reply_to and message.reply_to.from_bot):
        heard = True
    elif command and command[2]:
        heard = command[2].lower() == world.bot["username"].lower()
    else:
        heard = bool(command) and not behaviour.drop_bare_commands
    if heard and bot.inside:
        world.tell_bot(message, kind)


class Person:
    """Wherever a method takes a `group`, leaving it out means the private chat with the bot."""

    def __init__(self, world: World, user: Json) -> None:
        self.id: int = user["id"]
        self._world = world
        naming: Json = {name: user[name] for name in ("first_name", "last_name", "username") if name in user}
        self.private_chat = world.add_chat(self.id, "private", naming)
        self.private_chat.members[self.id] = Membership()
        world.users[self.id] = user

    def __repr__(self) -> str:
        return f"Person({self.name!r}, id={self.id})"

    @property
    def user(self) -> Json:
        return self._world.users[self.id]

    @property
    def name(self) -> str:
        return str(self.user["first_name"])

    @property
    def language(self) -> str:
        return str(self.user.get("language_code", "")).split("-")[0]

    def change_profile(self, **fields: str) -> None:
        """Set `first_name`, `last_name`, `username` or `language_code`."""
        self._world.users[self.id] = {**self.user, **fields}
        self.private_chat.naming |= {name: fields[name] for name in fields if name != "language_code"}

    def sees(self, group: "Group | None" = None, *, topic: Topics = ...) -> list[Message]:
        """Every message on this person's screen, oldest first."""
        return list(self.newest_first(group, topic=topic))[::-1]

    def newest_first(self, group: "Group | None" = None, *, topic: Topics = ...) -> Iterator[Message]:
        for chat in reversed(group.history) if group else [self.private_chat]:
            for message in reversed(chat.messages.values()):
                is_there = topic in (..., chat.shown_topic(message.topic)) or (
                    topic and topic == message.thread
                )
                if is_there and chat.shows(message, self.id):
                    yield message

    def can_see(self, message: Message) -> bool:
        return self._world.chats[message.chat_id].shows(message, self.id)

    def last(self, group: "Group | None" = None, *, topic: Topics = ...) -> Message:
        """The bot's newest message that this person sees."""
        for message in self.newest_first(group, topic=topic):
            if message.from_bot:
                return message
        raise LookupError(f"{self.name} sees no message from the bot")

    def find(self, label: str, group: "Group | None" = None, *, topic: Topics = ...) -> Message | None:
        """The newest visible message with a button whose label contains `label`."""
        messages = self.newest_first(group, topic=topic)
        return next((m for m in messages if any(label in text for text in m.labels)), None)

    def menu(self, group: "Group | None" = None) -> list[Json]:
        return self._world.profile.menu(self._chat(group), self.id, self.language)

    def send(
        self,
        text: str,
        group: "Group | None" = None,
        *,
        topic: int | None = None,
        ephemeral: bool | None = None,
        anonymous: bool = False,
        reply_to: Message | None = None,
        photo: bool = False,
        forwarded: bool = False,
    ) -> Message:
        """Type a message. A command is ephemeral if the bot's menu says so, unless `ephemeral` decides."""
        world, chat = self._world, self._chat(group)
        if not chat.membership(self.id).inside:
            raise ValueError(f"{self.name} is not in this group")
        if chat.direct_messages:
            topic = topic or self.id
        elif topic is not None and (post := chat.ordinary(topic)) and post.forward:
            topic, reply_to = None, reply_to or post
        if topic is not None and not chat.has_topic(topic):
            raise ValueError(f"There is no topic {topic}")
        if group is None:
            if world.bot_in(chat).status == "kicked":
                raise ValueError(f"{self.name} has blocked the bot")
            chat.members[world.bot["id"]] = Membership()
        if ephemeral is None:
            ephemeral = not (anonymous or photo or forwarded) and self._listed_as_ephemeral(text, group)
        fields: dict[str, Any] = {"topic": topic, "reply_to": reply_to, **typed(text)}
        if photo:
            fields["file"] = PHOTO
        if forwarded:
            origin = {
                "type": "hidden_user",
                "sender_user_name": "Someone",
                "date": int(world.now().timestamp()),
            }
            fields["forward"] = {"forward_origin": origin}
        if anonymous:
            message = world.post(chat, _ANONYMOUS_ADMIN, sender_chat=chat.wire(), **fields)
        else:
            message = world.post(
                chat, self.user, visible_to=self.id if ephemeral and group else None, **fields
            )
        pass_to_bot(world, message)
        return message

    def create_topic(self, name: str = "Topic") -> int:
        """In the private chat, as when the bot has topics switched on."""
        return self._world.create_topic(self.private_chat, self.user, name)

    def delete_topic(self, topic: int) -> None:
        self._world.delete_topic(self.private_chat, topic)

    def edit(self, message: Message, text: str) -> Message:
        edited = self._world.edit(message, **typed(text))
        pass_to_bot(self._world, edited, "edited_message")
        return edited

    def delete(self, message: Message) -> None:
        """Delete a message for everyone. Telegram does not tell the bot."""
        self._world.delete(message)

    def tap(self, message: Message, button: Button | str) -> Tap:
        """Tap a button or a label. The message may be an old value, as on a screen that lags."""
        if isinstance(button, str):
            button = message.button(button)
        if not self.can_see(message):
            raise ValueError(f"{self.name} cannot see {message.text!r}")
        if button not in message.buttons or button.data is None:
            raise ValueError(f"{button} sends nothing to the bot from {message.text!r}")
        return self.forge_tap(message, button.data)

    def press(self, label: str, group: "Group | None" = None, *, topic: Topics = ...) -> Tap:
        """Tap the newest visible button with this label."""
        message = self.find(label, group, topic=topic)
        if message is None:
            screen = [(seen.text, seen.labels) for seen in self.sees(group, topic=topic)[-5:]]
            raise LookupError(f"{self.name} sees no button {label!r}; the screen ends with {screen}")
        return self.tap(message, label)

    def forge_tap(self, message: Message, data: str) -> Tap:
        """Send any data as a tap on any message, as a modified app can."""
        world = self._world
        tap = Tap(str(next(world.serials)), self.id, message, data, world.now())
        world.remember(tap)
        current = world.chats[message.chat_id].messages.get(message.key)
        if current or message.ephemeral:
            shown = world.wire(current or message)
        else:
            shown = {"chat": world.chats[message.chat_id].wire(), "message_id": message.message_id, "date": 0}
        instance = "0" if message.ephemeral else str(message.chat_id)
        query = {"id": tap.id, "from": self.user, "message": shown, "chat_instance": instance, "data": data}
        tap.update = world.updates.push({"callback_query": query}, f"user {self.id}")
        return tap

    def start(self, payload: str = "") -> Message:
        return self.send(f"/start {payload}")

    def open_link(self, url: str) -> Message:
        """Follow a t.me/BOT?start=… link, from a button or a tap's answer."""
        link = urlsplit(url if "://" in url else f"https://{url}")
        query = parse_qs(link.query, keep_blank_values=True)
        ours = f"{link.netloc}{link.path}".lower() == f"t.me/{self._world.bot['username']}".lower()
        if not ours or "start" not in query:
            raise ValueError(f"{url} does not start this bot")
        return self.start(query["start"][0])

    def block_bot(self) -> None:
        self._world.set_membership(self.private_chat, self._world.bot, Membership("kicked"), by=self.user)

    def unblock_bot(self) -> None:
        self._world.set_membership(self.private_chat, self._world.bot, Membership(), by=self.user)

    def delete_account(self) -> None:
        self.private_chat.deactivated = True

    def join(self, group: "Group") -> None:
        self._world.set_membership(group.chat, self.user, Membership(), by=self.user)
        self._world.announce(group.chat, self.user, new_chat_members=[self.user])

    def leave(self, group: "Group", *, service_message: bool = True) -> None:
        """Leave a group. A large one shows no service message."""
        member = replace(group.chat.membership(self.id), status="left")
        self._world.set_membership(group.chat, self.user, member, by=self.user)
        if service_message:
            self._world.announce(group.chat, self.user, left_chat_member=self.user)

    def go_offline(self) -> None:
        """Ephemeral messages sent from now on never arrive, and the bot gets no sign."""
        self._world.offline.add(self.id)

    def come_online(self) -> None:
        self._world.offline.discard(self.id)

    def restart_app(self, group: "Group") -> None:
        """Lose the group's ephemeral messages from the screen. The bot's edits of them still succeed."""
        for message in self.sees(group):
            if message.ephemeral:
                group.chat.unseen.add(message.key)
                self._world.notify(Change("deleted", message))

    def _chat(self, group: "Group | None") -> Chat:
        return group.chat if group else self.private_chat

    def _listed_as_ephemeral(self, text: str, group: "Group | None") -> bool:
        command = COMMAND.match(text)
        if not command or (command[2] and command[2].lower() != self._world.bot["username"].lower()):
            return False
        return any(item["command"] == command[1] and item.get("is_ephemeral") for item in self.menu(group))
