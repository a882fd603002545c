"""A group's day: asking for it, entering for it, and having its standings shown."""

import secrets
from datetime import timedelta

from bot.match import daily as rules
from bot.match.daily import Daily
from bot.match.timing import NOTICE_LIFE
from bot.rules.shuffle import SEED_BYTES
from bot.services.work import Work
from bot.storage import attempts, dailies, notices, people, posted, zones
from bot.storage.attempts import Attempt
from bot.storage.models.daily import DailyRow
from bot.storage.notices import Notice, NoticeKind
from bot.views.people import Chat, Player
from bot.views.refusals import Refusal, Refused

_REDRAW_LIFE = timedelta(hours=6)


async def show(work: Work, chat: Chat, thread_id: int) -> None:
    """Brings today's standings to the foot of that thread."""
    daily = await _today(work, chat, thread_id)
    await _tell_group(work, daily, thread_id, anew=True)


async def enter(work: Work, chat: Chat, thread_id: int, player: Player) -> Attempt:
    """The caller has made sure that the player is in the group."""
    daily = await _today(work, chat, thread_id)
    if await attempts.has_mark(work, daily.day.id, daily.mark_of(player.telegram_id or 0)):
        raise Refused(Refusal.NO_SECOND_TRY)
    if (await posted.load(work, DailyRow, daily.day.id)).message_id is None:
        await _tell_group(work, daily, thread_id, anew=True)
    await attempts.add(work, daily.day.id, player.id)
    attempt = await attempts.find(work, daily.day.id, player.id)
    assert attempt is not None
    return attempt


async def redraw(work: Work, daily: Daily) -> None:
    await _tell_group(work, daily, daily.thread_id, anew=False)
    if daily.chat_id is not None and daily.day.ends_at <= work.now:
        # The next day's message has this one in its table of the week.
        await redraw_latest(work, daily.chat_id)


async def redraw_latest(work: Work, chat_id: int) -> None:
    if latest := await dailies.latest(work, chat_id):
        await _tell_group(work, latest, latest.thread_id, anew=False)


async def _today(work: Work, chat: Chat, thread_id: int) -> Daily:
    latest = await dailies.latest(work, chat.id)
    if latest is None or latest.day.ends_at <= work.now:
        zone, setup = await zones.zone_of(work, chat.id), chat.setup
        day, ends_at = rules.next_day(work.now, zone, latest.day.date if latest else None)
        seed, options = secrets.token_bytes(SEED_BYTES), rules.rules_from(setup.options)
        await dailies.add(work, chat.id, thread_id, day, ends_at, seed, options, setup.level)
        # A group that has never had a table has no language yet.
        await people.update_chat(work, chat.id, language=setup.language)
        latest = await dailies.latest(work, chat.id)
    assert latest is not None
    return latest


async def _tell_group(work: Work, daily: Daily, thread_id: int, *, anew: bool) -> None:
    if daily.chat_id is None:
        return
    expires_at = work.now + (NOTICE_LIFE if anew else _REDRAW_LIFE)
    notice = Notice(daily.chat_id, thread_id, NoticeKind.DAILY, work.now, expires_at)
    notice.details = {"daily": daily.day.id, "anew": anew}
    await notices.add(work, [notice])
    await work.wake_chats([daily.chat_id])
