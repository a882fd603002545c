"""Who won, who lost and who walked out. docs/history.md states the rule in words."""

from datetime import datetime
from math import inf
from typing import NamedTuple

from bot.rules import Mode
from bot.views.table import Ending
from bot.views.verdict import Remark, Verdict

FIRST_RULE, RULE = 1, 2
"""A match is always judged by the rule that it ended under, so a change of verdicts needs a new number."""


class Participant(NamedTuple):
    player_id: int
    seat: int
    took_over: bool = False
    left_at: datetime | None = None
    """When they gave up or lost the seat, if they never came back."""
    no_show: bool = False


class Ended(NamedTuple):
    """The columns of `MatchRow` explain the fields."""

    match_id: int
    mode: Mode
    ending: Ending
    ended_at: datetime
    people: tuple[Participant, ...]
    """In the order of a record's `players`."""
    totals: tuple[int, ...]
    winner: int | None = None
    conceded_by: int | None = None
    ended_by: int | None = None
    stalling: tuple[int, ...] = ()
    """The seats that an idle table was waiting for."""
    stopped_anonymously: bool = False
    rule: int = RULE
    rating_weight: float = 1.0

    @property
    def starters(self) -> list[Participant]:
        return [person for person in self.people if not (person.took_over or person.no_show)]

    @property
    def rated(self) -> bool:
        return len(self.starters) == self.mode.seats

    @property
    def played_out(self) -> bool:
        """The score or a concession ended it."""
        return self.winner is not None or self.conceded_by is not None


class Ruling(NamedTuple):
    verdict: Verdict
    remark: Remark | None = None


class Judgement(NamedTuple):
    rulings: dict[int, Ruling]
    """By player."""
    places: tuple[int, ...] | None
    """By side, from 0, and shared by level sides. None when the match decided nothing."""


def judge(match: Ended) -> Judgement:
    quitters = _quitters(match) if match.rated else []
    places = _places(match, quitters)
    return Judgement({p.player_id: _ruling(match, p, quitters, places) for p in match.people}, places)


def _quitters(match: Ended) -> list[Participant]:
    """The first to leave spoils the match. Whoever follows answers only for dodging a loss of their own."""
    side_of = match.mode.side_of
    departures = [(at, person) for person in match.starters if (at := _departure(match, person))]
    quitters: list[Participant] = []
    for at, person in departures:
        earlier = [side_of(other.seat) for other_at, other in departures if other_at < at]
        # Trailing a side that has itself walked out is no loss to dodge.
        dodges = match.winner is None and _is_behind(match, person, ignoring=earlier)
        if not earlier or (dodges and side_of(person.seat) not in earlier):
            quitters.append(person)
    return quitters


def _departure(match: Ended, person: Participant) -> datetime | None:
    if person.left_at is not None:
        return person.left_at
    stopped_it = match.ending in (Ending.STOPPED, Ending.UNREACHABLE) and match.ended_by == person.player_id
    if person.seat in match.stalling or (stopped_it and _is_behind(match, person, ignoring=[])):
        return match.ended_at
    return None


def _is_behind(match: Ended, person: Participant, ignoring: list[int]) -> bool:
    own = match.totals[match.mode.side_of(person.seat)]
    return any(total > own for side, total in enumerate(match.totals) if side not in ignoring)


def _places(match: Ended, quitters: list[Participant]) -> tuple[int, ...] | None:
    if not match.played_out and not quitters:
        return None
    empty_seats = {person.seat for person in quitters}

    def badness(side: int) -> tuple[bool, float, bool, bool, int]:
        gone = [seat in empty_seats for seat in match.mode.seats_of(side)]
        forfeits = all(gone) if match.played_out else any(gone)
        deserted_at = _deserted_at(match, side, quitters)
        earliness = -deserted_at.timestamp() if deserted_at else -inf
        return forfeits, earliness, side == match.conceded_by, side != match.winner, -match.totals[side]

    by_side = [badness(side) for side in range(match.mode.sides)]
    return tuple(sum(other < own for other in by_side) for own in by_side)


def _deserted_at(match: Ended, side: int, quitters: list[Participant]) -> datetime | None:
    """When the last of a side's people left, unless every other side had walked out on them."""
    side_of = match.mode.side_of
    spoilt = {side_of(quitter.seat) for quitter in quitters}
    if match.rule == FIRST_RULE or len(spoilt | {side}) == match.mode.sides:
        return None
    times = [person.left_at for person in match.starters if side_of(person.seat) == side]
    return max(filter(None, times)) if times and all(times) else None


def _ruling(
    match: Ended, person: Participant, quitters: list[Participant], places: tuple[int, ...] | None
) -> Ruling:
    side = match.mode.side_of(person.seat)
    if person.took_over:
        return Ruling(Verdict.VOID, Remark.TOOK_OVER)
    if person.no_show:
        return Ruling(Verdict.VOID, Remark.NO_SHOW)
    if person in quitters:
        return Ruling(Verdict.LOST, Remark.WALKED_OUT)
    if places is None:
        return Ruling(Verdict.VOID)
    if not match.rated and person.left_at is not None:
        return Ruling(Verdict.LOST, Remark.WALKED_OUT)
    if places[side] > 0:
        abandoned = any(match.mode.side_of(quitter.seat) == side for quitter in quitters)
        return Ruling(Verdict.VOID, Remark.PARTNER_LEFT) if abandoned else Ruling(Verdict.LOST)
    gave_up = side == match.conceded_by or (person.left_at is not None and match.played_out)
    if places.count(0) > 1 or (gave_up and match.rule > FIRST_RULE):
        return Ruling(Verdict.VOID)
    return Ruling(Verdict.WON, None if side == match.winner else Remark.FORFEIT)
