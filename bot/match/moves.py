"""A person's move."""

from datetime import datetime
from typing import NamedTuple

from bot.match import attendance, game, pauses, putting_away, seats, timing, views
from bot.match.table import Sitter, Table
from bot.rules import PRIVATE_PHASES, IllegalMove, Move, Reason
from bot.views.refusals import Refusal, Refused
from bot.views.table import Author, Decision, step_of


class Decided(NamedTuple):
    move: Move
    language: str
    asks_bella: bool = False
    """The card waits for the answer about bella."""


def decide(table: Table, sitter: Sitter, decision: Decision, now: datetime) -> Decided:
    """Makes the move if that very decision is open to the person. Otherwise the game stays as it was."""
    move = decision.move._replace(seat=sitter.seat)
    reason = _refusal(table, decision, move)
    if table.pause is not None and reason is not Refusal.PAUSED:
        reason = _tap_in_a_pause(table, sitter, reason, now)
    if reason:
        is_behind = reason is Refusal.STALE or (
            reason is Refusal.ALREADY_PLAYED and now >= table.asked_at + timing.TIME_TO_CATCH_UP
        )
        if is_behind and not sitter.is_in_app(now):
            sitter.panel_wanted_at = now
        raise Refused(reason, views.panel_view(table, sitter, now))
    seats.welcome_back(table, sitter, now)
    language = sitter.player.language_at(table.setup)
    if not decision.bella_answered and _could_be_bella(table, move):
        if not sitter.player.preferences.always_declare:
            sitter.bella_card = move.card
            return Decided(move, language, asks_bella=True)
        move = move._replace(bella=True)
    make_own(table, sitter, move, now)
    return Decided(move, language)


def choose(table: Table, sitter: Sitter, decision: Decision, now: datetime) -> None:
    """Picks the seat's next card ahead of its turn. Whether it is legal shows when the turn comes."""
    move = decision.move._replace(seat=sitter.seat)
    reason = _refusal(table, decision, move)
    if table.pause is not None:
        reason = Refusal.ALREADY_PAUSED
    elif reason is Reason.NOT_YOUR_TURN and table.deal is not None:
        reason = None if move.card in table.deal.hands[sitter.seat] else Reason.NOT_IN_HAND
    if reason:
        raise Refused(reason, views.panel_view(table, sitter, now))
    seats.welcome_back(table, sitter, now)
    sitter.chosen_card = move.card


def make_own(table: Table, sitter: Sitter, move: Move, now: datetime) -> None:
    attendance.note_own_move(table, sitter)
    putting_away.forget_calls(table)
    game.make_move(table, move, Author.PERSON, now)


def _tap_in_a_pause(
    table: Table, sitter: Sitter, reason: Refusal | Reason | None, now: datetime
) -> Refusal | Reason | None:
    """Any card says that its owner is back, but only a real move cuts their own break short."""
    if table.put_away:
        return Refusal.PUT_AWAY
    is_gathering = pauses.is_gathering(table)
    if is_gathering or (reason is None and table.paused_by == sitter.player.id):
        seats.welcome_back(table, sitter, now)
        pauses.get_ready(table, sitter, now)
    if table.pause is None:
        return reason
    return Refusal.GATHERING if is_gathering else Refusal.ON_A_BREAK


def _refusal(table: Table, decision: Decision, move: Move) -> Refusal | Reason | None:
    deal = table.deal
    if deal is None:
        return Refusal.NOT_STARTED
    if table.unreachable_since is not None:
        return Refusal.PAUSED
    if decision.deal != table.deal_number:
        return Refusal.STALE
    step = step_of(move, deal.moves)
    if decision.step != step:
        return Refusal.ALREADY_PLAYED if decision.step == step - 1 else Refusal.STALE
    if (table.cover or deal.phase) in PRIVATE_PHASES and move.seat not in game.waiting_seats(table):
        # The same words whichever question is open, and whether or not anyone is really asked.
        return Reason.QUESTION_OPEN if move.card is not None else Reason.NOT_ASKED
    try:
        deal.apply(move)
    except IllegalMove as error:
        return error.reason
    return None


def _could_be_bella(table: Table, move: Move) -> bool:
    assert table.deal is not None
    return move.card is not None and move._replace(bella=True) in table.deal.legal_moves(move.seat)
