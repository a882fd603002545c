"""A table with all that the app shows around it, and the way to it from a link."""

from datetime import datetime
from typing import NamedTuple

from bot.match import breaks, clocks, outlook, views
from bot.match.caller import has_played, own_seat
from bot.match.table import Table
from bot.rules import public_view
from bot.services import links, viewing
from bot.services.daily import results
from bot.services.work import Work
from bot.storage import table_reading
from bot.views.app import Farewell, FinishedDeal, Reader, SceneView, TurnedAway
from bot.views.daily import ResultsView
from bot.views.links import TableLink
from bot.views.people import Account, Player, Preferences, language_for
from bot.views.table import FinalView


class Scene(NamedTuple):
    table: Table
    finished: FinishedDeal | None = None
    final: FinalView | None = None
    successors: tuple[Table, ...] = ()
    """The live tables that stand where this one ended."""
    results: ResultsView | None = None

    @property
    def rematch(self) -> Table | None:
        return next((table for table in self.successors if table.rematch_of == self.table.id), None)

    def view(self, now: datetime) -> SceneView:
        table, rematch = self.table, self.rematch
        is_on = table.deal is not None and table.ending is None
        return SceneView(
            views.table_view(table, now),
            self.finished,
            views.pause_view(table, now) if is_on and table.pause else None,
            tuple(sitter.player for sitter in outlook.losers_if_stopped(table, now)) if is_on else (),
            self.final,
            views.table_view(rematch, now) if rematch and rematch.deal is None else None,
            self.results,
        )

    def reader(self, shared: SceneView, account: Account, known: Player | None, now: datetime) -> Reader:
        """`known` is the person as they were last read, for when the table does not have them."""
        table, sitter = self.table, own_seat(self.table, account)
        if sitter is None:
            preferences = known.preferences if known else Preferences()
            language = preferences.language or language_for(account.language_code)
            return Reader(account.telegram_id, language, preferences)
        panel = views.panel_view(table, sitter, now, shared.table)
        is_asked = clocks.is_asked_privately(table, sitter) and clocks.must_decide(table, sitter)
        span = clocks.allowance(table, sitter) if is_asked else None
        return Reader(
            account.telegram_id,
            panel.language,
            sitter.player.preferences,
            panel,
            clocks.deadline(table, sitter, now) if span else None,
            span.total_seconds() if span else 0,
            breaks.breaks_left(sitter),
            sitter.present and sitter.strikes > 0,
            sitter.has_stake,
        )

    def leads_on(self, account: Account) -> int | None:
        """The table that the person goes on to: their next, or for a watcher a rematch that has begun."""
        if own := next((table for table in self.successors if own_seat(table, account)), None):
            return own.id
        rematch = self.rematch
        return rematch.id if rematch and rematch.deal and not has_played(self.table, account) else None


async def find(work: Work, link: TableLink | None, player: Player | None) -> Table:
    """With no link, the latest table at which the person sits. Raises `TurnedAway`."""
    if link is not None:
        table = await links.table_of(work, link)
        # A watcher of the deals of the day may have yet to play them.
        if table is None or (table.daily_id is not None and not (player and table.sitter(player.id))):
            raise TurnedAway(Farewell.UNKNOWN_TABLE)
        return table
    own = await table_reading.live_with_player(work, player.id) if player else []
    found = [table for match_id in own if (table := await table_reading.load(work, match_id, work.now))]
    if not found:
        raise TurnedAway(Farewell.NO_TABLE)
    return max(found, key=lambda table: (table.is_live, table.asked_at))


async def load(work: Work, match_id: int, table: Table | None = None, before: Scene | None = None) -> Scene:
    """Given the table as it was saved and the scene before that, a move takes no query."""
    table = table or await table_reading.load(work, match_id, work.now)
    if table is None:
        raise TurnedAway(Farewell.SET_ASIDE)
    scene = Scene(table, await _finished(work, table, before.finished if before else None))
    if table.ending is None:
        return scene
    there = await table_reading.live_in_chat(work, table.chat_id, table.thread_id)
    successors = [await table_reading.load(work, live_id, work.now) for live_id in there]
    scene = scene._replace(successors=tuple(filter(None, successors)))
    if table.daily_id is not None:
        return scene._replace(results=await results.of_day(work, table.sitters[0].player, table.daily_id))
    return scene._replace(final=await viewing.final_view(work, table, work.now) if table.deal else None)


async def finished_deal(work: Work, table: Table, number: int) -> FinishedDeal | None:
    deal = table.unsaved.deals.get(number)
    deal = deal or await table_reading.load_deal(work, table.id, number, table.setup.options)
    return FinishedDeal(number, public_view(deal)) if deal and deal.result else None


async def _finished(work: Work, table: Table, known: FinishedDeal | None) -> FinishedDeal | None:
    deal, number = table.deal, table.deal_number
    if deal is not None and deal.result is not None:
        return FinishedDeal(number, public_view(deal))
    if deal is None or deal.trump is not None or number == 1:
        return None
    return known if known and known.number == number - 1 else await finished_deal(work, table, number - 1)
