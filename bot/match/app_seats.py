"""A seat that is played from the app. Its panel is left alone for as long as the app's heartbeat lasts."""

from datetime import datetime

from bot.match import clocks, timing
from bot.match.table import Sitter, Table


def hand_over(table: Table, sitter: Sitter, now: datetime) -> None:
    """The panel takes over. It has to show an open question anew, and the clock starts again from that."""
    if sitter.app_until is None:
        return
    sitter.app_until = None
    if clocks.must_decide(table, sitter) and not _has_stalled(table, sitter, now):
        sitter.seen_question = sitter.reminded_question = sitter.warned_at = None


def may_have_gone(sitter: Sitter, moment: datetime) -> bool:
    """The seat is the app's, which has given no heartbeat since that moment."""
    return sitter.app_until is not None and sitter.app_until - timing.APP_LEASE < moment


def _has_stalled(table: Table, sitter: Sitter, now: datetime) -> bool:
    """Or closing and opening the app would hold the table up for ever."""
    span = clocks.allowance(table, sitter)
    since = max(table.asked_at, sitter.excused_until or table.asked_at)
    return span is not None and now > clocks.end_of_wait(table, since, 2 * span, now)
