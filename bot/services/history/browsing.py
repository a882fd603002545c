"""Looking through finished matches. Whatever shows one match goes through `own_entry` first."""

from bot.match import views
from bot.match.table import Table
from bot.rules import Mode
from bot.services import viewing
from bot.services.work import Work
from bot.storage import table_reading
from bot.storage.history import entries, ratings, standings, stats
from bot.views.history import (
    Bookmark,
    Company,
    DealReplay,
    Entry,
    HistoryView,
    MatchView,
    RatingPoint,
    Scope,
    StatsView,
    TopView,
)
from bot.views.people import Player
from bot.views.refusals import Refusal, Refused

MOST_RATING_POINTS = 300
_MOST_TOP_PAGES = 10_000


async def history(work: Work, player: Player, chat_id: int, bookmark: Bookmark) -> HistoryView:
    view = await entries.page(work, player.id, chat_id, bookmark)
    if view.total and not view.entries:
        return await entries.page(work, player.id, chat_id, Bookmark(bookmark.selection))
    return view


async def own_entry(work: Work, player: Player, match_id: int) -> Entry:
    """Only the end of a match makes its entries, and only for those who sat in it."""
    entry = await entries.find(work, player.id, match_id)
    if entry is None:
        raise Refused(Refusal.PLAYERS_ONLY)
    return entry


async def table_of(work: Work, entry: Entry) -> Table:
    table = await table_reading.load(work, entry.match_id, work.now)
    assert table is not None
    return table


async def match(work: Work, player: Player, match_id: int) -> MatchView:
    entry = await own_entry(work, player, match_id)
    return MatchView(await viewing.final_view(work, await table_of(work, entry), work.now), entry)


async def deal(work: Work, player: Player, match_id: int, number: int) -> DealReplay:
    table = await table_of(work, await own_entry(work, player, match_id))
    if not 1 <= number <= table.deal_number:
        raise Refused(Refusal.STALE)
    found = await table_reading.load_deal(work, match_id, number, table.setup.options)
    assert found is not None
    return DealReplay(views.table_view(table, work.now), number, found)


async def has_matches(work: Work, player: Player) -> bool:
    return bool(await entries.companies(work, player.id))


async def statistics(work: Work, player: Player, scope: Scope | None) -> StatsView | None:
    """None before their first match. With no scope, the matches among people, if they have any."""
    if not (companies := await entries.companies(work, player.id)):
        return None
    scope = scope or Scope(Company.PEOPLE if Company.PEOPLE in companies else Company.COMPUTERS)
    return await stats.summary(work, player.id, scope, work.now)


async def rating_points(work: Work, player: Player, mode: Mode) -> list[RatingPoint]:
    return await ratings.latest_points(work, player.id, mode, MOST_RATING_POINTS)


async def top(work: Work, chat_id: int, scope: Scope | None, pairs: bool, page: int) -> TopView | None:
    """None before the group's first result."""
    if not (scope := scope or await standings.usual_scope(work, chat_id)):
        return None
    return await standings.top(work, chat_id, scope, work.now, pairs, min(max(page, 0), _MOST_TOP_PAGES))
