"""Sending a table's notices: sheets, the ending, and calls on a player."""

from collections.abc import Iterator
from functools import partial

from bot.screens import calls, lobby, sheet
from bot.screens.screen import Screen
from bot.screens.words import words_in
from bot.services import schedule, viewing
from bot.storage.notices import Notice, NoticeKind
from bot.storage.table import Table
from bot.telegram.budget import Rank, Want, with_patience
from bot.telegram.failures import CallFailed, Failure
from bot.telegram.memory import Shown, to_millis
from bot.telegram.visit import Visit
from bot.views.table import Presence

_SLOW_TURNS_FOR_A_TIP = 3


def wants(visit: Visit, notice: Notice, table: Table, shown: Shown) -> Iterator[Want]:
    """`shown` is the message that a sheet takes over."""
    if table.unreachable_since and not table.ending and table.chat_id == notice.chat_id:
        return
    if _is_news_to(table, notice):
        return  # Committed after the table was read, which has woken the chat for another round.
    if _is_outdated(table, notice):
        visit.done_with(notice)
        return
    send, since = partial(_send, visit, notice, table, shown), to_millis(notice.due_at)
    if notice.kind is NoticeKind.SHEET and notice.details["deal"]:
        yield from with_patience(Want(Rank.SHEET, min(since, shown.behind_since or since), send))
    else:
        yield Want(Rank.DECIDING, since, send)


def _is_news_to(table: Table, notice: Notice) -> bool:
    if notice.kind is NoticeKind.ENDING:
        return table.ending is None
    if notice.kind is NoticeKind.SHEET:
        has_result = table.deal is not None and table.deal.result is not None
        return bool(notice.details["deal"] >= table.deal_number + has_result)
    return bool(notice.details["question"] + (notice.kind is NoticeKind.SEAT_KEPT) > table.question)


def _is_outdated(table: Table, notice: Notice) -> bool:
    if notice.player_id is None:
        return False
    sitter = table.sitter(notice.player_id)
    if sitter is None or table.ending is not None:
        return True
    if notice.kind is NoticeKind.SEAT_KEPT:
        return sitter.presence is not Presence.AWAY
    return notice.details["question"] != table.question or not schedule.must_decide(table, sitter)


async def _send(visit: Visit, notice: Notice, table: Table, shown: Shown) -> bool:
    is_sheet = notice.kind is NoticeKind.SHEET
    with_tip = is_sheet and not shown.tipped and shown.slow_turns >= _SLOW_TURNS_FOR_A_TIP
    with visit.dropping_if_faulty(notice):
        screen, place = await _screen(visit, notice, table, with_tip), visit.place(notice.thread_id)
        if is_sheet and shown.message_id is not None and shown.deal == notice.details["deal"]:
            try:
                await visit.wire.edit(place, shown.message_id, screen)
            except CallFailed as error:
                if error.failure in (Failure.MESSAGE_GONE, Failure.REJECTED):
                    shown.lose_message()
                    return True
                if error.failure is not Failure.UNCHANGED:
                    raise
            shown.lose_message()
        else:
            await visit.wire.post(place, screen, silent=is_sheet)
        if is_sheet:
            shown.tipped, shown.behind_since = shown.tipped or with_tip, to_millis(notice.due_at)
        visit.done_with(notice)
    return True


async def _screen(visit: Visit, notice: Notice, table: Table, with_tip: bool) -> Screen:
    words = words_in(visit.language(table))
    if sitter := notice.player_id and table.sitter(notice.player_id):
        if notice.kind is NoticeKind.REMINDER:
            return calls.reminder(words, table.id, sitter.player, notice.expires_at)
        return calls.seat_kept(words, table.id, sitter.player, sitter.seat)
    async with visit.workshop.autocommit() as work:
        if notice.kind is NoticeKind.ENDING:
            return sheet.final_sheet(words, await viewing.final_view(work, table, work.now))
        view = await viewing.sheet_view(work, table, notice.details["deal"], work.now)
    return (
        sheet.deal_sheet(words, view, view.deal, with_tip=with_tip)
        if view.deal
        else lobby.opening(words, view)
    )
