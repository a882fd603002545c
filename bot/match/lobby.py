"""A table before its first deal: taking seats, choosing options, starting and closing."""

from collections.abc import Mapping
from datetime import datetime

from bot.match import game, timing, waiting
from bot.match.table import Sitter, Table
from bot.rules import Malformed
from bot.views.people import Player
from bot.views.refusals import Refusal, Refused
from bot.views.table import Ending, Presence


def require_lobby(table: Table) -> None:
    if table.deal is not None:
        raise Refused(Refusal.ALREADY_STARTED)


def sit(table: Table, player: Player, side: int | None, owners: Mapping[int, int], now: datetime) -> Sitter:
    """On the other side if the one asked for is full. `owners` has each seat's player in the match before."""
    waiting.require_seat_for(table, player.id)
    owners = {hold.seat: hold.player.id for hold in table.holds if hold.seat is not None} or owners

    def unsuitability(seat: int) -> tuple[bool, bool, bool]:
        other_side = side is not None and table.mode.side_of(seat) != side
        return other_side, owners.get(seat) != player.id, seat in owners

    seat, sitter = min(table.free_seats, key=unsuitability), table.sitter(player.id)
    if sitter is None:
        table.sitters.append(sitter := Sitter(player, seat))
    sitter.seat, sitter.presence = seat, Presence.PRESENT
    waiting.remove(table, player.id)
    waiting.move_holds_aside(table)
    game.ask_anew(table, now)
    return sitter


def change_side(table: Table, sitter: Sitter, side: int | None) -> None:
    if side is None or side == table.mode.side_of(sitter.seat):
        raise Refused(Refusal.ALREADY_SEATED)
    free = [seat for seat in table.free_seats if table.mode.side_of(seat) == side]
    if not free:
        raise Refused(Refusal.SIDE_FULL)
    sitter.seat = min(free, key=lambda seat: seat not in table.open_seats)
    waiting.move_holds_aside(table)


def choose_option(table: Table, key: str, value: object, now: datetime) -> None:
    try:
        setup = table.setup.changed(key, value)
    except Malformed:
        raise Refused(Refusal.STALE) from None
    if len(table.seated) + len(table.holds) > setup.options.mode.seats:
        raise Refused(Refusal.TOO_MANY_SEATED)
    if setup.options.mode is not table.mode:
        table.pairing = None
    was_full, table.setup = not table.open_seats, setup
    table.version += 1
    for sitter in table.seated:
        if sitter.seat >= table.mode.seats:
            sitter.seat = table.free_seats[0]
    waiting.move_holds_aside(table)
    if was_full:
        waiting.offer_open_seats(table, now)
    game.ask_anew(table, now)


def require_no_holds(table: Table) -> None:
    if table.holds:
        raise Refused(Refusal.WAITING_FOR_OWNERS)


def require_start_by_anyone(table: Table, now: datetime) -> None:
    if table.free_seats and now < table.created_at + timing.START_BY_ANYONE:
        raise Refused(Refusal.TOO_EARLY_TO_START)


def close(table: Table, player_id: int, now: datetime) -> None:
    """Its opener may, and so may anyone once nobody else seems to want it."""
    people = [sitter.player for sitter in table.seated] + [hold.player for hold in table.holds]
    others_wait = any(person.id != player_id for person in people)
    opener_is_near = table.opener_id is not None and now < table.asked_at + timing.START_BY_ANYONE
    if (others_wait or opener_is_near) and player_id != table.opener_id:
        raise Refused(Refusal.OPENER_ONLY)
    game.end(table, Ending.CANCELLED, now, player_id)


def stop_hosting(table: Table, now: datetime) -> None:
    """Whoever opened the lobby walks away without having sat down."""
    if table.seated or table.holds:
        table.opener_id = None
    else:
        game.call_off(table, now, table.opener_id)
