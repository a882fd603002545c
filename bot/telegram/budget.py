"""How many calls a chat may take, and which of those that are wanted goes next.

Spending a budget greedily empties it in seconds and then freezes the table for most of a minute. So calls are
spread evenly, and the less a call is waited for, the more of the budget it must leave to others.
"""

import math
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from fractions import Fraction
from typing import NamedTuple

from bot.telegram import memory_times
from bot.telegram.memory import Memory
from bot.telegram.shares import BYSTANDERS, Shares

MINUTE = 60_000
USUAL_CALLS = 19
CHAT_LANE = "chat"
DELETE_LANE = "deletes"

# At the usual budget, in milliseconds. They shrink in proportion as a budget grows.
_GAP = 1_000
_OPTIONAL_GAP = 3_400
_LONGEST_FREEZE = 13_000
"""A full minute frees a call sooner than a trigger lapses, so that it alone cannot make `My cards` late."""
_FAVOURS_EACH, _FAVOURS_IN_ALL = 3, 6

_LATE_AFTER, _OVERDUE_AFTER = 8_000, 20_000
_CALLS_TO_SHOW_EVERY_MOVE = 4 * USUAL_CALLS
_NEGLIGIBLE = 10
_LONGEST_LOG = 120
_SHARE_AFTER_FLOOD = 24 * 60 * MINUTE
_LONGEST_BACKOFF = 30_000


class Rank(IntEnum):
    # Someone is waiting for these.
    ASKED = auto()
    OVERDUE = auto()
    START = auto()
    """The first board and everyone's first cards, which may come in a burst."""
    SHEET = auto()
    """With the next board. Ahead of the panels, which can then go below it."""
    DECIDING = auto()
    # In a budget that carries panels, these leave room for the next player's.
    LATE = auto()
    FOLLOWING = auto()
    """A waiting hand, moved down while its owner's last tap still allows that."""
    NEW_CARDS = auto()
    """Or any panel that is behind while the table stands still."""
    CLOSING = auto()
    MOVER = auto()
    OUTDATED = auto()
    """A panel that still asks for a move made some time ago."""
    # These are optional.
    ASKED_AGAIN = auto()
    BOARD = auto()
    LITTER = auto()
    ONLOOKER = auto()

    @property
    def can_wait(self) -> bool:
        return self > Rank.LATE

    @property
    def optional(self) -> bool:
        return self >= Rank.ASKED_AGAIN


class _Room(NamedTuple):
    ceiling: int
    """A call goes only while the last minute holds fewer."""
    lead: int
    """In a budget that carries panels: how many calls ahead of an even pace it may run."""


_ROOM_WHEN_WAITED_FOR, _ROOM_WHEN_OPTIONAL = _Room(USUAL_CALLS, 4), _Room(12, 1)
_ROOM = {
    Rank.ASKED: _Room(USUAL_CALLS, 5),
    Rank.START: _Room(USUAL_CALLS, USUAL_CALLS),
    Rank.LATE: _Room(17, 3),
    Rank.FOLLOWING: _Room(18, 3),
    Rank.NEW_CARDS: _Room(16, 2),
    Rank.CLOSING: _Room(15, 2),
    Rank.MOVER: _Room(17, 3),
    Rank.OUTDATED: _Room(14, 1),
}
_OPTIONAL_CEILING_FOR_A_BOARD = 18
_LEAD_GIVEN_UP = 2
"""Among several tables. One table's burst would come back a minute later as a freeze for all of them."""


class Cost(Enum):
    MESSAGE = auto()
    """A send, an edit or a pin."""
    DELETE = auto()
    NOTHING = auto()


class Want(NamedTuple):
    rank: Rank
    since: int
    """Orders wants of one rank. A time still to come holds the want back until then."""
    fulfil: Callable[[], Awaitable[bool]]
    """Returns whether that took a call."""
    receiver: int | None = None
    """The player, for an ephemeral call."""
    asker: int | None = None
    cost: Cost = Cost.MESSAGE
    party: str = BYSTANDERS
    """Whose share it comes out of, unless someone asked for it."""
    until: float = math.inf
    """From then on it is no longer made, so no round need come for it."""


def with_patience(want: Want) -> list[Want]:
    """A want climbs the ranks as it waits, so that the fastest table still gets to it."""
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
    learns: bool = False
    """The bot finds out by itself whether ephemeral calls have budgets of their own."""
    separate_deletes: bool = True


