"""Thin aiogram routers: read the update, call a service, answer. Each handler gets an `Exchange` as `ex`."""

from aiogram import Dispatcher, Router, types

from bot.handlers import (
    app_links,
    breaks,
    chat_news,
    chatter,
    daily,
    guide,
    hands,
    history,
    lobby,
    moves,
    pad,
    seats,
)
from bot.handlers.guard import Guard
from bot.services.looking import Advisor
from bot.telegram.gate import Gate
from bot.views.refusals import Refusal, Refused


def build_dispatcher(guard: Guard, gate: Gate, advisor: Advisor) -> Dispatcher:
    asked = Router(name="commands and taps")
    # Moves come first, being most of the traffic.
    parts = (moves, hands, history, app_links, daily, pad, guide, lobby, seats, breaks)
    asked.include_routers(*(part.router() for part in parts), _unknown_buttons())
    asked.message.middleware(guard)
    asked.callback_query.middleware(guard)
    dispatcher = Dispatcher(disable_fsm=True, gate=gate, advisor=advisor)
    dispatcher.include_routers(asked, chat_news.router(), chatter.router())
    return dispatcher


def _unknown_buttons() -> Router:
    async def refuse(_: types.CallbackQuery) -> None:
        raise Refused(Refusal.STALE)

    routes = Router(name="unknown buttons")
    routes.callback_query.register(refuse)
    return routes
