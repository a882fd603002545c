"""Leaving a table, coming back to it, and ending a match early."""

from aiogram import Router, types

from bot.handlers.filters import Asked, Tapped, command
from bot.screens import calls
from bot.screens.table_buttons import Ask, TableButton, TakeSeat
from bot.services import seating, stopping
from bot.telegram.exchange import Exchange
from bot.views.table import TableView, Vote

_VOTES = {Ask.STOP: Vote.STOP, Ask.CONCEDE: Vote.CONCEDE, Ask.PLAY_ON: None}


def router() -> Router:
    routes = Router(name="seats")
    routes.message.register(leave_command, command("leave"))
    routes.message.register(stop_command, command("stop"))
    routes.message.register(concede_command, command("concede"))
    routes.callback_query.register(leave_button, Asked(Ask.LEAVE))
    routes.callback_query.register(take_seat, Tapped(TakeSeat))
    routes.callback_query.register(vote, Asked(*_VOTES))
    return routes


async def leave_command(_: types.Message, ex: Exchange) -> None:
    await _leave(ex, await ex.table_id())


async def leave_button(_: types.CallbackQuery, ex: Exchange, button: TableButton) -> None:
    await _leave(ex, button.match)


async def take_seat(_: types.CallbackQuery, ex: Exchange, button: TakeSeat) -> None:
    is_own = await seating.take_seat(ex.work, button.match, ex.caller, button.seat)
    ex.answer((await ex.words()).plain("answer-back" if is_own else "answer-took-over"))


async def stop_command(_: types.Message, ex: Exchange) -> None:
    if not ex.origin.private and await ex.is_admin():
        await stopping.stop_as_admin(ex.work, await ex.table_id(), await ex.player_if_named())
        return
    table = await stopping.vote(ex.work, await ex.table_id(), ex.caller, Vote.STOP)
    if table.ending is None:
        await ex.post(calls.stop_question(await ex.chat_words(), table, await ex.player()))


async def concede_command(_: types.Message, ex: Exchange) -> None:
    table = await stopping.vote(ex.work, await ex.table_id(), ex.caller, Vote.CONCEDE)
    if table.ending is None:
        await _report_vote(ex, table, Vote.CONCEDE)


async def vote(_: types.CallbackQuery, ex: Exchange, button: TableButton) -> None:
    choice = _VOTES[button.ask]
    await _report_vote(ex, await stopping.vote(ex.work, button.match, ex.caller, choice), choice)


async def _report_vote(ex: Exchange, table: TableView, choice: Vote | None) -> None:
    if table.ending is not None:
        key = "answer-ended"
    elif choice is None:
        key = "answer-play-on"
    elif any(occupant and occupant.vote is choice for occupant in table.seats):
        key = f"answer-voted-{choice}"
    else:
        key = "answer-left-kept"  # They conceded, and the other sides play on.
    await ex.tell((await ex.words()).plain(key))


async def _leave(ex: Exchange, match_id: int) -> None:
    is_kept = await seating.leave(ex.work, match_id, ex.caller)
    await ex.tell((await ex.words()).plain("answer-left-kept" if is_kept else "answer-left"))
