"""A table before its first deal: taking seats, choosing options, starting and closing."""

from collections.abc import Mapping
from datetime import datetime

from bot.match import game, timing
from bot.match.table import Sitter, Table
from bot.rules import Malformed
from bot.views.people import Player
from bot.views.refusals import Refusal, Refused
from bot.views.table import Ending, Presence


def require_lobby(table: Table) -> None:
    if table.deal is not None:
        raise Refused(Refusal.ALREADY_STARTED)


def require_room(table: Table) -> None:
    if not table.free_seats:
        raise Refused(Refusal.TABLE_FULL)


def sit(table: Table, player: Player, side: int | None, owners: Mapping[int, int], now: datetime) -> Sitter:
    """On the other side if the one asked for is full. `owners` has each seat's player in the match before."""
    require_room(table)

    def unsuitability(seat: int) -> tuple[bool, bool, bool]:
        other_side = side is not None and table.mode.side_of(seat) != side
        return other_side, owners.get(seat) != player.id, seat in owners

    seat, sitter = min(table.free_seats, key=unsuitability), table.sitter(player.id)
    if sitter is None:
        table.sitters.append(sitter := Sitter(player, seat))
    sitter.seat, sitter.presence = seat, Presence.PRESENT
    game.ask_anew(table, now)
    return sitter


def change_side(table: Table, sitter: Sitter, side: int | None) -> None:
    if side is None or side == table.mode.side_of(sitter.seat):
        raise Refused(Refusal.ALREADY_SEATED)
    free = [seat for seat in table.free_seats if table.mode.side_of(seat) == side]
    if not free:
        raise Refused(Refusal.SIDE_FULL)
    sitter.seat = free[0]


def choose_option(table: Table, key: str, value: object, now: datetime) -> None:
    try:
        setup = table.setup.changed(key, value)
    except Malformed:
        raise Refused(Refusal.STALE) from None
    if len(table.seated) > setup.options.mode.seats:
        raise Refused(Refusal.TOO_MANY_SEATED)
    table.setup = setup
    table.version += 1
    for sitter in table.seated:
        if sitter.seat >= table.mode.seats:
            sitter.seat = table.free_seats[0]
    game.ask_anew(table, now)


def require_start_by_anyone(table: Table, now: datetime) -> None:
    if table.free_seats and now < table.created_at + timing.START_BY_ANYONE:
        raise Refused(Refusal.TOO_EARLY_TO_START)


def close(table: Table, player_id: int, now: datetime) -> None:
    """Its opener may, and so may anyone once nobody else seems to want it."""
    others_wait = any(sitter.player.id != player_id for sitter in table.seated)
    opener_is_near = table.opener_id is not None and now < table.asked_at + timing.START_BY_ANYONE
    if (others_wait or opener_is_near) and player_id != table.opener_id:
        raise Refused(Refusal.OPENER_ONLY)
    game.end(table, Ending.CANCELLED, now, player_id)


def stop_hosting(table: Table, now: datetime) -> None:
    """Whoever opened the lobby walks away without having sat down."""
    if table.seated:
        table.opener_id = None
    else:
        game.call_off(table, now, table.opener_id)
