"""How a finished match counts for one person, and why."""

from enum import StrEnum
from typing import NamedTuple


class Verdict(StrEnum):
    """How a match counts for one person."""

    WON = "won"
    LOST = "lost"
    VOID = "void"


class Remark(StrEnum):
    """Why a verdict is not simply what the score says."""

    WALKED_OUT = "walked_out"
    PARTNER_LEFT = "partner_left"
    FORFEIT = "forfeit"
    TOOK_OVER = "took_over"
    NO_SHOW = "no_show"


class Cause(StrEnum):
    """A verdict's reason as people are told it: every remark, and what a remark leaves unsaid."""

    WALKED_OUT = "walked_out"
    STAYED_AWAY = "stayed_away"
    """Did not come back to a match that was put away."""
    STOPPED_BEHIND = "stopped_behind"
    SHUT_OUT = "shut_out"
    """Removed or muted the bot while behind."""
    LEFT_BEHIND = "left_behind"
    """Left after someone else had, and so is placed behind those who stayed longer."""
    LEFT_AHEAD = "left_ahead"
    """Left after someone else had, and the side won without them."""
    CONCEDED_LATE = "conceded_late"
    """Conceded when no opponent was left to win."""
    LEVEL = "level"
    PARTNER_LEFT = "partner_left"
    FORFEIT = "forfeit"
    TOOK_OVER = "took_over"
    NO_SHOW = "no_show"


class Result(NamedTuple):
    seat: int
    verdict: Verdict
    cause: Cause | None = None
    place: int | None = None
    """From 1, and only among three or four sides."""