class Budget:
    """One chat's budget. Each receiver's calls have a lane, and lanes that share are read as one."""

    def __init__(self, allowance: Allowance, memory: Memory, *, private: bool) -> None:
        self.allowance, self._memory, self._private = allowance, memory, private
        self._calls = allowance.private_calls if private else allowance.group_calls
        # A huge budget is kept over a slice of the minute, so that its log stays short.
        self._slices = math.ceil(self._calls / _LONGEST_LOG)
        self.carries_panels = False
        self.guards_a_table = False
        self.shares = Shares(memory)

    def choose(self, wants: Iterable[Want], now: int) -> tuple[Want | None, int | None]:
        """The want that may go now, or else the time to look again."""
        times = []
        for want in self._in_order([self._demoted(want, now) for want in wants], now):
            at = max(want.since, self._memory.blocked_until)
            if self._is_counted(want, now):
                room = Rank.DECIDING if self._takes_turns(want, now) else want.rank
                at = max(at, self._free_at(want.receiver, room, now))
            if at <= now:
                return want, None
            if at < want.until:
                times.append(at)
        return None, min(times, default=None)

    def wait_for_panel(self, receiver: int, now: int) -> int:
        rank = Rank.ASKED_AGAIN if self._has_had_share(receiver, now) else Rank.ASKED
        wait = max(now, self._memory.blocked_until, self._free_at(receiver, rank, now)) - now
        other_turns = max(0, len(self._memory.shares) - 1) if self.is_crowded(now) else 0
        return wait + other_turns * self._scaled(MINUTE // USUAL_CALLS)

    def is_separate(self, now: int) -> bool:
        return self.allowance.separate_ephemerals and not self._private and now >= self._memory.shares_until

    def is_crowded(self, now: int) -> bool:
        return self.carries_panels and not self.is_separate(now)

    def keeps_up(self, now: int) -> bool:
        """Whether there are calls enough to redraw every screen within seconds of a move."""
        return not self.is_crowded(now) or self._calls >= _CALLS_TO_SHOW_EVERY_MOVE

    def boards_keep_up(self, boards: int, now: int) -> bool:
        """A board that shows every move takes all of the usual budget."""
        return self.keeps_up(now) and (boards <= 1 or self._calls >= boards * USUAL_CALLS)

    def carries(self, tables: Fraction, now: int) -> bool:
        """Whether the hands of so many tables can be in the group. Those of one take the usual budget."""
        return self.is_separate(now) or tables * USUAL_CALLS <= self._calls

    def deletes_are_free(self, now: int) -> bool:
        return self.allowance.separate_deletes and now >= self._memory.deletes_share_until

    def last_minute(self, now: int) -> list[int]:
        """The times of all the calls that a shared budget would have counted."""
        return [at for at in self._shared_log(now) if at > now - MINUTE]

    def spend(self, want: Want, now: int) -> None:
        memory = self._memory
        if not self._is_counted(want, now):
            if want.cost is Cost.DELETE:
                memory.calls.setdefault(DELETE_LANE, []).append(now)
            return
        memory.calls.setdefault(_lane_of(want.receiver), []).append(now)
        if self._paced_lane(want.receiver, now) == CHAT_LANE:
            self.shares.spend(self._party_of(want), now)
        if want.rank.optional:
            memory.optional_at[self._paced_lane(want.receiver, now)] = now
        elif want.asker is not None:
            memory.favours.append([now, want.asker])

    def assume_spent(self, at: int) -> None:
        """A copy that died holding the chat may have made a call in any lane that has a budget."""
        lanes = self._memory.calls.keys() - {DELETE_LANE} if self.is_separate(at) else ()
        for lane in {CHAT_LANE, *lanes}:
            self._memory.calls.setdefault(lane, []).append(at)

    def succeeded(self) -> None:
        self._memory.failures = 0

    def back_off(self, now: int) -> None:
        self._memory.blocked_until = now + min(1_000 << min(self._memory.failures, 10), _LONGEST_BACKOFF)
        self._memory.failures += 1

    def flooded(self, seconds: int, now: int) -> None:
        """Stops assuming whatever would explain the refusal."""
        memory = self._memory
        memory.blocked_until = now + 1_000 * seconds
        deletes = [at for at in memory.calls.get(DELETE_LANE, ()) if at > now - MINUTE]
        if self.is_separate(now):
            memory.shares_until = now + _SHARE_AFTER_FLOOD
        elif deletes and len(deletes) + len(self.last_minute(now)) > self._calls:
            memory.deletes_share_until = now + _SHARE_AFTER_FLOOD

    def forget_old_calls(self, now: int) -> None:
        memory, horizon = self._memory, now - MINUTE // self._slices
        memory_times.bring_to(memory, now)
        memory.calls, memory.shares = _after(horizon, memory.calls), _after(horizon, memory.shares)
        memory.optional_at = {lane: at for lane, at in memory.optional_at.items() if at > horizon}
        memory.favours = [favour for favour in memory.favours if favour[0] > now - self._scaled(MINUTE)]

    def _in_order(self, wants: list[Want], now: int) -> list[Want]:
        # A board with a budget of its own takes nothing from the panels, so it need not queue behind them.
        board_rank = Rank.BOARD if self.is_crowded(now) else Rank.LATE
        wants.sort(key=lambda want: (board_rank if want.rank is Rank.BOARD else want.rank, want.since))
        if self.shares.are_contested:
            wants.sort(key=lambda want: self._place_in_line(want, now))
        return wants

    def _place_in_line(self, want: Want, now: int) -> tuple[int, int]:
        if _is_pressing(want):
            return 0, 0
        if self._takes_turns(want, now):
            return 1, self.shares.last_served(self._party_of(want))
        return 2, 0

    def _takes_turns(self, want: Want, now: int) -> bool:
        """Among several tables: what is waited for does, and so does the rest at a table that has had few."""
        if not self.shares.are_contested or _is_pressing(want) or want.rank.optional:
            return False
        if want.rank <= Rank.DECIDING:
            return True
        ceiling = self._calls // self._slices * _room_of(want.rank).ceiling // USUAL_CALLS
        return self._paced_lane(want.receiver, now) == CHAT_LANE and self.shares.is_owed(want.party, ceiling)

    def _party_of(self, want: Want) -> str:
        return want.party if want.asker is None else self.shares.party_of(want.asker)

    def _is_counted(self, want: Want, now: int) -> bool:
        return want.cost is Cost.MESSAGE or (want.cost is Cost.DELETE and not self.deletes_are_free(now))

    def _free_at(self, receiver: int | None, rank: Rank, now: int) -> int:
        lane = self._paced_lane(receiver, now)
        most = max(1, self._calls // self._slices * self._ceiling(lane, rank, now) // USUAL_CALLS)
        rules = [(most, math.ceil(MINUTE / self._slices)), (1, self._scaled(_GAP))]
        log = self._memory.calls.get(lane, []) if self.is_separate(now) else self._shared_log(now)
        is_divided = self.shares.are_contested and lane == CHAT_LANE
        if (is_divided or self.is_crowded(now)) and (even_gap := self._scaled(MINUTE // USUAL_CALLS)):
            lead = max(0, _room_of(rank).lead - _LEAD_GIVEN_UP * is_divided)
            rules += [
                (calls, (calls - lead) * even_gap) for calls in range(lead + 1, min(len(log), most) + 1)
            ]
            rules.append((USUAL_CALLS - 1, self._scaled(MINUTE - _LONGEST_FREEZE)))
        times = [log[-calls] + span for calls, span in rules if span and len(log) >= calls]
        if rank.optional:
            times.append(self._memory.optional_at.get(lane, 0) + self._scaled(_OPTIONAL_GAP))
        return max(times, default=0)

    def _shared_log(self, now: int) -> list[int]:
        apart = DELETE_LANE if self.deletes_are_free(now) else None
        return sorted(at for lane, log in self._memory.calls.items() if lane != apart for at in log)

    def _ceiling(self, lane: str, rank: Rank, now: int) -> int:
        if lane == CHAT_LANE and not (self._private or self.is_crowded(now)):
            return _OPTIONAL_CEILING_FOR_A_BOARD if rank.optional else USUAL_CALLS
        return _room_of(rank).ceiling

    def _demoted(self, want: Want, now: int) -> Want:
        """While a table stands, what people ask for goes first only up to a share of its budget."""
        if want.asker is not None and self._has_had_share(want.asker, now):
            return want._replace(rank=Rank.ASKED_AGAIN)
        return want

    def _has_had_share(self, asker: int, now: int) -> bool:
        shares = self.shares
        recent = [player for at, player in self._memory.favours if at > now - self._scaled(MINUTE)]
        of_party = sum(shares.party_of(player) == shares.party_of(asker) for player in recent)
        return self.guards_a_table and (
            of_party * shares.tables >= _FAVOURS_IN_ALL or recent.count(asker) >= _FAVOURS_EACH
        )

    def _paced_lane(self, receiver: int | None, now: int) -> str:
        return _lane_of(receiver) if self.is_separate(now) else CHAT_LANE

    def _scaled(self, span: int) -> int:
        scaled = span * USUAL_CALLS // self._calls
        return scaled if scaled >= _NEGLIGIBLE else 0


def _room_of(rank: Rank) -> _Room:
    return _ROOM.get(rank, _ROOM_WHEN_OPTIONAL if rank.optional else _ROOM_WHEN_WAITED_FOR)


def _is_pressing(want: Want) -> bool:
    """A hand that is no favour cannot wait for its table's turn: a trigger lapses, or a clock runs."""
    return want.rank is Rank.ASKED and want.asker is None and want.receiver is not None


def _after(horizon: int, logs: dict[str, list[int]]) -> dict[str, list[int]]:
    recent = ((name, [at for at in log if at > horizon]) for name, log in logs.items())
    return {name: log for name, log in recent if log}


def _lane_of(receiver: int | None) -> str:
    return CHAT_LANE if receiver is None else str(receiver)
