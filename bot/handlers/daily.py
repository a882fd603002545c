"""`/daily`, the way from its button to the private chat, and the results."""

import re

from aiogram import Router, methods, types
from aiogram.filters import CommandObject

from bot.handlers.filters import Tapped, command, in_private
from bot.screens.daily import attempt, standings
from bot.screens.daily import results as result_screens
from bot.screens.daily.buttons import OpenDealResults, OpenResults, OpenWeek, PlayDay, PlayToday, ReplayEntry
from bot.services.daily import days, playing, results
from bot.services.looking import Advisor
from bot.telegram.exchange import Exchange
from bot.telegram.failures import CallFailed
from bot.telegram.gate import is_in_chat
from bot.views.refusals import Refusal, Refused

_LINK = re.compile(r"daily([0-9]{1,18})")


def router() -> Router:
    routes = Router(name="daily")
    routes.message.register(own_days, command("daily"), in_private)
    routes.message.register(show_standings, command("daily"))
    routes.message.register(arrive_in_private, command("start"), in_private, _followed_link)
    routes.callback_query.register(play_today, Tapped(PlayToday))
    routes.callback_query.register(play_day, Tapped(PlayDay), in_private)
    routes.callback_query.register(open_week, Tapped(OpenWeek))
    routes.callback_query.register(open_results, Tapped(OpenResults))
    routes.callback_query.register(open_deal, Tapped(OpenDealResults))
    routes.callback_query.register(replay, Tapped(ReplayEntry))
    return routes


async def show_standings(_: types.Message, ex: Exchange) -> None:
    await days.show(ex.work, await ex.chat(), ex.origin.thread)


async def own_days(_: types.Message, ex: Exchange) -> None:
    found = await playing.own_days(ex.work, await ex.player())
    if not found:
        raise Refused(Refusal.DAILY_IN_GROUP)
    groups = {day.group for day in found if day.group is not None}
    titles = {group: await _title_of(ex, group) for group in groups} if len(groups) > 1 else {}
    await ex.show(attempt.own_days(await ex.words(), found, titles))


async def play_today(_: types.CallbackQuery, ex: Exchange) -> None:
    if ex.origin.private:
        raise Refused(Refusal.DAILY_IN_GROUP)
    if await _is_outsider(ex):
        raise Refused(Refusal.DAILY_FOR_MEMBERS)
    own = await days.enter(ex.work, await ex.chat(), ex.origin.thread, await ex.player())
    if own.has_ended:
        await _show_results(ex, own.day.id)
        ex.answer((await ex.words()).plain("refused-no-second-try"))
    else:
        ex.answer(url=ex.link(f"daily{own.day.id}"))


async def arrive_in_private(_: types.Message, ex: Exchange, daily_id: int, advisor: Advisor) -> None:
    await _play(ex, daily_id, advisor)


async def play_day(_: types.CallbackQuery, ex: Exchange, button: PlayDay, advisor: Advisor) -> None:
    await _play(ex, button.daily, advisor)


async def open_week(_: types.CallbackQuery, ex: Exchange, button: OpenWeek) -> None:
    view = await results.week(ex.work, button.daily, (await ex.chat()).id)
    await ex.show(standings.week(await ex.words(), view, await ex.known_player()))


async def open_results(_: types.CallbackQuery, ex: Exchange, button: OpenResults) -> None:
    await _show_results(ex, button.daily)


async def open_deal(_: types.CallbackQuery, ex: Exchange, button: OpenDealResults) -> None:
    view = await results.of_deal(ex.work, await ex.known_player(), button.daily, button.number)
    await ex.show(result_screens.of_deal(await ex.words(), view))


async def replay(_: types.CallbackQuery, ex: Exchange, button: ReplayEntry) -> None:
    view = await results.replay(ex.work, await ex.known_player(), button.daily, button.number, button.match)
    await ex.show(result_screens.replay(await ex.words(), view, button))


async def _play(ex: Exchange, daily_id: int, advisor: Advisor) -> None:
    chat, player = await ex.chat(), await ex.player()
    if setup := await playing.play(ex.work, daily_id, chat, ex.origin.thread, player, ex.caller):
        advisor.prepare(setup)
    else:
        await _show_results(ex, daily_id)


async def _show_results(ex: Exchange, daily_id: int) -> None:
    view = await results.of_day(ex.work, await ex.known_player(), daily_id)
    await ex.show(result_screens.of_day(await ex.words(), view))


async def _title_of(ex: Exchange, group: int) -> str:
    """No group's title is stored."""
    try:
        return (await ex.ask(methods.GetChat(chat_id=group))).title or ""
    except CallFailed:
        return ""


async def _is_outsider(ex: Exchange) -> bool:
    """Anyone can tap in a public group. No answer from Telegram is no proof."""
    try:
        question = methods.GetChatMember(chat_id=ex.origin.chat, user_id=ex.account.telegram_id)
        return not is_in_chat(await ex.ask(question))
    except CallFailed:
        return False


async def _followed_link(_: types.Message, command: CommandObject) -> bool | dict[str, int]:
    found = _LINK.fullmatch(command.args or "")
    return {"daily_id": int(found[1])} if found else False
