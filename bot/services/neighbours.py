"""The tables that share a group or a topic. A person has a place at one of them at most."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from bot.match import pauses, putting_away, seats, waiting
from bot.match.caller import own_seat
from bot.match.table import Table
from bot.services import tables
from bot.services.work import Work
from bot.storage import table_reading
from bot.views.evening import MOST_TABLES
from bot.views.people import Account, Player
from bot.views.refusals import Refusal, Refused


async def locked(work: Work, chat_id: int, thread_id: int) -> list[Table]:
    """The live ones, oldest first."""
    return await _locked(work, await table_reading.live_in_chat(work, chat_id, thread_id))


async def locked_beside(work: Work, match_id: int) -> list[Table]:
    """Empty if the table itself is closed, which is the better thing to be told."""
    beside = await table_reading.live_beside(work, match_id)
    live = await _locked(work, sorted([match_id, *beside])) if beside else []
    there = [table for table in live if table.id != match_id]
    return there if len(there) < len(live) else []


def is_in_use(table: Table) -> bool:
    """Otherwise everyone has walked away from it."""
    if pauses.is_gathering(table):
        return any(sitter.ready for sitter in table.present)
    return table.deal is None or bool(table.present)


def meant_by_play(there: Sequence[Table], asker: Player | None) -> Table | None:
    """The table that makes a new one needless: the asker's own, or a lobby with a seat for anyone."""
    own = (table for table in there if asker and asker.id in waiting.expected(table) and is_in_use(table))
    return next(own, None) or next((table for table in there if has_room(table)), None)


def has_room(table: Table) -> bool:
    return table.deal is None and bool(table.open_seats)


async def make_room(work: Work, there: Sequence[Table], player_ids: set[int] | None, wanted: int = 1) -> int:
    """Returns the number for another table.

    Deserted ones make way. With players named, only theirs do, or one whose place is needed.
    """
    leaving = [
        t for t in there if not is_in_use(t) and (player_ids is None or any(map(t.sitter, player_ids)))
    ]
    if len(there) - len(leaving) >= MOST_TABLES:
        leaving += [table for table in there if not is_in_use(table)][:1]
    taken = {table.number for table in there if table not in leaving}
    number = next((n for n in (wanted, *range(1, MOST_TABLES + 1)) if n not in taken), None)
    if number is None:
        raise Refused(Refusal.TOO_MANY_TABLES)
    await make_way(work, leaving)
    return number


async def make_way(work: Work, leaving: Sequence[Table]) -> None:
    await tables.edit_each(
        work, (t.id for t in leaving), lambda table: putting_away.make_way(table, work.now)
    )


async def own_instead(work: Work, match_id: int, account: Account) -> int:
    """The neighbour at which the person sits, or else the table itself."""
    for other_id in await table_reading.live_beside(work, match_id):
        other = await table_reading.load(work, other_id, work.now)
        if other is not None and own_seat(other, account):
            return other_id
    return match_id


def require_free(there: Sequence[Table], account: Account) -> None:
    if any(table.deal is not None and own_seat(table, account) for table in there):
        raise Refused(Refusal.AT_ANOTHER_TABLE)


@asynccontextmanager
async def coming_to(work: Work, match_id: int, account: Account) -> AsyncIterator[None]:
    """Around taking a place at a table. If that succeeds, the person leaves the lobbies beside it."""
    there = await locked_beside(work, match_id)
    require_free(there, account)
    yield

    def leave(lobby: Table) -> None:
        if sitter := own_seat(lobby, account):
            seats.give_up(lobby, sitter, work.now)
        for hold in lobby.holds:
            if hold.player.telegram_id == account.telegram_id:
                waiting.withdraw(lobby, hold.player.id, work.now)

    await tables.edit_each(work, (table.id for table in there if table.deal is None), leave)


async def _locked(work: Work, match_ids: Sequence[int]) -> list[Table]:
    found = [await table_reading.load(work, match_id, work.now, lock=True) for match_id in match_ids]
    return [table for table in found if table is not None and table.is_live]
