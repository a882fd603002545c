"""One person's results, summed up."""

from datetime import datetime, timedelta
from itertools import groupby

from sqlalchemy import ColumnElement, and_, func, literal, select, union_all
from sqlalchemy.dialects.postgresql import aggregate_order_by

from bot.storage.history import ratings
from bot.storage.history.entries import players_by_id
from bot.storage.models import ResultRow
from bot.storage.models.rivals import MeetingRow
from bot.storage.transaction import Query, Transaction
from bot.views.head_to_head import Fortune
from bot.views.history import BestDeal, Company, Counts, Scope, Score, StatsView, Verdict

RECENT = timedelta(days=30)

_decided = ResultRow.verdict != Verdict.VOID
_won = ResultRow.verdict == Verdict.WON
_SUMS = select(
    func.count(),
    func.array_agg(aggregate_order_by(_won, ResultRow.id)).filter(_decided),
    func.bool_or((ResultRow.verdict == Verdict.LOST) & (func.cardinality(ResultRow.totals) > 2)),
    *(func.coalesce(func.sum(getattr(ResultRow, name)), 0) for name in Counts._fields),
)
_BEST_DEAL = (
    select(ResultRow.best_points, func.coalesce(ResultRow.match_id, 0), ResultRow.best_deal, ResultRow.pad_id)
    .where(ResultRow.best_points > 0)
    .order_by(ResultRow.best_points.desc(), ResultRow.id)
    .limit(1)
)


async def summary(tx: Transaction, player_id: int, scope: Scope, now: datetime) -> StatsView:
    within = [ResultRow.player_id == player_id, ResultRow.company == scope.company]
    if scope.mode is not None:
        within.append(ResultRow.mode == scope.mode)
    if scope.recent:
        within.append(ResultRow.ended_at >= now - RECENT)
    matches, wins, has_places, *counts = (await tx.execute(_SUMS.where(*within))).one()
    runs = [len(list(run)) * (1 if won else -1) for won, run in groupby(wins or ())]
    best_deal = (await tx.execute(_BEST_DEAL.where(*within))).first()
    records = _pad_records(within) if scope.company is Company.CARDS else _records(player_id, within)
    partners, rivals = await _scores(tx, records)
    return StatsView(
        scope=scope,
        matches=matches,
        won=sum(run for run in runs if run > 0),
        lost=sum(-run for run in runs if run < 0),
        streak=runs[-1] if runs else 0,
        best_streak=max([0, *runs]),
        counts=Counts(*counts),
        best_deal=BestDeal(*best_deal) if best_deal else None,
        best_partner=max((s for s in partners if s.won), key=lambda s: s.won - s.lost, default=None),
        rivals=rivals,
        ratings=await ratings.of_player(tx, player_id),
        has_places=bool(has_places) and scope.company is not Company.CARDS,
    )


def _records(player_id: int, within: list[ColumnElement[bool]]) -> Query:
    won = MeetingRow.fortune == Fortune.WON
    # Not a join: planned for an average player, that may compare each meeting with each of their results.
    is_within = select(and_(*within)).where(ResultRow.id == MeetingRow.result_id).scalar_subquery()
    return (
        select(MeetingRow.other_id, MeetingRow.together, func.count().filter(won), func.count().filter(~won))
        .where(MeetingRow.player_id == player_id, MeetingRow.fortune.in_((Fortune.WON, Fortune.LOST)))
        .where(is_within)
        .group_by(MeetingRow.other_id, MeetingRow.together)
        .order_by(func.count().desc(), MeetingRow.other_id)
    )


def _pad_records(within: list[ColumnElement[bool]]) -> Query:
    """Pads leave no meetings, so their members are read from the results. Only two sides make a record."""
    of_two_sides = (_decided, func.cardinality(ResultRow.totals) == 2, *within)
    met = union_all(
        *(
            select(
                func.unnest(ids).label("other_id"), literal(together).label("together"), _won.label("won")
            ).where(*of_two_sides)
            for ids, together in ((ResultRow.partner_ids, True), (ResultRow.rival_ids, False))
        )
    ).subquery()
    return (
        select(
            met.c.other_id, met.c.together, func.count().filter(met.c.won), func.count().filter(~met.c.won)
        )
        .where(met.c.other_id.is_not(None))
        .group_by(met.c.other_id, met.c.together)
        .order_by(func.count().desc(), met.c.other_id)
    )


async def _scores(tx: Transaction, query: Query) -> tuple[tuple[Score, ...], tuple[Score, ...]]:
    """The person's wins and losses with each partner, and against each rival, most met first."""
    rows = (await tx.execute(query)).all()
    known = await players_by_id(tx, (row.other_id for row in rows))
    scores = [(together, Score((known[key],), *record)) for key, together, *record in rows]
    return tuple(s for together, s in scores if together), tuple(s for together, s in scores if not together)
