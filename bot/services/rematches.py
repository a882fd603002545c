"""Which match a new lobby follows, and so whose seats it holds."""

from collections.abc import Sequence

from bot.match import rotation, timing, waiting
from bot.match.table import Table
from bot.services import neighbours, tables
from bot.services.work import Work
from bot.storage import table_reading, waiters
from bot.storage.history import evenings
from bot.views.people import Player


async def latest_after(work: Work, tapped: Table) -> Table:
    """An earlier sheet's Rematch means the match that has just ended at that table."""
    match_id = tapped.id
    for played in reversed(await _just_ended(work, tapped.chat_id, tapped.thread_id)):
        match_id = played.id if played.rematch_of == match_id else match_id
    return tapped if match_id == tapped.id else await table_reading.load(work, match_id, work.now) or tapped


def lobby_for(work: Work, there: Sequence[Table], before: Table, player: Player) -> Table | None:
    """The table that is its rematch, or will do for one. A stranger's lobby would hold nobody's seat."""
    if rematch := next((table for table in there if table.rematch_of == before.id), None):
        return rematch
    lobbies = [t for t in there if t.deal is None and (t.open_seats or player.id in waiting.expected(t))]
    if _holds_seats(work, before):
        lobbies = [t for t in lobbies if not t.queue and t.opener_id and before.sitter(t.opener_id)]
    return lobbies[0] if lobbies else None


def lobby_holding(there: Sequence[Table], before: Table, player: Player) -> Table | None:
    """Someone from the queue who taps another table's Rematch wants a seat, and one may be waiting."""
    holding = (table for table in there if any(hold.player.id == player.id for hold in table.holds))
    return None if before.sitter(player.id) else next(holding, None)


async def adopt(work: Work, lobby: Table, before: Table, there: Sequence[Table]) -> None:
    """A lobby that one of its players opened with `/play` becomes the match's rematch."""
    if lobby.rematch_of is None and _holds_seats(work, before):
        async with tables.editing(work, lobby.id) as table:
            table.rematch_of = before.id
            rotation.hold_old_seats(table, before, work.now, _placed(there))


async def awaited_by(
    work: Work, chat_id: int, thread_id: int, there: Sequence[Table], player: Player
) -> int | None:
    """While people queue, a `/play` from one of them or from a player asks for the rematch that is due."""
    if not (queued := await waiters.queued_in(work, chat_id, thread_id)):
        return None
    ended = await _just_ended(work, chat_id, thread_id)
    followed = {played.rematch_of for played in ended} | {table.rematch_of for table in there}
    for match_id in (played.id for played in ended if played.id not in followed):
        match = await table_reading.load(work, match_id, work.now)
        if match is not None and (player.id in queued or player.id in waiting.expected(match)):
            return match_id
    return None


async def drop_old_queue(work: Work, chat_id: int, thread_id: int) -> None:
    """For a topic with no table: whoever queued there on another evening has long gone."""
    was_put_away = await table_reading.any_put_away(work, chat_id, thread_id, work.now - timing.JUST_ENDED)
    if not (was_put_away or await _just_ended(work, chat_id, thread_id)):
        await waiters.clear(work, chat_id, thread_id)


async def hold_seats(work: Work, lobby_id: int, before: Table, there: Sequence[Table]) -> None:
    if not _holds_seats(work, before):
        return
    async with tables.editing(work, lobby_id) as lobby:
        rotation.hold_seats(lobby, before, work.now, _placed(there))
        if not lobby.open_seats and lobby.opener_id not in waiting.expected(lobby):
            lobby.opener_id = None


def _placed(there: Sequence[Table]) -> set[int]:
    return {key for table in there if neighbours.is_in_use(table) for key in waiting.expected(table)}


def _holds_seats(work: Work, before: Table) -> bool:
    is_recent = before.ended_at is not None and work.now < before.ended_at + timing.JUST_ENDED
    return is_recent and before.deal is not None and not before.private


async def _just_ended(work: Work, chat_id: int, thread_id: int) -> list[evenings.Played]:
    return await evenings.played(work, chat_id, thread_id, work.now - timing.JUST_ENDED, work.now)
