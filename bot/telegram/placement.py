"""How far up the chat a message has gone, and when to move it down. Times are in milliseconds."""

from typing import NamedTuple

from bot.screens.screen import Screen

IN_SIGHT = 4
"""A hand with at most this many short messages under it is still on a phone's screen."""
_WORTH_MOVING = 2
# A bot that does not hear the chatter has to go by a message's age.
_WORTH_MOVING_AFTER = 4_000
_MAY_BE_BURIED_AFTER = 20_000


def height(screen: Screen) -> int:
    return height_of(1 + screen.text.count("\n"), len(screen.keyboard))


def height_of(lines: int, rows: int = 0) -> int:
    """In short messages: one, and one more for each two further lines and for each row of buttons."""
    return 1 + (lines - 1) // 2 + rows


class Position(NamedTuple):
    under: int
    """What is known to lie below the message, in short messages."""
    sent_at: int
    is_certain: bool
    """The bot hears everything in the chat, so nothing else lies there."""

    @property
    def is_covered(self) -> bool:
        return self.under >= _WORTH_MOVING

    @property
    def is_buried(self) -> bool:
        return self.under > IN_SIGHT

    def is_worth_moving(self, now: int, *, thriftily: bool = False) -> bool:
        """`thriftily` is for a move that costs a call more than an edit does."""
        if thriftily:
            return self.is_buried or (not self.is_certain and now >= self.sent_at + _MAY_BE_BURIED_AFTER)
        return self.is_covered or (not self.is_certain and now >= self.sent_at + _WORTH_MOVING_AFTER)

    def may_be_buried_from(self) -> int | None:
        if self.is_buried:
            return self.sent_at
        return None if self.is_certain else self.sent_at + _MAY_BE_BURIED_AFTER
