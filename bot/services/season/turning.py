"""The turn of a group's month: noticing it, having it announced, and moving it to another zone."""

from datetime import datetime, timedelta

from bot.match.table import Table
from bot.services.season import browsing
from bot.services.work import Work
from bot.storage import notices, people, zones
from bot.storage.history import seasons, writing
from bot.storage.history.seasons import Progress
from bot.storage.notices import Notice, NoticeKind
from bot.views.season import Honours, months_after

_NEWS_FOR_MONTHS = 3
_LAST_RESULTS = timedelta(seconds=5)
"""A match that ended just before midnight may still be on its way into the table."""
_ANNOUNCEMENT_LIFE = timedelta(days=1)


async def notice_activity(work: Work, telegram_id: int, thread_id: int) -> datetime | None:
    """Has a month that is over announced in that thread. Returns when this month ends, in a known group.

    It may lock the chat, so it comes after whatever locks a table.
    """
    if (progress := await seasons.find(work, telegram_id)) is None:
        return None
    progress = await _catch_up(work, progress, thread_id)
    return progress.calendar.end_of(progress.seen)


async def notice_ending(work: Work, table: Table) -> None:
    """A company that plays in the app or in private may tap nothing in its group all evening."""
    if not table.private:
        await _catch_up(work, await seasons.read(work, table.chat_id), table.thread_id)


async def zone_of(work: Work, chat_id: int) -> str:
    return (await zones.zone_of(work, chat_id)).key


async def set_zone(work: Work, chat_id: int, zone: str) -> None:
    await people.update_chat(work, chat_id, time_zone=zone)
    await writing.recount(work, chat_id)
    # The recount may have given last month a champion.
    await seasons.save(work, (await seasons.read(work, chat_id))._replace(seen=0))


async def unannounced(work: Work, chat_id: int) -> Honours | None:
    """Read just before it is sent, so that it names nobody who has been forgotten since."""
    progress = await seasons.read(work, chat_id)
    if not progress.unannounced:
        return None
    month = progress.calendar.honoured
    if found := await browsing.honours_in(work, chat_id, [month]):
        return found[0]
    # A merge with another chat's matches has left the month without a champion.
    await seasons.mark_announced(work, chat_id, month)
    return None


async def _catch_up(work: Work, progress: Progress, thread_id: int) -> Progress:
    if progress.unannounced or progress.seen != progress.calendar.month_at(work.now):
        progress = await _turn(work, await seasons.lock(work, progress.chat_id))
        await _announce(work, progress, thread_id)
    return progress


async def _turn(work: Work, progress: Progress) -> Progress:
    """Only the latest honours are news, and only for a while. The others go into the roll in silence."""
    calendar, is_news = progress.calendar, progress.unannounced
    month = calendar.month_at(work.now)
    if month == progress.seen:
        return progress
    latest = await browsing.latest_honours(work, progress.chat_id, month)
    if latest and (won := latest.month) > calendar.honoured:
        calendar, is_news = calendar._replace(honoured=won, honoured_until=calendar.end_of(won)), True
    is_news = is_news and calendar.honoured >= months_after(month, -_NEWS_FOR_MONTHS)
    progress = Progress(progress.chat_id, calendar, month, is_news)
    await seasons.save(work, progress)
    return progress


async def _announce(work: Work, progress: Progress, thread_id: int) -> None:
    """A notice can expire, or be dropped with a closed chat. Then the next activity adds another."""
    chat_id, ended_at = progress.chat_id, progress.calendar.honoured_until
    if progress.unannounced and ended_at and not await seasons.is_announcing(work, chat_id, work.now):
        due_at, expires_at = ended_at + _LAST_RESULTS, work.now + _ANNOUNCEMENT_LIFE
        await notices.add(work, [Notice(chat_id, thread_id, NoticeKind.HONOURS, due_at, expires_at)])
        await work.wake_chats([chat_id])
