"""A topic's queue, and the seats that a lobby holds for their owners."""

from datetime import datetime, timedelta

from bot.match import clocks, timing
from bot.match.table import Sitter, Table, Waiter
from bot.views.people import Player
from bot.views.refusals import Refusal, Refused
from bot.views.table import Presence

_TICK = timedelta(microseconds=1)


def enqueue(table: Table, player: Player, now: datetime) -> None:
    """Someone who waits already keeps their place."""
    if table.waiter(player.id) is None:
        # Strictly after the last, even within one transaction or after the clock has stepped back.
        after_last = [waiter.queued_at + _TICK for waiter in table.waiters if waiter.queued_at]
        table.waiters.append(Waiter(player, max([now, *after_last])))


def hold(table: Table, waiter: Waiter, seat: int, now: datetime) -> None:
    remove(table, waiter.player.id)
    table.waiters.append(waiter._replace(seat=seat, held_at=now))


def withdraw(table: Table, player_id: int, now: datetime) -> None:
    """The person no longer waits. A seat that was held for them goes to the next."""
    was_full = not table.open_seats
    remove(table, player_id)
    if was_full:
        offer_open_seats(table, now)


def offer_open_seats(table: Table, now: datetime) -> None:
    if table.deal is not None:
        return
    for seat, waiter in zip(table.open_seats, table.queue, strict=False):
        hold(table, waiter, seat, now)
        # Only a new message notifies those whom it mentions.
        table.board_wanted_at, table.board_wanted_by = now, None


def held_until(table: Table, waiter: Waiter, now: datetime) -> datetime:
    assert waiter.held_at is not None
    return clocks.end_of_wait(table, waiter.held_at, timing.HOLD, now)


def expected(table: Table) -> set[int]:
    """The players who have a seat that they have not given up, or for whom one is held."""
    sitters = (sitter for sitter in table.seated if sitter.presence is not Presence.LEFT)
    return {sitter.player.id for sitter in sitters} | {hold.player.id for hold in table.holds}


def require_seat_for(table: Table, player_id: int | None) -> None:
    if not table.free_seats:
        raise Refused(Refusal.TABLE_FULL)
    waiter = None if player_id is None else table.waiter(player_id)
    if not table.open_seats and (waiter is None or waiter.seat is None):
        raise Refused(Refusal.SEATS_HELD if waiter is None else Refusal.STILL_QUEUED)


def first_in_line(table: Table, leaver: Sitter, now: datetime) -> list[Player]:
    """For a while, a seat that was given up in mid-match is for them alone, one for each such seat."""
    if now >= (leaver.left_at or now) + timing.HOLD:
        return []
    strangers = [waiter.player for waiter in table.queue if table.sitter(waiter.player.id) is None]
    return strangers[: sum(sitter.presence is Presence.LEFT for sitter in table.seated)]


def move_holds_aside(table: Table) -> None:
    """A hold is good for a seat at the table, so it gives way to someone who picks that very one."""
    for waiter in table.holds:
        if waiter.seat not in table.free_seats:
            table.waiters[table.waiters.index(waiter)] = waiter._replace(seat=table.open_seats[0])


def tidy(table: Table) -> None:
    """Whoever sits no longer waits, and a closed lobby gives the queue its people back."""
    for sitter in table.present if table.waiters and table.is_live else ():
        remove(table, sitter.player.id)
    for waiter in table.holds if table.ending else ():
        remove(table, waiter.player.id)
        if waiter.queued_at is not None:
            table.waiters.append(Waiter(waiter.player, waiter.queued_at))


def remove(table: Table, player_id: int) -> None:
    table.waiters = [waiter for waiter in table.waiters if waiter.player.id != player_id]
