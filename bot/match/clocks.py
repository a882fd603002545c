"""Whom a table waits for, and until when."""

from datetime import datetime, timedelta
from typing import NamedTuple

from bot.match import attendance, game, timing
from bot.match.table import Sitter, Table
from bot.rules import PRIVATE_PHASES, Action, Deal, Move, Phase
from bot.views.table import chosen_move


class ClockStart(NamedTuple):
    """A player has been shown their question. It has no effect if that has been answered meanwhile."""

    match_id: int
    player_id: int
    question: int
    seen_at: datetime
    due_at: datetime | None


def show_question(table: Table, sitter: Sitter, now: datetime) -> ClockStart:
    """How any front end says that a seat has seen its question. Only the first sight starts the clock.

    One that has not locked the table stores the result instead.
    """
    if sitter.seen_question != table.question or sitter.seen_at is None:
        sitter.seen_question, sitter.seen_at = table.question, now
        attendance.note_late_questions(table)
    alarms = (alarm(table, sitter, now) for alarm in (first_alarm, deadline, given_up_at))
    due_at = min(filter(None, alarms), default=None)
    return ClockStart(table.id, sitter.player.id, table.question, sitter.seen_at, due_at)


def show_reminder(table: Table, now: datetime, player_id: int, question: int) -> None:
    """How any front end says that a reminder with its deadline has been shown. No turn runs out before."""
    sitter = table.sitter(player_id)
    if sitter is None or question != table.question or sitter.reminded_question != question:
        return
    if sitter.warned_at is None and (runs_out := _end_of_allowance(table, sitter, now)):
        sitter.warned_at = now
        attendance.note_delay(table, runs_out, now)


def must_decide(table: Table, sitter: Sitter) -> bool:
    """Whether the table waits for this person, rather than for a move that will be made for them."""
    return (
        sitter.present
        and sitter.seat in game.waiting_seats(table)
        and table.unreachable_since is None
        and table.pause is None
        and standing_order(table, sitter) is None
    )


def allowance(table: Table, sitter: Sitter) -> timedelta | None:
    """How long the person has for their present question."""
    if is_asked_privately(table, sitter):
        # Waiting for one person in particular would tell the table who is asked.
        return (
            None if all(attendance.is_unheard(table, other) for other in table.present) else timing.QUESTION
        )
    if attendance.is_unheard(table, sitter):
        return None
    return timedelta(seconds=table.setup.turn_seconds) or None


def deadline(table: Table, sitter: Sitter, now: datetime) -> datetime | None:
    """When a computer answers for the person. A question that they have not seen is taken as seen now."""
    runs_out = _end_of_allowance(table, sitter, now)
    if runs_out is None or sitter.reminded_question != table.question:
        return runs_out
    return max(runs_out, (sitter.warned_at or now) + timing.LEAST_WARNING)


def _end_of_allowance(table: Table, sitter: Sitter, now: datetime) -> datetime | None:
    span = allowance(table, sitter)
    seen_at = sitter.seen_at if sitter.seen_question == table.question else None
    if seen_at is None and standing_order(table, sitter):
        # They are never asked, and a clock that stood still on the board would show that they have no choice.
        seen_at = table.asked_at
    since = seen_at or now
    if sitter.excused_until is not None and not is_asked_privately(table, sitter):
        since = max(since, sitter.excused_until)
    return end_of_wait(table, since, span, now) if span else None


def first_alarm(table: Table, sitter: Sitter, now: datetime) -> datetime | None:
    """When the clock first needs attention: for the reminder, if there is to be one."""
    span, runs_out = allowance(table, sitter), deadline(table, sitter, now)
    if span is None or runs_out is None:
        # Nobody is kept waiting at a table against computers in private.
        if table.private or sitter.reminded_question == table.question or is_asked_privately(table, sitter):
            return None
        return end_of_wait(table, sitter.seen_at or now, timing.REMINDER_WITH_NO_CLOCK, now)
    if is_asked_privately(table, sitter):
        return runs_out
    if sitter.reminded_question == table.question:
        return runs_out if sitter.warned_at else None
    return runs_out - timing.reminder_lead(span)


def given_up_at(table: Table, sitter: Sitter, now: datetime) -> datetime | None:
    """When the table pauses, if an outage has stopped the person's clock and they give no sign."""
    has_clock = table.setup.turn_seconds or is_asked_privately(table, sitter)
    if not has_clock or allowance(table, sitter) is not None:
        return None
    since = max(filter(None, (sitter.seen_at or now, table.interrupted_at)))
    return end_of_wait(table, since, timing.WAIT_FOR_THE_UNHEARD, now)


def idle_until(table: Table, now: datetime) -> datetime:
    """When a table at which nothing moves is put away."""
    life = timing.PRIVATE_IDLE_LIFE if table.private else timing.IDLE_LIFE
    return end_of_wait(table, table.asked_at, life, now)


def is_asked_privately(table: Table, sitter: Sitter) -> bool:
    """Bella is not such a question: it is part of a turn, since a clock of its own would show."""
    deal = table.deal
    return deal is not None and deal.phase in PRIVATE_PHASES and sitter.seat in deal.waiting


def end_of_wait(table: Table, since: datetime, span: timedelta, now: datetime) -> datetime:
    """The end of a wait for people. Downtime starts a short wait afresh, and stretches a long one."""
    return max(since + span, (table.up_since or now) + min(span, timing.GRACE_AFTER_DOWNTIME))


def in_last_trick(deal: Deal) -> bool:
    return len(deal.tricks) == deal.options.mode.tricks - 1


def standing_order(table: Table, sitter: Sitter) -> Move | None:
    """The move that is made for a person without asking."""
    deal, preferences = table.deal, sitter.player.preferences
    assert deal is not None
    if deal.phase is Phase.RUNS and preferences.always_declare:
        return Move(sitter.seat, Action.DECLARE)
    if sitter.chosen_card is not None and (
        move := chosen_move(sitter.chosen_card, deal.legal_moves(sitter.seat))
    ):
        return move
    if deal.phase is Phase.PLAY and (preferences.auto_play or in_last_trick(deal)):
        legal = deal.legal_moves(sitter.seat)
        return legal[0] if len(legal) == 1 else None
    return None
