"""An evening's score: the matches won by each person, or by each pair while no partners have changed."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from itertools import pairwise
from typing import NamedTuple

from bot.match import timing


class Counted(NamedTuple):
    """A match that one person won or lost."""

    player_id: int
    partner_ids: Sequence[int | None]
    won: bool


class Line(NamedTuple):
    player_ids: tuple[int, ...]
    won: int
    played: int


def length(endings: Sequence[datetime]) -> int:
    """How many of these matches, which come latest first, are of one evening."""
    gaps = (later - earlier for later, earlier in pairwise(endings))
    return next((count for count, gap in enumerate(gaps, 1) if gap >= timing.EVENING_GAP), len(endings))


def score(results: Sequence[Counted]) -> list[Line]:
    """The most wins first."""
    own: dict[int, list[Counted]] = defaultdict(list)
    for result in results:
        own[result.player_id].append(result)
    people = {key: Line((key,), sum(r.won for r in counted), len(counted)) for key, counted in own.items()}
    partners = {key: _only_partner(counted) for key, counted in own.items()}
    pairs = [
        line._replace(player_ids=(key, partner))
        for key, line in people.items()
        if (partner := partners[key]) is not None
        and key < partner
        and partners.get(partner) == key
        and people[partner][1:] == line[1:]
    ]
    lines = pairs if 2 * len(pairs) == len(people) else people.values()
    return sorted(lines, key=lambda line: (-line.won, line.played, line.player_ids))


def _only_partner(results: Sequence[Counted]) -> int | None:
    partners = {partner for result in results for partner in result.partner_ids or [None]}
    return partners.pop() if len(partners) == 1 else None
