"""The record of one call that the bot made."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from bot.sandbox.faults import FaultKind
from bot.sandbox.messages import Button, Message
from bot.sandbox.wire import Json


@dataclass(slots=True)
class Call:
    # When it took effect or was refused, which for a call that takes time is at its end.
    time: datetime
    method: str
    params: Json = field(default_factory=dict, repr=False)
    chat_id: int | None = None
    # The one person whom the call addresses: an ephemeral's receiver, a private chat's owner, a tapper.
    receiver_id: int | None = None
    # What was shown, after parsing. Empty when the call was refused.
    text: str = ""
    # The message as the call left it.
    message: Message | None = field(default=None, repr=False)
    # The HTTP status; 0 while the call is open, and when the bot gave up waiting.
    status: int = 0
    error: str | None = None
    fault: FaultKind | None = None
    arrived: datetime | None = field(default=None, repr=False)

    @property
    def ok(self) -> bool:
        return self.status == 200

    @property
    def audience(self) -> Literal["group", "ephemeral", "private", "tapper"] | None:
        if self.chat_id is None:
            return "tapper" if self.receiver_id else None
        if self.chat_id > 0:
            return "private"
        return "ephemeral" if self.receiver_id else "group"

    @property
    def buttons(self) -> list[Button]:
        return self.message.buttons if self.message else []

    def shows(self, message: Message) -> None:
        self.message, self.text = message, message.text
