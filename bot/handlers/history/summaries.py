"""A player's statistics, and the group's table."""

from aiogram import Router, types

from bot.handlers.filters import Tapped, command
from bot.screens.history import honours, parts, stats, top
from bot.screens.history.buttons import RivalsPage, StatsPage, TopPage, unpack_scope
from bot.screens.history.season import RollPage, TopMonth, choice_of
from bot.services.history import browsing
from bot.services.season import browsing as months
from bot.telegram.exchange import Exchange


def router() -> Router:
    routes = Router(name="summaries")
    routes.message.register(statistics, command("stats"))
    routes.message.register(group_table, command("top"))
    routes.callback_query.register(statistics, Tapped(StatsPage))
    routes.callback_query.register(statistics, Tapped(RivalsPage))
    routes.callback_query.register(group_table, Tapped(TopPage))
    routes.callback_query.register(group_table, Tapped(TopMonth))
    routes.callback_query.register(roll_of_honour, Tapped(RollPage))
    return routes


async def statistics(
    _: types.TelegramObject, ex: Exchange, button: StatsPage | RivalsPage | None = None
) -> None:
    if ex.origin.account is None:
        return await ex.offer(StatsPage(), "button-open")
    player, words = await ex.player(), await ex.words()
    view = await browsing.statistics(ex.work, player, unpack_scope(button.scope) if button else None)
    if view is None:
        screen = parts.no_matches(words, ex.command("play"))
    elif isinstance(button, RivalsPage):
        screen = stats.rivals_page(words, view, button.page)
    else:
        screen = stats.stats_page(words, view)
    return await ex.show(screen, reopen=StatsPage())


async def group_table(
    _: types.TelegramObject, ex: Exchange, button: TopPage | TopMonth | None = None
) -> None:
    """The command posts it for all. A tap opens the tapper's own copy, to turn as they like."""
    if ex.origin.private:
        return await ex.tell((await ex.words()).plain("top-groups-only"))
    is_public, asked = ex.origin.trigger is None, button or TopMonth()
    words = await (ex.chat_words() if is_public else ex.words())
    view = await months.table(ex.work, (await ex.chat()).id, choice_of(asked))
    if view is None:
        return await ex.tell(words.plain("top-none", command=ex.command("play")))
    screen = top.top_page(words, view.table, view.season)
    return await (ex.post(screen) if is_public else ex.show(screen, reopen=asked))


async def roll_of_honour(_: types.CallbackQuery, ex: Exchange, button: RollPage) -> None:
    if ex.origin.private:
        return await ex.tell((await ex.words()).plain("top-groups-only"))
    view = await months.roll(ex.work, (await ex.chat()).id, button.page)
    return await ex.show(honours.roll(await ex.words(), view))
