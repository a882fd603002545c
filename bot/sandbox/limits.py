"""Telegram's rate limits, on the injected clock."""

import math
from collections import defaultdict, deque
from dataclasses import dataclass, field, replace
from typing import Literal, Self

from bot.sandbox.errors import too_many_requests

# Timestamps are floats, so a call made exactly on time may look a hair early.
_SLACK = 1e-4


@dataclass(frozen=True, slots=True)
class Limits:
    """How many sends, edits, deletes and pins a chat takes."""

    group_per_minute: int = 20
    private_per_minute: int = 20
    gap_seconds: float = 1.0
    burst: int = 3
    broadcasts_per_second: int = 30
    ephemeral: Literal["shared", "separate"] = "shared"
    enforced: bool = True
    deletes: Literal["shared", "separate"] = "separate"
    deletes_per_minute: int = 600
    # Flood waits of up to this many seconds in all are slept out, and the call is then made.
    sleeps_up_to: float = 0

    @classmethod
    def off(cls) -> Self:
        return cls(enforced=False)

    def scaled(self, factor: float) -> Self:
        """The same limits, `factor` times as generous."""
        return replace(
            self,
            group_per_minute=round(self.group_per_minute * factor),
            private_per_minute=round(self.private_per_minute * factor),
            broadcasts_per_second=round(self.broadcasts_per_second * factor),
            deletes_per_minute=round(self.deletes_per_minute * factor),
            gap_seconds=self.gap_seconds / factor,
        )


@dataclass(slots=True)
class _Budget:
    calls: deque[float] = field(default_factory=deque)
    # When the calls so far would have ended, had each kept the gap.
    paced_until: float = 0.0

    def wait(self, now: float, allowed: int, window: float) -> float:
        while self.calls and self.calls[0] + window <= now + _SLACK:
            self.calls.popleft()
        return self.calls[-allowed] + window - now if len(self.calls) >= allowed else 0.0


class RateLimiter:
    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self._budgets: defaultdict[tuple[int, int | None], _Budget] = defaultdict(_Budget)
        self._deletes: defaultdict[int, _Budget] = defaultdict(_Budget)
        self._broadcasts = _Budget()
        self._held_until: dict[int, float] = {}

    def hold(self, chat_id: int, until: float) -> None:
        """Refuse a chat's calls for a while, so that an injected 429 means what it says."""
        self._held_until[chat_id] = until

    def spend(self, now: float, chat_id: int, receiver_id: int | None = None, *, new: bool = False) -> None:
        """Count one call, or raise a 429. A refused call costs nothing."""
        _refuse_for(self._held_until.get(chat_id, now) - now)
        limits = self.limits
        if not limits.enforced:
            return
        private = chat_id > 0
        broadcast = private and new
        budget = self._budgets[chat_id, receiver_id if limits.ephemeral == "separate" else None]
        _refuse_for(
            max(
                budget.wait(now, limits.private_per_minute if private else limits.group_per_minute, 60),
                budget.paced_until - (limits.burst - 1) * limits.gap_seconds - now,
                self._broadcasts.wait(now, limits.broadcasts_per_second, 1) if broadcast else 0,
            )
        )
        budget.calls.append(now)
        budget.paced_until = max(budget.paced_until, now) + limits.gap_seconds
        if broadcast:
            self._broadcasts.calls.append(now)

    def spend_on_delete(self, now: float, chat_id: int, receiver_id: int | None = None) -> None:
        if self.limits.deletes == "shared" or not self.limits.enforced:
            self.spend(now, chat_id, receiver_id)
            return
        _refuse_for(self._held_until.get(chat_id, now) - now)
        budget = self._deletes[chat_id]
        _refuse_for(budget.wait(now, self.limits.deletes_per_minute, 60))
        budget.calls.append(now)


def _refuse_for(seconds: float) -> None:
    if seconds > _SLACK:
        raise too_many_requests(math.ceil(seconds - _SLACK))
