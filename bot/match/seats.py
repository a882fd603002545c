"""Giving up a seat, taking it back, and taking over someone else's."""

from datetime import datetime

from bot.match import attendance, game, pauses, timing, waiting
from bot.match.table import Sitter, Table
from bot.views.people import Player
from bot.views.refusals import Refusal, Refused
from bot.views.table import Presence, SetupPage


def give_up(table: Table, sitter: Sitter, now: datetime) -> None:
    if table.private:
        game.call_off(table, now, sitter.player.id)
    elif table.deal is None:
        was_full = not table.open_seats
        sitter.presence, sitter.private_chat_id, sitter.alert_chat_id = Presence.GONE, None, None
        if table.opener_id == sitter.player.id:
            table.opener_id = None
        table.pairing = None
        if table.page is SetupPage.PARTNERS:
            table.page = SetupPage.MAIN
        if was_full:
            waiting.offer_open_seats(table, now)
    else:
        was_last = table.present == [sitter]
        attendance.note_absence(sitter)
        sitter.presence = Presence.LEFT
        sitter.vote = sitter.voted_at = sitter.bella_card = sitter.chosen_card = sitter.app_until = None
        if was_last:
            game.ask_anew(table, now)


def welcome_back(table: Table, sitter: Sitter, now: datetime) -> None:
    """A clock that has begun runs on, or leaving and returning would stall the table."""
    sitter.strikes = 0
    if not sitter.present:
        if not table.present:
            game.ask_anew(table, now)
        sitter.presence, sitter.changed_at = Presence.PRESENT, now
        if table.pause is not None:
            pauses.mark_ready(table, sitter)


def note_miss(sitter: Sitter) -> None:
    """A second miss counts only if someone has played since the first: the room may be empty."""
    attendance.note_absence(sitter)
    sitter.strikes += not sitter.silent
    sitter.silent = True
    if sitter.strikes >= timing.STRIKES_TO_LOSE_SEAT:
        sitter.presence = Presence.AWAY


def take_back(table: Table, sitter: Sitter, now: datetime) -> None:
    game.require_started(table)
    if sitter.present:
        raise Refused(Refusal.ALREADY_SEATED)
    welcome_back(table, sitter, now)


def take_over(table: Table, player: Player, seat: int, now: datetime) -> Sitter:
    """From a computer, or from someone who has left. Nobody who has seen one hand gets another."""
    game.require_started(table)
    holder, sitter = table.at_seat(seat), table.sitter(player.id)
    if seat not in range(table.mode.seats) or (holder is not None and holder.presence is not Presence.LEFT):
        raise Refused(Refusal.SEAT_TAKEN)
    if holder is None and (table.private or not table.setup.latecomers):
        raise Refused(Refusal.NO_LATECOMERS)
    first = waiting.first_in_line(table, holder, now) if holder else []
    if first and player.id not in (one.id for one in first):
        raise Refused(Refusal.STILL_QUEUED if table.waiter(player.id) else Refusal.SEATS_HELD)
    if sitter is None:
        table.sitters.append(sitter := Sitter(player, seat, Presence.GONE, took_over=True))
    elif sitter.seat != seat:
        raise Refused(Refusal.PLAYED_OTHER_SEAT)
    if holder is not None:
        holder.presence, holder.changed_at = Presence.GONE, now
        holder.private_chat_id = holder.alert_chat_id = None
    welcome_back(table, sitter, now)
    return sitter


def seat_for_latecomer(table: Table) -> int:
    """A computer's, on the side with the fewest people."""
    if not table.free_seats:
        raise Refused(Refusal.SEAT_TAKEN)
    sides = [table.mode.side_of(sitter.seat) for sitter in table.seated]
    return min(table.free_seats, key=lambda seat: sides.count(table.mode.side_of(seat)))


def note_departures(table: Table, now: datetime) -> None:
    """The verdict goes by who left first."""
    for sitter in table.sitters:
        sitter.left_at = None if sitter.present or table.deal is None else sitter.left_at or now
