"""Who is known to be at the table. No clock runs for someone who may have left during an outage."""

from datetime import datetime

from bot.match import timing
from bot.match.table import Sitter, Table
from bot.views.table import Presence


def hear(table: Table, sitter: Sitter, now: datetime) -> None:
    """How any front end says, after an act of theirs, that a person is there."""
    if table.deal is None or not sitter.present:
        return
    is_excused = sitter.excused_until is not None and now < sitter.excused_until
    had_no_clock = is_unheard(table, sitter)
    if had_no_clock or is_excused or sitter.heard_at is None:
        sitter.heard_at = now
    if is_excused:
        sitter.excused_until = None
    if (had_no_clock or is_excused) and sitter.seen_question == table.question:
        sitter.seen_at, sitter.reminded_question, sitter.warned_at = now, None, None
    for other in table.sitters:
        other.silent = False


def is_unheard(table: Table, sitter: Sitter) -> bool:
    """They have given no sign of life since a long outage."""
    if table.started_at is None:
        return False
    heard_at, back_since = sitter.heard_at or table.started_at, table.back_since
    # The first taps to arrive after an outage may have been made hours ago.
    if back_since is not None and table.started_at < back_since and heard_at < back_since + timing.BACKLOG:
        return True
    return table.interrupted_at is not None and heard_at < table.interrupted_at


def note_delay(table: Table, due_at: datetime, shown_at: datetime) -> None:
    """A message that took this long to get out means an outage, although the bot could hear."""
    if shown_at > due_at + timing.LONG_OUTAGE:
        table.interrupted_at = max(table.interrupted_at or shown_at, shown_at)


def note_late_questions(table: Table) -> None:
    for sitter in table.present:
        # A clock that restarted when its owner was heard is no late question.
        if sitter.seen_question == table.question and sitter.seen_at and sitter.seen_at != sitter.heard_at:
            note_delay(table, table.asked_at, sitter.seen_at)


def note_absence(sitter: Sitter) -> None:
    """Taking a seat in a lobby is not yet playing."""
    if sitter.heard_at is None:
        sitter.no_show = True


def forgive_silence(table: Table) -> None:
    """Turns that were missed in an empty room kept nobody waiting, so they cost nothing."""
    for sitter in table.seated:
        if sitter.silent and sitter.presence is not Presence.LEFT:
            sitter.strikes, sitter.presence = 0, Presence.PRESENT


def note_own_move(table: Table, sitter: Sitter) -> None:
    """Someone who comes later than this could pick the matches that a computer is winning for them."""
    if sitter.changed_at is None or table.deal_number == 1:
        sitter.no_show = False
