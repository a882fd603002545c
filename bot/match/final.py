"""A judged match as it is told. The final sheet, the history and the record all take it from here."""

from datetime import datetime
from typing import NamedTuple

from bot.match.table import Table
from bot.match.verdict import FIRST_RULE, Ended, Judgement, Participant, judge
from bot.match.views import table_view
from bot.views.table import Ending, FinalView
from bot.views.verdict import Cause, Remark, Result, Verdict


class Told(NamedTuple):
    decided: bool
    """Otherwise it counts for nobody."""
    winner: int | None
    places: tuple[int | None, ...]
    """As in `FinalView`."""
    results: dict[int, Result]
    """By player."""


def tell(match: Ended) -> Told:
    judgement, side_of = judge(match), match.mode.side_of
    winner = _winner(match, judgement)
    causes = {person.player_id: _cause(match, judgement, person) for person in match.people}
    places: tuple[int | None, ...] = ()
    if judgement.places is not None and match.mode.sides > 2:
        # Nobody is shown in first place without having won or tied.
        unplaced = {
            side_of(person.seat)
            for person in match.people
            if not person.took_over
            and judgement.rulings[person.player_id].verdict is not Verdict.WON
            and causes[person.player_id] is not Cause.LEVEL
        }
        places = tuple(
            None if place == 0 and side in unplaced else place + 1
            for side, place in enumerate(judgement.places)
        )
    results = {
        person.player_id: Result(
            person.seat,
            judgement.rulings[person.player_id].verdict,
            causes[person.player_id],
            places[side_of(person.seat)] if places and person in match.starters else None,
        )
        for person in match.people
    }
    return Told(judgement.places is not None, winner, places, results)


def final_view(table: Table, match: Ended, now: datetime) -> FinalView:
    """Lacks what only storage knows: the deals, the ratings, and an admin who had no seat."""
    told, rulings = tell(match), judge(match).rulings
    ender = None if match.ended_by is None else table.sitter(match.ended_by)
    is_unsigned = match.ending is Ending.STOPPED and match.ended_by is None and not match.stopped_anonymously
    return FinalView(
        table=table_view(table, now),
        deals=(),
        winner=told.winner,
        conceded_by=match.conceded_by,
        walked_out=tuple(s.player for s in table.sitters if rulings[s.player.id].remark is Remark.WALKED_OUT),
        results=tuple((sitter.player, told.results[sitter.player.id]) for sitter in table.sitters),
        places=told.places,
        decided=told.decided,
        on_score=match.winner is not None and match.winner == told.winner,
        ended_by=ender.player if ender else None,
        stopped_anonymously=match.stopped_anonymously,
        # Under the first rule, an anonymous admin's stop was stored as an agreement is.
        agreed=is_unsigned and match.rule > FIRST_RULE and len(table.present) > 1,
    )


def _winner(match: Ended, judgement: Judgement) -> int | None:
    places = judgement.places
    if places is None or places.count(0) > 1:
        return None
    first = places.index(0)
    has_won = any(ruling.verdict is Verdict.WON for ruling in judgement.rulings.values())
    computers_won = not match.rated and first != match.conceded_by
    return first if has_won or computers_won else None


def _cause(match: Ended, judgement: Judgement, person: Participant) -> Cause | None:
    (verdict, remark), places = judgement.rulings[person.player_id], judgement.places
    if remark is Remark.WALKED_OUT:
        return _way_out(match, person)
    if remark is not None:
        return Cause(remark)
    if places is None or verdict is Verdict.WON:
        return None
    if verdict is Verdict.LOST:
        is_demoted = person.left_at is not None and match.mode.sides > 2 and match.rule > FIRST_RULE
        return Cause.LEFT_BEHIND if is_demoted else None
    if places.count(0) > 1:
        return Cause.LEVEL
    return Cause.CONCEDED_LATE if person.left_at is None else Cause.LEFT_AHEAD


def _way_out(match: Ended, person: Participant) -> Cause:
    if match.ending is Ending.LAPSED:
        return Cause.STAYED_AWAY
    if person.left_at is None and person.player_id == match.ended_by:
        return Cause.STOPPED_BEHIND if match.ending is Ending.STOPPED else Cause.SHUT_OUT
    return Cause.WALKED_OUT
