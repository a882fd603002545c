"""Taking a break, putting a match away, and calling it back."""

from bot.match import breaks, putting_away, views
from bot.match.caller import Caller, seat_of, seated
from bot.services import lobby, panels, tables
from bot.services.work import Work
from bot.storage import table_reading
from bot.views.people import Account, Player
from bot.views.refusals import Refusal, Refused
from bot.views.table import PanelView, PauseView, TableView


async def pause(work: Work, match_id: int, caller: Caller, *, or_finish_later: bool = False) -> TableView:
    """`or_finish_later` is what it then means at a table that is paused already."""
    async with tables.visiting(work, match_id, caller) as (table, sitter):
        act = breaks.finish_later if or_finish_later and table.pause else breaks.take
        act(table, seated(sitter), work.now)
        return views.table_view(table, work.now)


async def finish_later(work: Work, match_id: int, caller: Caller) -> TableView:
    async with tables.visiting(work, match_id, caller) as (table, sitter):
        breaks.finish_later(table, seated(sitter), work.now)
        return views.table_view(table, work.now)


async def resume(work: Work, match_id: int, caller: Caller, thread_id: int | None = None) -> PanelView:
    """Says that the caller is ready. A match that was put away comes back, in their thread of its chat."""
    async with tables.editing(work, match_id) as table:
        await tables.require_no_new_place(work, table, caller)
        is_here = caller.is_in_chat_of(table)
        # History offers the match in any chat, and there the seat alone speaks for its owner.
        with tables.attending(work, table, caller if is_here else caller._replace(chat=None)) as found:
            sitter = seated(found)
            if table.unreachable_since is not None:
                raise Refused(Refusal.PAUSED)
            if table.put_away:
                place = thread_id if is_here and thread_id is not None else table.thread_id
                await lobby.make_room_for(work, table, place)
                table.thread_id = place
            putting_away.resume(table, sitter, work.now)
            await panels.set_up(work, table, sitter, caller)
            return views.panel_view(table, sitter, work.now)


async def put_away_with(work: Work, player: Player, chat_id: int | None = None) -> list[PauseView]:
    """The player's matches that are put away, the latest first."""
    found = await table_reading.load_put_away(work, player.id, work.now)
    return [views.pause_view(table, work.now) for table in found if chat_id in (None, table.chat_id)]


async def is_paused_for(work: Work, match_id: int, account: Account) -> bool:
    table = await table_reading.load(work, match_id, work.now)
    return table is not None and table.pause is not None and seat_of(table, account) is not None
