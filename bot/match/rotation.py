"""Who keeps a seat at a rematch, and who makes room for the queue."""

import hmac
from collections.abc import Collection
from datetime import datetime

from bot.match import final, outlook, waiting
from bot.match.table import Sitter, Table, Waiter
from bot.views.people import Rotation


def hold_seats(lobby: Table, before: Table, now: datetime, elsewhere: Collection[int] = ()) -> None:
    """`elsewhere` are the players who have a place at another table by now."""
    owners = _owners(before, elsewhere)
    for sitter in owners:
        # An earlier lobby for this rematch may have queued them, and then been closed.
        waiting.remove(lobby, sitter.player.id)
    lacking = len(owners) + len(lobby.queue) - lobby.mode.seats
    leaving = _first_to_leave(before, owners)[: max(0, lacking)]
    for sitter in owners:
        if sitter in leaving:
            waiting.enqueue(lobby, sitter.player, now)
        else:
            _hold_for(lobby, sitter, now)
    waiting.offer_open_seats(lobby, now)


def hold_old_seats(lobby: Table, before: Table, now: datetime, placed: Collection[int]) -> None:
    """With nobody in the queue, in a lobby where some may sit already."""
    for sitter in _owners(before, placed):
        _hold_for(lobby, sitter, now)


def streak_after(before: Table, player_id: int) -> int:
    """How many whole matches in a row a person has played when they sit down for its rematch."""
    earlier = before.sitter(player_id)
    return earlier.streak + 1 if earlier and earlier.present and not earlier.took_over else 0


def _owners(match: Table, placed: Collection[int]) -> list[Sitter]:
    return [s for s in match.present if s.player.id not in placed and s.player.telegram_id is not None]


def _hold_for(lobby: Table, owner: Sitter, now: datetime) -> None:
    if lobby.open_seats:
        seat = owner.seat if owner.seat in lobby.open_seats else lobby.open_seats[0]
        waiting.hold(lobby, Waiter(owner.player, None), seat, now)


def _first_to_leave(match: Table, owners: list[Sitter]) -> list[Sitter]:
    """Those who may have to. With no winner nobody has lost, so then they take turns."""
    assert match.ending is not None and match.ended_at is not None
    if match.setup.rotation is Rotation.SAME:
        return []
    winner = final.tell(outlook.as_ended(match, match.ending, match.ended_at, match.ended_by)).winner
    only_losers = match.setup.rotation is Rotation.LOSERS and winner is not None

    def claim_to_stay(sitter: Sitter) -> tuple[bool, tuple[int, ...], bytes]:
        side = match.mode.side_of(sitter.seat)
        by_result = (side == winner, match.totals[side])
        by_rule = (*by_result, -sitter.streak) if only_losers else (-sitter.streak, *by_result)
        return sitter.took_over, by_rule, hmac.digest(match.seed, f"stay:{sitter.seat}".encode(), "sha256")

    liable = (s for s in owners if not (only_losers and match.mode.side_of(s.seat) == winner))
    return sorted(liable, key=claim_to_stay)
