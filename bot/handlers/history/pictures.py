"""The pictures of a match and of a rating."""

import asyncio
from collections.abc import Callable
from functools import partial

from aiogram import Router, types

from bot.handlers.filters import Tapped
from bot.handlers.history.lane import Lane
from bot.screens.history import charts, match, stats
from bot.screens.history.buttons import MatchChart, RatingChart
from bot.screens.screen import Screen
from bot.services.history import browsing
from bot.telegram.exchange import Exchange, Picture

_MOST_WAITING = 2


def router() -> Router:
    routes, lane = Router(name="pictures"), Lane(_MOST_WAITING)
    routes.callback_query.register(partial(match_chart, lane=lane), Tapped(MatchChart))
    routes.callback_query.register(partial(rating_chart, lane=lane), Tapped(RatingChart))
    return routes


async def match_chart(_: types.CallbackQuery, ex: Exchange, button: MatchChart, lane: Lane) -> None:
    view = await browsing.match(ex.work, await ex.player(), button.match, ex.origin.chat)
    words = await ex.words()
    draw = partial(charts.totals_chart, words, view.final)
    await _show(ex, lane, draw, match.summary(words, view), match.in_place_of_chart(words, view))


async def rating_chart(_: types.CallbackQuery, ex: Exchange, button: RatingChart, lane: Lane) -> None:
    player, words, mode = await ex.player(), await ex.words(), button.mode
    if not (points := await browsing.rating_points(ex.work, player, mode)):
        return ex.answer(words.plain("chart-no-rating"), alert=True)
    draw = partial(charts.rating_chart, words, player, mode, points)
    caption = stats.rating_caption(words, mode, points)
    return await _show(ex, lane, draw, caption, stats.in_place_of_chart(words, mode, points))


async def _show(ex: Exchange, lane: Lane, draw: Callable[[], bytes], caption: str, instead: Screen) -> None:
    async with lane.turn(ex) as admitted:
        if admitted:
            await ex.show(Screen(caption), picture=Picture(await asyncio.to_thread(draw), instead))
