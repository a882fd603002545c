"""What a person may ask about a table without changing it. None of this takes its lock."""

from bot.computer import Level
from bot.computer.thinker import Thinker
from bot.match import views
from bot.match.caller import Caller, has_played
from bot.match.table import Table
from bot.rules import Move, Reason
from bot.services import tables
from bot.services.work import Work
from bot.storage import table_reading
from bot.views.coach import Hint
from bot.views.people import Setup
from bot.views.refusals import Refusal, Refused
from bot.views.table import DealLine, PanelView, TableView


async def panel(work: Work, match_id: int, caller: Caller) -> PanelView:
    table = await _load(work, match_id, caller)
    if table.ending is not None:
        raise Refused(Refusal.TABLE_CLOSED)
    return views.panel_view(table, tables.seated(tables.seat_of(table, caller.account)), work.now)


async def score(work: Work, match_id: int, caller: Caller) -> tuple[TableView, tuple[DealLine, ...]]:
    table = await _load(work, match_id, caller)
    return views.table_view(table, work.now), await table_reading.deal_lines(work, match_id)


async def seed(work: Work, match_id: int, caller: Caller) -> bytes:
    """It tells every card, so it is shown only afterwards, and only to those who played."""
    table = await _load(work, match_id, caller)
    if table.ending is None:
        raise Refused(Refusal.NOT_ENDED)
    if not has_played(table, caller.account):
        raise Refused(Refusal.PLAYERS_ONLY)
    if table.daily_id is not None:
        raise Refused(Refusal.STALE)
    return table.seed


class Advisor:
    def __init__(self, thinker: Thinker) -> None:
        self._thinker = thinker

    def prepare(self, setup: Setup) -> None:
        """Loads the search while people are still sitting down, so that its first bid is a strong one."""
        if setup.level == Level.STRONG:
            self._thinker.warm_up()

    async def hint(self, work: Work, match_id: int, caller: Caller) -> tuple[Move, PanelView]:
        view = await panel(work, match_id, caller)
        await work.rollback()
        if not view.hints:
            raise Refused(Refusal.NO_HINTS, view)
        if view.hand is None or not view.hand.legal:
            raise Refused(Reason.NOT_YOUR_TURN, view)
        return await self._thinker.choose(view.hand, Level.STRONG), view

    async def advise(self, work: Work, match_id: int, caller: Caller) -> tuple[Hint, PanelView]:
        """The hint with its reasons."""
        move, view = await self.hint(work, match_id, caller)
        assert view.hand is not None
        return await self._thinker.explain(view.hand, move), view


async def _load(work: Work, match_id: int, caller: Caller) -> Table:
    table = await table_reading.load(work, match_id, work.now)
    if table is None:
        raise await tables.refusal_of_missing(work, match_id)
    if not (caller.is_in_chat_of(table) or has_played(table, caller.account)):
        raise Refused(Refusal.TABLE_CLOSED)
    return table
