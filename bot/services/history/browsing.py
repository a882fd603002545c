"""Looking through finished matches. Whatever shows one goes through `own_entry` or `_admit` first."""

from bot.match import views
from bot.match.table import Table
from bot.rules import Mode
from bot.services import viewing
from bot.services.history import onlookers, replays
from bot.services.work import Work
from bot.storage import pads, table_reading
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
from bot.views.pad import Pad
from bot.views.people import Player
from bot.views.refusals import Refusal, Refused
from bot.views.table import PauseView, Presence

MOST_RATING_POINTS = 300
_MOST_TOP_PAGES = 10_000


async def history(work: Work, player: Player, chat_id: int, bookmark: Bookmark) -> HistoryView:
    view = await entries.page(work, player.id, chat_id, bookmark)
    if view.total and not view.entries:
        return await entries.page(work, player.id, chat_id, Bookmark(bookmark.selection))
    return view


async def filters(work: Work, player: Player, chat_id: int, bookmark: Bookmark) -> HistoryView:
    view = await history(work, player, chat_id, bookmark)
    return view._replace(has_pads=Company.CARDS in await entries.companies(work, player.id))


async def own_pad(work: Work, player: Player, pad_id: int) -> Pad:
    pad = await pads.load(work, pad_id) if await entries.has_pad(work, player.id, pad_id) else None
    if pad is None or pad.ended_at is None:
        raise Refused(Refusal.STALE)
    return pad


async def own_entry(work: Work, player: Player, match_id: int) -> Entry:
    """Only the end of a match makes its entries, and only for those who sat in it."""
    entry = await entries.find(work, player.id, match_id)
    if entry is None:
        raise Refused(Refusal.PLAYERS_ONLY)
    return entry


async def table_of(work: Work, entry: Entry) -> Table:
    return await _table(work, entry.match_id)


async def match(work: Work, player: Player | None, match_id: int, member_of: int | None = None) -> MatchView:
    """`member_of` is the Telegram id of a chat that the reader is proved to be in. A player needs none."""
    entry, table = await _admit(work, player, match_id, member_of), await _table(work, match_id)
    own = table.sitter(player.id) if player else None
    others = tuple(sitter.player for sitter in table.sitters if own and sitter.seat != own.seat)
    return MatchView(await viewing.final_view(work, table, work.now), entry, table.ended_at, others)


async def deal(
    work: Work, player: Player | None, match_id: int, number: int, member_of: int | None = None
) -> DealReplay:
    """For the same readers as `match`."""
    await _admit(work, player, match_id, member_of)
    table = await _table(work, match_id)
    if not 1 <= number <= table.deal_number:
        raise Refused(Refusal.STALE)
    return await replays.of_deal(work, table, number)


async def resumable(work: Work, player: Player, chat_id: int) -> list[PauseView]:
    """The matches that are put away, and that the player can call back from this chat."""
    return [
        views.pause_view(table, work.now)
        for table in await table_reading.load_put_away(work, player.id, work.now)
        if table.daily_id is None and (table.chat_id == chat_id or not _has_left(table, player))
    ]


async def has_matches(work: Work, player: Player) -> bool:
    return bool(await entries.companies(work, player.id))


async def statistics(work: Work, player: Player, scope: Scope | None) -> StatsView | None:
    """None before their first match. With no scope, the matches among people, if they have any."""
    if not (companies := await entries.companies(work, player.id)):
        return None
    first = next(kind for kind in (Company.PEOPLE, Company.CARDS, Company.COMPUTERS) if kind in companies)
    view = await stats.summary(work, player.id, scope or Scope(first), work.now)
    return view._replace(has_pads=Company.CARDS in companies)


async def rating_points(work: Work, player: Player, mode: Mode) -> list[RatingPoint]:
    return await ratings.latest_points(work, player.id, mode, MOST_RATING_POINTS)


async def top(work: Work, chat_id: int, scope: Scope | None, pairs: bool, page: int) -> TopView | None:
    """None before the group's first result."""
    if not (scope := scope or await standings.usual_scope(work, chat_id)):
        return None
    return await standings.top(work, chat_id, scope, work.now, pairs, min(max(page, 0), _MOST_TOP_PAGES))


async def _admit(work: Work, player: Player | None, match_id: int, member_of: int | None) -> Entry | None:
    """The reader's own entry, or None for an onlooker who may see the match."""
    entry = await entries.find(work, player.id, match_id) if player else None
    if entry is None:
        await onlookers.admit(work, match_id, member_of)
    return entry


async def _table(work: Work, match_id: int) -> Table:
    table = await table_reading.load(work, match_id, work.now)
    if table is None:
        raise Refused(Refusal.UNREADABLE)
    return table


def _has_left(table: Table, player: Player) -> bool:
    """Then only a tap in the match's own chat shows that they are still in the group."""
    sitter = table.sitter(player.id)
    return sitter is None or sitter.presence is Presence.LEFT
