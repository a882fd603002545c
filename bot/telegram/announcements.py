"""Sending a table's notices: its sheets and its ending."""

from collections.abc import Iterator
from functools import partial

from bot.match.table import Table
from bot.screens import lobby, sheet
from bot.screens.daily import attempt
from bot.screens.daily.results import of_day as results_screen
from bot.screens.screen import Screen
from bot.screens.words import words_in
from bot.services import viewing
from bot.services.daily import results
from bot.storage.notices import Notice, NoticeKind
from bot.telegram.budget import Rank, Want
from bot.telegram.failures import CallFailed, Failure
from bot.telegram.memory import Shown, to_millis
from bot.telegram.visit import Visit

_SLOW_TURNS_FOR_A_TIP = 3


def wants(visit: Visit, notice: Notice, table: Table, shown: Shown) -> Iterator[Want]:
    """`shown` is the message that a sheet takes over."""
    if table.unreachable_since and not table.ending and table.chat_id == notice.chat_id:
        return
    if _is_news_to(table, notice):
        return  # Committed after the table was read, which has woken the chat for another round.
    # The end of a day is nothing to wake anyone for.
    is_quiet = notice.kind is NoticeKind.ENDING and table.is_cut_short
    if is_quiet or notice.player_id is not None or not visit.strays.allow(notice.name):
        visit.done_with(notice)
        return
    yield Want(Rank.SHEET, to_millis(notice.due_at), partial(_send, visit, notice, table, shown))


def _is_news_to(table: Table, notice: Notice) -> bool:
    if notice.kind is NoticeKind.ENDING:
        return table.ending is None
    if notice.kind is NoticeKind.SHEET:
        has_result = table.deal is not None and table.deal.result is not None
        return bool(notice.details["deal"] >= table.deal_number + has_result)
    return False


async def _send(visit: Visit, notice: Notice, table: Table, shown: Shown) -> bool:
    is_sheet = notice.kind is NoticeKind.SHEET
    with_tip = is_sheet and not shown.tipped and shown.slow_turns >= _SLOW_TURNS_FOR_A_TIP
    with visit.dropping_if_faulty(notice):
        screen = visit.numbered(table, await _screen(visit, notice, table, with_tip))
        place = visit.place(notice.thread_id)
        if is_sheet and shown.message_id is not None and shown.deal == notice.details["deal"]:
            try:
                await visit.wire.edit(place, shown.message_id, screen)
            except CallFailed as error:
                if error.failure in (Failure.MESSAGE_GONE, Failure.REJECTED):
                    shown.lose_message()
                    return True
                if error.failure is not Failure.UNCHANGED:
                    raise
            visit.memory.note_sheet(shown.message_id)
            shown.lose_message()
        else:
            with visit.strays.counting(notice.name):
                await visit.wire.post(place, screen, silent=is_sheet)
            visit.note_sent(place, screen)
        if is_sheet:
            shown.tipped, shown.behind_since = shown.tipped or with_tip, to_millis(notice.due_at)
        visit.done_with(notice)
    return True


async def _screen(visit: Visit, notice: Notice, table: Table, with_tip: bool) -> Screen:
    words = words_in(visit.language(table))
    async with visit.workshop.autocommit() as work:
        if notice.kind is NoticeKind.ENDING and table.daily_id is not None:
            return results_screen(words, await results.of_day(work, table.sitters[0].player, table.daily_id))
        if notice.kind is NoticeKind.ENDING:
            return sheet.final_sheet(words, await viewing.final_view(work, table, work.now))
        view = await viewing.sheet_view(work, table, notice.details["deal"], work.now)
    if view.deal:
        return sheet.deal_sheet(words, view, view.deal, with_tip=with_tip)
    return attempt.opening(words, view, view.day) if view.day else lobby.opening(words, view)
