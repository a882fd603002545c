"""How many calls a chat may take, and which of those that are wanted goes next.

Spending a budget greedily empties it in seconds and then freezes the table for most of a minute. So calls are
spread over short windows, and the less a call is waited for, the more of the budget it must leave to others.
"""

import math
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import NamedTuple

from bot.telegram.memory import Memory

MINUTE = 60_000
USUAL_CALLS = 19
CHAT_LANE = "chat"

# At the usual budget, in milliseconds. They shrink in proportion as a budget grows.
_GAP = 1_000
_SHORT_WINDOW, _SHORT_CALLS = 12_000, 5
_OPTIONAL_GAP = 4_000
# A call goes only while the last minute holds fewer calls than its ceiling.
_LATE_CEILING, _SPARE_CEILING, _OPTIONAL_CEILING, _OPTIONAL_CEILING_FOR_A_BOARD = 16, 15, 12, 17
_FAVOURS_EACH, _FAVOURS_IN_ALL = 3, 6

_LATE_AFTER, _OVERDUE_AFTER = 17_000, 45_000
_NEGLIGIBLE = 10
_LONGEST_LOG = 120
_SHARE_AFTER_FLOOD = 24 * 60 * MINUTE
_LONGEST_BACKOFF = 30_000


class Rank(IntEnum):
    # Someone is waiting for these.
    ASKED = auto()
    OVERDUE = auto()
    SHEET = auto()
    """With the next board. Ahead of the panels, which can then go below it, but only with room to spare."""
    DECIDING = auto()
    # In a budget that carries panels, these leave room for the next player's.
    LATE = auto()
    NEW_CARDS = auto()
    CLOSING = auto()
    # These are optional.
    ASKED_AGAIN = auto()
    MOVER = auto()
    BOARD = auto()
    LITTER = auto()
    ONLOOKER = auto()

    @property
    def can_wait(self) -> bool:
        return self > Rank.LATE or self is Rank.SHEET

    @property
    def optional(self) -> bool:
        return self >= Rank.ASKED_AGAIN


class Want(NamedTuple):
    rank: Rank
    since: int
    """Orders wants of one rank. A time still to come holds the want back until then."""
    fulfil: Callable[[], Awaitable[bool]]
    """Returns whether that took a call."""
    receiver: int | None = None
    """The player, for an ephemeral call."""
    asker: int | None = None


def with_patience(want: Want) -> list[Want]:
    """A public message climbs the ranks as it waits, so that the fastest table still shows its board."""
    return [
        want,
        want._replace(rank=Rank.LATE, since=want.since + _LATE_AFTER),
        want._replace(rank=Rank.OVERDUE, since=want.since + _OVERDUE_AFTER),
    ]


@dataclass(frozen=True, slots=True)
class Allowance:
    group_calls: int = USUAL_CALLS
    private_calls: int = USUAL_CALLS
    separate_ephemerals: bool = False


