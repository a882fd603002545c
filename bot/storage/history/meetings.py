"""Two people's matches with and against each other."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from sqlalchemy import BigInteger, bindparam, delete, func, select
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.orm import aliased

from bot.match.meetings import Met
from bot.rules import Mode
from bot.storage.models import PlayerRow, ResultRow
from bot.storage.models.rivals import MeetingRow, MeetingTallyRow
from bot.storage.people import PLAYER_COLUMNS, player_from
from bot.storage.transaction import AnyRow, Query, Transaction
from bot.views.head_to_head import Acquaintance, Count, Fortune, Meeting
from bot.views.history import Company, Remark
from bot.views.table import Ending

_TALLY_KEY = [column.name for column in MeetingTallyRow.__table__.primary_key]
_adding = insert(MeetingTallyRow)
_ADD_UP = _adding.on_conflict_do_update(
    index_elements=_TALLY_KEY, set_={"matches": MeetingTallyRow.matches + _adding.excluded.matches}
)
_KIND = (MeetingTallyRow.together, MeetingTallyRow.company, MeetingTallyRow.mode, MeetingTallyRow.fortune)
_TALLIES = select(MeetingTallyRow.chat_id, *_KIND, MeetingTallyRow.matches).where(
    MeetingTallyRow.player_id == bindparam("player"), MeetingTallyRow.other_id == bindparam("other")
)
_met = (
    select(MeetingTallyRow.other_id, func.sum(MeetingTallyRow.matches).label("matches"))
    .where(MeetingTallyRow.player_id == bindparam("player"))
    .group_by(MeetingTallyRow.other_id)
    .subquery()
)
_ACQUAINTANCES = (
    select(_met.c.matches, *PLAYER_COLUMNS)
    .join(PlayerRow, PlayerRow.id == _met.c.other_id)
    .order_by(PlayerRow.name.is_(None), _met.c.matches.desc(), PlayerRow.id)
)


async def add(tx: Transaction, match_id: int, met: Sequence[Met]) -> None:
    """After the match's results. A second call for that match fails."""
    query = select(
        *(ResultRow.id.label("result_id"), ResultRow.player_id),
        *(ResultRow.chat_id, ResultRow.company, ResultRow.mode),
    ).where(ResultRow.match_id == match_id)
    results = {row.player_id: row._asdict() for row in await tx.execute(query)}
    rows = [results[one.player_id] | one._asdict() | {"matches": 1} for one in met]
    columns = MeetingRow.__table__.columns.keys()
    await tx.execute(insert(MeetingRow), [{name: row[name] for name in columns} for row in rows])
    await _add_up(tx, rows)


async def merge_chats(tx: Transaction, newcomer_id: int, chat_id: int) -> None:
    taking = delete(MeetingTallyRow).where(MeetingTallyRow.chat_id == newcomer_id)
    taken = await tx.execute(taking.returning(*MeetingTallyRow.__table__.columns))
    await _add_up(tx, [row._asdict() | {"chat_id": chat_id} for row in taken])


async def acquaintances(tx: Transaction, player_id: int) -> list[Acquaintance]:
    """The most met first, and the forgotten last."""
    rows = await tx.execute(_ACQUAINTANCES, {"player": player_id})
    return [Acquaintance(player_from(row[1:]), row.matches) for row in rows]


async def counts(tx: Transaction, player_id: int, other_id: int) -> list[tuple[int, Count]]:
    """Each with the id of its chat."""
    rows = await tx.execute(_TALLIES, {"player": player_id, "other": other_id})
    return [
        (chat_id, Count(together, Company(company), Mode(mode), Fortune(fortune), matches))
        for chat_id, together, company, mode, fortune, matches in rows
    ]


async def nearest(
    tx: Transaction, player_id: int, other_id: int, anchor: int, most: int, chat_id: int | None = None
) -> tuple[Meeting, ...]:
    """Those just older than the meeting `anchor`, or just newer than `-anchor`. The newest comes first."""
    values = {"player": player_id, "other": other_id, "edge": abs(anchor), "most": most, "chat": chat_id}
    return tuple(map(_meeting_from, await tx.execute(_beyond(anchor <= 0, chat_id is not None), values)))


async def _add_up(tx: Transaction, rows: Sequence[Mapping[str, Any]]) -> None:
    """In the order of the key, so that two matches which end at once cannot deadlock."""
    names = (*_TALLY_KEY, "matches")
    if ordered := sorted(tuple(row[name] for name in names) for row in rows):
        await tx.execute(_ADD_UP, [dict(zip(names, values, strict=True)) for values in ordered])


@cache
def _beyond(newer: bool, in_one_chat: bool) -> Query:
    key, edge = MeetingRow.result_id, bindparam("edge", type_=BigInteger)
    few = (
        select(MeetingRow.__table__)
        .where(MeetingRow.player_id == bindparam("player"), MeetingRow.other_id == bindparam("other"))
        .where(key > edge if newer else key < edge)
        .where(*([MeetingRow.chat_id == bindparam("chat")] if in_one_chat else []))
        .order_by(key if newer else key.desc())
        .limit(bindparam("most", type_=BigInteger))
        .subquery()
    )
    told = (ResultRow.match_id, ResultRow.ended_at, ResultRow.mode, ResultRow.ending, ResultRow.totals)
    other = aliased(ResultRow)
    other_remark = select(other.remark).where(
        other.match_id == ResultRow.match_id, other.player_id == few.c.other_id
    )
    remarks = (ResultRow.remark, other_remark.label("other_remark"))
    query = select(few, *told, *remarks).join(ResultRow, ResultRow.id == few.c.result_id)
    return query.order_by(few.c.result_id.desc())


def _meeting_from(row: AnyRow) -> Meeting:
    return Meeting(
        id=row.result_id,
        match_id=row.match_id,
        ended_at=row.ended_at,
        mode=Mode(row.mode),
        ending=Ending(row.ending),
        together=row.together,
        fortune=Fortune(row.fortune),
        totals=tuple(row.totals),
        places=(row.place, row.other_place) if row.place and row.other_place else None,
        remarks=frozenset(Remark(remark) for remark in (row.remark, row.other_remark) if remark),
    )
