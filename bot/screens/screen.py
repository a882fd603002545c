"""What a screen is: HTML text, and rows of buttons."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

Item = TypeVar("Item")


class Button(NamedTuple):
    text: str
    data: str | None = None
    style: str | None = None
    url: str | None = None
    web_app: str | None = None
    """The address of a Mini App. Telegram refuses such a button in a group."""


Row = Sequence[Button]


class Screen(NamedTuple):
    text: str
    keyboard: Sequence[Row] = ()
    private: bool = False
    """For one person's eyes. The wire refuses to post such a screen in a group."""

    def to_json(self) -> list[Any]:
        return [self.text, self.keyboard_to_json(), self.private]

    def keyboard_to_json(self) -> list[list[Sequence[str | None]]]:
        """An unused `web_app` is left out, so that an older copy of the bot can read what this one stores."""
        return [[button if button.web_app else button[:-1] for button in row] for row in self.keyboard]

    @staticmethod
    def from_json(data: Sequence[Any]) -> "Screen":
        text, keyboard, private = data
        return Screen(text, [[Button(*button) for button in row] for row in keyboard], private)


def lines(*parts: str | None) -> str:
    """Leaves out what is None or empty."""
    return "\n".join(part for part in parts if part)


def paragraphs(*parts: str | None) -> str:
    return "\n\n".join(part for part in parts if part)


def folded(*parts: str | None) -> str:
    """An app shows the first three lines until it is tapped."""
    return f"<blockquote expandable>{lines(*parts)}</blockquote>"


def rows(*candidates: Iterable[Button | None]) -> list[Row]:
    """Leaves out missing buttons and empty rows."""
    filled = ([button for button in row if button is not None] for row in candidates)
    return [row for row in filled if row]


def in_rows_of(size: int, items: Sequence[Item]) -> list[Sequence[Item]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def ticked(label: str, on: bool) -> str:
    return f"{'✅' if on else '⬜'} {label}"


def chosen(label: str, on: bool) -> str:
    """One of several choices in a row, where there is no room for an empty box."""
    return f"✅ {label}" if on else label
