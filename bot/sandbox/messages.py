"""What people see and do: messages, buttons, taps and their answers."""

import asyncio
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from bot.sandbox.wire import Json, present


@dataclass(frozen=True, slots=True)
class Button:
    text: str
    data: str | None = None
    url: str | None = None
    style: str | None = None
    disabled: bool = False
    copy_text: str | None = None
    web_app: str | None = None

    def wire(self) -> Json:
        return present(
            text=self.text,
            callback_data=self.data,
            url=self.url,
            style=self.style,
            disabled={} if self.disabled else None,
            copy_text={"text": self.copy_text} if self.copy_text else None,
            web_app={"url": self.web_app} if self.web_app else None,
        )


Keyboard = tuple[tuple[Button, ...], ...]


@dataclass(frozen=True, slots=True)
class File:
    id: str
    name: str
    data: bytes = field(repr=False)
    # Width and height, of a photo only.
    size: tuple[int, int] | None = None

    def wire(self) -> Json:
        common = {"file_id": self.id, "file_unique_id": self.id, "file_size": len(self.data)}
        if self.size:
            return {"photo": [{**common, "width": self.size[0], "height": self.size[1]}]}
        return {"document": {**common, "file_name": self.name}}


@dataclass(frozen=True, slots=True)
class Message:
    """A message at one moment. An edit makes a new value with the same `key`, so a stale one can be tapped.

    `text` is what a reader sees (a file's caption too), and `html` is what the sender wrote.
    """

    chat_id: int
    sender: Json = field(repr=False)
    date: datetime = field(repr=False)
    text: str = ""
    html: str = field(default="", repr=False)
    entities: tuple[Json, ...] = field(default=(), repr=False)
    keyboard: Keyboard = ()
    file: File | None = None
    topic: int | None = None
    key: int = 0
    # Zero for an ephemeral message, as on Telegram.
    message_id: int = 0
    ephemeral_id: int | None = None
    # The one member who sees an ephemeral message: its receiver, or a command's sender.
    visible_to: int | None = None
    from_bot: bool = False
    silent: bool = field(default=False, repr=False)
    edited: datetime | None = field(default=None, repr=False)
    reply_to: "Message | None" = field(default=None, repr=False)
    sender_chat: Json | None = field(default=None, repr=False)
    service: Json | None = None
    # The first message of the chain of replies that this one belongs to, such as a channel's post.
    thread: int | None = None
    # The fields that mark a forward.
    forward: Json | None = field(default=None, repr=False)

    @property
    def ephemeral(self) -> bool:
        return self.visible_to is not None

    @property
    def buttons(self) -> list[Button]:
        return [button for row in self.keyboard for button in row]

    @property
    def labels(self) -> list[str]:
        return [button.text for button in self.buttons]

    @property
    def photo(self) -> bytes | None:
        return self.file.data if self.file and self.file.size else None

    @property
    def document(self) -> File | None:
        return self.file if self.file and not self.file.size else None

    @property
    def mentions(self) -> list[int]:
        return [entity["user"]["id"] for entity in self.entities if entity["type"] == "text_mention"]

    def button(self, label: str) -> Button:
        """The button with exactly this label, or else the first whose label contains it."""
        found = [b for b in self.buttons if b.text == label] or [b for b in self.buttons if label in b.text]
        if not found:
            raise LookupError(f"No button {label!r} among {self.labels} under {self.text!r}")
        return found[0]


@dataclass(frozen=True, slots=True)
class Answer:
    text: str
    alert: bool
    url: str | None
    time: datetime


@dataclass(eq=False, slots=True)
class Tap:
    id: str
    user_id: int
    message: Message
    data: str
    time: datetime
    answer: Answer | None = None
    update: Json = field(default_factory=dict, repr=False)
    _answered: asyncio.Event = field(default_factory=asyncio.Event, repr=False)

    def resolve(self, answer: Answer) -> None:
        self.answer = answer
        self._answered.set()

    async def answered(self, within: float = 10.0) -> Answer:
        """The bot's answer, or TimeoutError after `within` real seconds."""
        async with asyncio.timeout(within):
            await self._answered.wait()
        assert self.answer is not None
        return self.answer


@dataclass(frozen=True, slots=True)
class Change:
    kind: Literal["sent", "edited", "deleted"]
    message: Message
