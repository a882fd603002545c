"""How a finished match counts between two of its people. docs/history.md states the rule in words."""

from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

from bot.match.final import tell
from bot.match.verdict import Ended
from bot.views.head_to_head import Fortune
from bot.views.verdict import Result, Verdict


class Met(NamedTuple):
    player_id: int
    other_id: int
    together: bool
    fortune: Fortune
    place: int | None
    other_place: int | None


def of_match(match: Ended) -> Iterator[Met]:
    """Every two people, both ways round. Those who had one seat in turn never met."""
    mode = match.mode
    for (player_id, own), (other_id, other) in permutations(tell(match).results.items(), 2):
        if own.seat != other.seat:
            together = mode.side_of(own.seat) == mode.side_of(other.seat)
            fortune = _by_places(own, other) if mode.sides > 2 else _by_verdicts(own, other, together)
            yield Met(player_id, other_id, together, fortune, own.place, other.place)


def _by_verdicts(own: Result, other: Result, together: bool) -> Fortune:
    """It counts only if their two histories agree on what happened between them."""
    if Verdict.VOID in (own.verdict, other.verdict) or (own.verdict is other.verdict) != together:
        return Fortune.VOID
    return Fortune(own.verdict)


def _by_places(own: Result, other: Result) -> Fortune:
    if own.place is None or other.place is None:
        return Fortune.VOID
    if own.place == other.place:
        return Fortune.LEVEL
    return Fortune.WON if own.place < other.place else Fortune.LOST
