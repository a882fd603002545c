"""Leaving a table, coming back to it, and ending a match early. Prompts tell the table of each."""

from aiogram import Router, types
from aiogram.filters import CommandObject

from bot.handlers.filters import Asked, Tapped, command, table_number
from bot.screens import voting
from bot.screens.table_buttons import ANY_COMPUTER, AdminAnswer, AdminStop, Ask, TableButton, TakeSeat
from bot.services import evening, seating, stopping, threads
from bot.telegram.exchange import Exchange
from bot.views.refusals import Refusal, Refused
from bot.views.table import TableView, Vote

_VOTES = {Ask.STOP: Vote.STOP, Ask.CONCEDE: Vote.CONCEDE, Ask.PUT_AWAY: Vote.PUT_AWAY, Ask.PLAY_ON: None}


def router() -> Router:
    routes = Router(name="seats")
    routes.message.register(leave_command, command("leave"))
    routes.message.register(stop_command, command("stop"))
    routes.message.register(concede_command, command("concede"))
    routes.callback_query.register(leave_button, Asked(Ask.LEAVE))
    routes.callback_query.register(take_seat, Tapped(TakeSeat))
    routes.callback_query.register(vote, Asked(*_VOTES))
    routes.callback_query.register(answer_admin_stop, Tapped(AdminStop))
    return routes


async def leave_command(_: types.Message, ex: Exchange) -> None:
    if await _leaves_the_queue(ex):
        await ex.tell((await ex.words()).plain("answer-left-queue"))
    elif not await seating.leave(ex.work, await ex.table_id(), ex.caller):
        await ex.tell((await ex.words()).plain("answer-left"))


async def leave_button(_: types.CallbackQuery, ex: Exchange, button: TableButton) -> None:
    was_waiting = await seating.is_waiting(ex.work, button.match, ex.caller)
    is_kept = await seating.leave(ex.work, button.match, ex.caller)
    key = "answer-left-kept" if is_kept else "answer-left-queue" if was_waiting else "answer-left"
    ex.answer((await ex.words()).plain(key))


async def take_seat(_: types.CallbackQuery, ex: Exchange, button: TakeSeat) -> None:
    seat = None if button.seat == ANY_COMPUTER else button.seat
    is_own = await seating.take_seat(ex.work, button.match, ex.caller, seat)
    ex.answer((await ex.words()).plain("answer-back" if is_own else "answer-took-over"))


async def stop_command(_: types.Message, ex: Exchange, command: CommandObject | None = None) -> None:
    is_admin = not ex.origin.private and await ex.is_admin()
    match_id = await ex.table_id(table_number(command), anyones=True)
    if is_admin:
        await stopping.ask_as_admin(ex.work, match_id, ex.caller if ex.origin.account else None)
    else:
        await stopping.vote(ex.work, match_id, ex.caller, Vote.STOP)


async def answer_admin_stop(_: types.CallbackQuery, ex: Exchange, button: AdminStop) -> None:
    if button.answer is AdminAnswer.VOTE:
        key = _answer_key(await stopping.put_to_vote(ex.work, button.match, ex.caller), Vote.STOP)
    elif button.answer is AdminAnswer.PLAY_ON:
        is_admin = await ex.is_admin()
        await stopping.drop_question(ex.work, button.match, ex.caller, is_admin=is_admin)
        key = "answer-play-on"
    elif await ex.is_admin():
        await stopping.confirm_as_admin(ex.work, button.match, ex.caller, button.stated)
        key = "answer-ended"
    else:
        raise Refused(Refusal.ADMINS_ONLY)
    ex.answer((await ex.words()).plain(key))


async def concede_command(_: types.Message, ex: Exchange) -> None:
    await stopping.vote(ex.work, await ex.table_id(), ex.caller, Vote.CONCEDE)


async def vote(_: types.CallbackQuery, ex: Exchange, button: TableButton) -> None:
    if (choice := _VOTES[button.ask]) is None:
        table = await stopping.vote(ex.work, button.match, ex.caller, None)
        if not ex.origin.private:
            await ex.post(voting.vote_declined(await ex.chat_words(), await ex.player()), fleeting=True)
    else:
        table = await stopping.answer(ex.work, button.match, ex.caller, choice)
    ex.answer((await ex.words()).plain(_answer_key(table, choice)))


async def _leaves_the_queue(ex: Exchange) -> bool:
    player, origin = await ex.known_player(), ex.origin
    if player is None or origin.private or any(table.is_own for table in await ex.tables_here()):
        return False
    # The main chat also shows the tables of topics that are switched off.
    thread_id = None if origin.thread == threads.MAIN else origin.thread
    return await evening.leave_queue(ex.work, player, (await ex.chat()).id, thread_id)


def _answer_key(table: TableView, choice: Vote | None) -> str:
    if table.ending is not None:
        return "answer-ended"
    if table.put_away:
        return "answer-put-away"
    return "answer-play-on" if choice is None else f"answer-voted-{choice.replace('_', '-')}"