class Budget:
    """One chat's budget. With separate ephemeral budgets it has a lane for each receiver beside its own."""

    def __init__(self, allowance: Allowance, memory: Memory, *, private: bool) -> None:
        self._allowance, self._memory, self._private = allowance, memory, private
        self._calls = allowance.private_calls if private else allowance.group_calls
        # A huge budget is kept over a slice of the minute, so that its log stays short.
        self._slices = math.ceil(self._calls / _LONGEST_LOG)
        self.carries_panels = False
        self.guards_a_table = False

    def choose(self, wants: Iterable[Want], now: int) -> tuple[Want | None, int | None]:
        """The want that may go now, or else the time to look again."""
        times = []
        for want in sorted((self._demoted(want, now) for want in wants), key=lambda want: want[:2]):
            at = max(want.since, self._free_at(self._lane(want.receiver, now), want.rank, now))
            if at <= now:
                return want, None
            times.append(at)
        return None, min(times, default=None)

    def wait_for_panel(self, receiver: int, now: int) -> int:
        rank = Rank.ASKED_AGAIN if self._has_had_share(receiver, now) else Rank.ASKED
        return max(0, self._free_at(self._lane(receiver, now), rank, now) - now)

    def spend(self, want: Want, now: int) -> None:
        memory, lane = self._memory, self._lane(want.receiver, now)
        memory.calls.setdefault(lane, []).append(now)
        if want.rank.optional:
            memory.optional_at[lane] = now
        elif want.asker is not None:
            memory.favours.append([now, want.asker])

    def assume_spent(self, at: int) -> None:
        """A copy that died holding the chat may have made a call in any lane."""
        for lane in {CHAT_LANE, *self._memory.calls}:
            self._memory.calls.setdefault(lane, []).append(at)

    def succeeded(self) -> None:
        self._memory.failures = 0

    def back_off(self, now: int) -> None:
        self._memory.blocked_until = now + min(1_000 << min(self._memory.failures, 10), _LONGEST_BACKOFF)
        self._memory.failures += 1

    def flooded(self, seconds: int, now: int) -> None:
        self._memory.blocked_until = now + 1_000 * seconds
        if self._is_separate(now):
            self._memory.shares_until = now + _SHARE_AFTER_FLOOD
            self._memory.calls = {CHAT_LANE: sorted(at for log in self._memory.calls.values() for at in log)}

    def forget_old_calls(self, now: int) -> None:
        memory, horizon = self._memory, now - MINUTE // self._slices
        recent = ((lane, [at for at in log if at > horizon]) for lane, log in memory.calls.items())
        memory.calls = {lane: log for lane, log in recent if log}
        memory.optional_at = {lane: at for lane, at in memory.optional_at.items() if lane in memory.calls}
        memory.favours = [favour for favour in memory.favours if favour[0] > now - self._scaled(MINUTE)]

    def _free_at(self, lane: str, rank: Rank, now: int) -> int:
        is_crowded = self.carries_panels and not self._is_separate(now)
        most = max(1, self._calls // self._slices * self._ceiling(lane, rank, is_crowded) // USUAL_CALLS)
        rules = [(most, math.ceil(MINUTE / self._slices)), (1, self._scaled(_GAP))]
        if is_crowded:
            rules.append((_SHORT_CALLS - rank.can_wait, self._scaled(_SHORT_WINDOW)))
        log = self._memory.calls.get(lane, [])
        times = [log[-calls] + span for calls, span in rules if span and len(log) >= calls]
        if rank.optional:
            times.append(self._memory.optional_at.get(lane, 0) + self._scaled(_OPTIONAL_GAP))
        return max([self._memory.blocked_until, *times])

    def _ceiling(self, lane: str, rank: Rank, is_crowded: bool) -> int:
        if rank.optional:
            board_alone = lane == CHAT_LANE and not (self._private or is_crowded)
            return _OPTIONAL_CEILING_FOR_A_BOARD if board_alone else _OPTIONAL_CEILING
        if is_crowded and (rank.can_wait or rank is Rank.LATE):
            return _SPARE_CEILING if rank.can_wait else _LATE_CEILING
        return USUAL_CALLS

    def _demoted(self, want: Want, now: int) -> Want:
        """While a table stands, what people ask for goes first only up to a share of its budget."""
        if want.asker is not None and self._has_had_share(want.asker, now):
            return want._replace(rank=Rank.ASKED_AGAIN)
        return want

    def _has_had_share(self, asker: int, now: int) -> bool:
        recent = [player for at, player in self._memory.favours if at > now - self._scaled(MINUTE)]
        return self.guards_a_table and (
            len(recent) >= _FAVOURS_IN_ALL or recent.count(asker) >= _FAVOURS_EACH
        )

    def _lane(self, receiver: int | None, now: int) -> str:
        return str(receiver) if receiver is not None and self._is_separate(now) else CHAT_LANE

    def _is_separate(self, now: int) -> bool:
        return self._allowance.separate_ephemerals and not self._private and now >= self._memory.shares_until

    def _scaled(self, span: int) -> int:
        scaled = span * USUAL_CALLS // self._calls
        return scaled if scaled >= _NEGLIGIBLE else 0
