"""A button's data as a typed value. What comes back from Telegram may be anything."""

import dataclasses
import re
from enum import Enum
from typing import Any, ClassVar, Self

from bot.screens.screen import Button

MAX_BYTES = 64


class ButtonData:
    """Subclass as a dataclass with fields of `int`, `bool`, `str` or a `StrEnum`, and a prefix of its own.

    Buttons outlive upgrades in people's chats, so a prefix keeps its fields for good.
    """

    prefix: ClassVar[str]
    __dataclass_fields__: ClassVar[dict[str, dataclasses.Field[Any]]]

    def __init_subclass__(cls, prefix: str) -> None:
        if any(getattr(other, "prefix", None) == prefix for other in ButtonData.__subclasses__()):
            raise TypeError(f"the prefix {prefix!r} is taken")
        cls.prefix = prefix

    def pack(self) -> str:
        values = (int(value) if isinstance(value, bool) else value for value in vars(self).values())
        data = ":".join((self.prefix, *map(str, values)))
        assert len(data.encode()) <= MAX_BYTES
        return data

    def button(self, text: str, style: str | None = None) -> Button:
        return Button(text, self.pack(), style)

    @classmethod
    def unpack(cls, data: str) -> Self | None:
        """None unless the data is a well-formed one of this kind."""
        prefix, *texts = data.split(":")
        if prefix != cls.prefix:
            return None
        try:
            return cls(
                *(
                    _parse(field.type, text)
                    for field, text in zip(dataclasses.fields(cls), texts, strict=True)
                )
            )
        except ValueError:
            return None


def _parse(kind: object, text: str) -> object:
    if isinstance(kind, type) and issubclass(kind, Enum):
        return kind(text)
    if kind is str and text.isprintable():
        return text
    # Eighteen digits always fit Postgres's bigint.
    if kind in (int, bool) and re.fullmatch(r"-?[0-9]{1,18}", text):
        return int(text) if kind is int else text != "0"
    raise ValueError(text)
