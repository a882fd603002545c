"""A person's attempt at a day's deals, which is a table in their private chat."""

import secrets
from dataclasses import replace

from bot.match import game
from bot.match.caller import Caller
from bot.match.daily import Daily
from bot.rules.shuffle import SEED_BYTES
from bot.services import breaks, lobby, neighbours, panels, tables
from bot.services.daily import days, par
from bot.services.work import Work
from bot.storage import attempts, dailies, people, table_reading
from bot.views.daily import OwnDay
from bot.views.people import Chat, Player, Setup
from bot.views.refusals import Refusal, Refused

_MOST_LISTED = 7


async def play(
    work: Work, daily_id: int, chat: Chat, thread_id: int, player: Player, caller: Caller
) -> Setup | None:
    """Begins the attempt or goes on with it, in the player's private chat. None if it has ended."""
    attempt, daily = await attempts.find(work, daily_id, player.id), await dailies.find(work, daily_id)
    if attempt is None or daily is None:
        raise Refused(Refusal.DAILY_IN_GROUP)
    if attempt.has_ended:
        return None
    setup = replace(chat.setup, options=daily.options, level=daily.level, turn_seconds=0)
    if attempt.match_id is None:
        await _begin(work, daily, chat._replace(setup=setup), thread_id, player)
    else:
        await _go_on(work, attempt.match_id, thread_id, caller)
    return setup


async def own_days(work: Work, player: Player) -> list[OwnDay]:
    """The latest first."""
    found = await attempts.latest_of(work, player.id, work.now, _MOST_LISTED)
    groups = await dailies.groups_of(work, [attempt.day.id for attempt in found])
    return [OwnDay(attempt.day, attempt.has_ended, groups.get(attempt.day.id)) for attempt in found]


async def forget(work: Work, player: Player) -> None:
    """Called once their tables have ended. Their results stay, since others' matchpoints rest on them."""
    await attempts.remove_unbegun(work, player.id)
    played = await dailies.by_id(
        work, [a.day.id for a in await attempts.latest_of(work, player.id, work.now)]
    )
    for daily in played.values():
        if work.now < daily.day.ends_at:
            await attempts.add_mark(work, daily.day.id, daily.mark_of(player.telegram_id or 0))
    # The week's table names them on later days too.
    for chat_id in sorted({daily.chat_id for daily in played.values() if daily.chat_id is not None}):
        await days.redraw_latest(work, chat_id)


async def _begin(work: Work, daily: Daily, chat: Chat, thread_id: int, player: Player) -> None:
    if daily.day.ends_at <= work.now:
        raise Refused(Refusal.DAY_IS_OVER)
    await neighbours.make_way(work, await neighbours.locked(work, chat.id, thread_id))
    # The table's own seed makes its link to the app. The day's would make everyone's the same.
    seed, daily_id = secrets.token_bytes(SEED_BYTES), daily.day.id
    match_id = await lobby.create_match(
        work, chat.id, thread_id, [player], chat.setup, seed, player, daily_id=daily_id
    )
    if not await attempts.begin(work, daily_id, player.id, match_id):
        await work.rollback()
        raise Refused(Refusal.NO_SECOND_TRY)
    await people.update_chat(work, chat.id, language=chat.setup.language)
    async with tables.editing(work, match_id) as table:
        game.start(table, work.now)
    await par.foresee(work, daily)
    await days.redraw(work, daily)


async def _go_on(work: Work, match_id: int, thread_id: int, caller: Caller) -> None:
    table = await table_reading.load(work, match_id, work.now)
    if table is not None and table.pause is not None:
        await breaks.resume(work, match_id, caller, thread_id)
    else:
        await panels.bring_panel(work, match_id, caller)
