"""One person's record with and against another: writing it down, reading it, and showing it to a group."""

from datetime import timedelta

from bot.match.meetings import of_match
from bot.match.verdict import Ended
from bot.services.work import Work
from bot.storage.history import entries, meetings, showings
from bot.storage.history.showings import Shown
from bot.views.head_to_head import Acquaintance, HeadToHeadView, Place, Showing
from bot.views.history import PAGE_SIZE
from bot.views.people import Player

REPEAT_AFTER = timedelta(days=1)
"""Until then a group is shown the same two people again only if they have finished another match there."""
MOST_AN_HOUR_BY_ONE, MOST_AN_HOUR = 3, 10
_HOUR = timedelta(hours=1)
_NEWEST = entries.PAST_EVERY_ID


async def record(work: Work, match: Ended) -> None:
    """Called once, after the match's results have been written."""
    if met := list(of_match(match)):
        await meetings.add(work, match.match_id, met)


async def acquaintances(work: Work, player: Player) -> list[Acquaintance]:
    return await meetings.acquaintances(work, player.id)


async def look(
    work: Work, player: Player, other_id: int, chat_id: int, place: Place, *, only_here: bool = False
) -> HeadToHeadView | None:
    """None if the two have no such match, and then nothing is read of the other."""
    by_chat = await meetings.counts(work, player.id, other_id)
    counts = tuple(count for chat, count in by_chat if chat == chat_id or not only_here)
    if not counts:
        return None
    total, within = sum(count.matches for count in counts), chat_id if only_here else None
    page, anchor = place if 0 < place.page * PAGE_SIZE < total else Place()
    most = min(PAGE_SIZE, total - page * PAGE_SIZE)
    found = await meetings.nearest(work, player.id, other_id, anchor if page else _NEWEST, most, within)
    if page and not found:
        return await look(work, player, other_id, chat_id, Place(), only_here=only_here)
    other = (await entries.players_by_id(work, [other_id]))[other_id]
    here = sum(count.matches for chat, count in by_chat if chat == chat_id)
    return HeadToHeadView(player, other, counts, Place(page, anchor), found, here)


async def claim_showing(work: Work, chat_id: int, view: HeadToHeadView) -> Showing:
    """Whether the group may be shown it now. If so, it counts as shown."""
    new = Shown(view.player.id, view.other.id, view.total, work.now)
    earlier = await showings.lock(work, chat_id, work.now - REPEAT_AFTER)
    people = {new.player_id, new.other_id}
    if any({old.player_id, old.other_id} == people and old.matches == new.matches for old in earlier):
        return Showing.REPEAT
    lately = [old.player_id for old in earlier if old.shown_at > work.now - _HOUR]
    if len(lately) >= MOST_AN_HOUR or lately.count(new.player_id) >= MOST_AN_HOUR_BY_ONE:
        return Showing.TOO_OFTEN
    await showings.add(work, chat_id, new)
    return Showing.SHOWN
