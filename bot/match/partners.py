"""Making pairs at a full table: by lot, by rating, or by swapping two people."""

import hmac
from collections.abc import Mapping
from datetime import datetime

from bot.match import game, lobby
from bot.match.table import Sitter, Table
from bot.views.evening import Pairing
from bot.views.refusals import Refusal, Refused
from bot.views.table import SetupPage

_SWAPS = ((2, 2), (2, 1), (2, 3))
"""Between them, these give seat 0 each of its three partners."""


def require_full_pairs(table: Table, arrangement: int) -> None:
    """`arrangement` is the one that the tapped button showed, so that a double tap changes seats once."""
    lobby.require_lobby(table)
    if table.free_seats or table.mode.sides == table.mode.seats or arrangement != table.question:
        raise Refused(Refusal.STALE)


def draw_lots(table: Table, now: datetime) -> None:
    lot = int.from_bytes(hmac.digest(table.seed, f"partners:{table.question}".encode(), "sha256"))
    _change(table, _SWAPS[lot % len(_SWAPS)], Pairing.LOT, now)


def balance(table: Table, ratings: Mapping[int, float], now: datetime) -> None:
    """Makes the pairs whose sums of ratings are closest. Of equals, the present ones stay."""
    by_seat = [ratings[_at(table, seat).player.id] for seat in range(table.mode.seats)]

    def gap(seats: tuple[int, int]) -> float:
        return abs(2 * (by_seat[0] + by_seat[seats[1]]) - sum(by_seat))

    _change(table, min(_SWAPS, key=gap), Pairing.RATING, now)


def swap(table: Table, first: int, second: int, now: datetime) -> None:
    if not {first, second} <= set(range(table.mode.seats)):
        raise Refused(Refusal.STALE)
    _change(table, (first, second), None, now)


def _change(table: Table, seats: tuple[int, int], pairing: Pairing | None, now: datetime) -> None:
    first, second = (_at(table, seat) for seat in seats)
    first.seat, second.seat = second.seat, first.seat
    table.pairing, table.page = pairing, SetupPage.MAIN
    game.ask_anew(table, now)


def _at(table: Table, seat: int) -> Sitter:
    sitter = table.at_seat(seat)
    assert sitter is not None
    return sitter
