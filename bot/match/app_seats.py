"""A seat that is played from the app. Its panel is left alone for as long as the app's heartbeat lasts."""

from datetime import datetime

from bot.match import clocks, timing
from bot.match.caller import Caller
from bot.match.table import Sitter, Table


def hold(sitter: Sitter, until: datetime) -> None:
    sitter.app_until, sitter.on_keyboard = until, False


def follow_owner(sitter: Sitter, caller: Caller) -> None:
    """The seat is where its owner last played, even with the app still open on another screen."""
    if caller.chat is None:
        sitter.on_keyboard = False
    elif sitter.app_until is not None:
        sitter.app_until, sitter.on_keyboard = None, True


def hand_over(table: Table, sitter: Sitter, now: datetime) -> None:
    """The panel takes over. If little of a turn is left, it starts again once the panel has shown it."""
    if sitter.app_until is None:
        return
    sitter.app_until = None
    if not clocks.must_decide(table, sitter) or sitter.seen_question != table.question:
        return
    # A private question has no reminder, and so never starts again: its length would point to an app.
    if sitter.reminded_question == table.question and not _has_stalled(table, sitter, now):
        sitter.seen_question = sitter.reminded_question = sitter.warned_at = None
    else:
        sitter.panel_wanted_at = now


def may_have_gone(sitter: Sitter, moment: datetime) -> bool:
    """The seat is the app's, which has given no heartbeat since that moment."""
    return sitter.app_until is not None and sitter.app_until - timing.APP_LEASE < moment


def _has_stalled(table: Table, sitter: Sitter, now: datetime) -> bool:
    """Or closing and opening the app would hold the table up for ever."""
    span = clocks.allowance(table, sitter)
    since = max(table.asked_at, sitter.excused_until or table.asked_at)
    return span is not None and now > clocks.end_of_wait(table, since, span + 2 * timing.APP_LEASE, now)
