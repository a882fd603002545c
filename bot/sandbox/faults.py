"""Failures that a test orders for the bot's coming calls."""

import random
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Literal

FaultKind = Literal["flood", "server_error", "bad_gateway", "hang", "lost_response", "slow"]


@dataclass(eq=False, slots=True)
class Fault:
    """Strikes the next `times` matching calls or, given a `rate`, that share of them until removed.

    With no `method`, every method but getUpdates matches.
    Only `lost_response` and `slow` let the call take effect.
    """

    kind: FaultKind
    method: str | Collection[str] | None = None
    chat_id: int | None = None
    times: int = 1
    rate: float | None = None
    seed: int = 0
    retry_after: int = 5
    hang_seconds: float = 120.0
    slow_seconds: float = 8.0
    # A slow call waits in real time whatever the clock, as it must to outlast a client's time-out.
    real_time: bool = False
    hits: int = field(default=0, init=False)
    _random: random.Random = field(init=False, repr=False)

    def __post_init__(self) -> None:
        self._random = random.Random(self.seed)

    def strikes(self, method: str, chat_id: int | None) -> bool:
        if not self._covers(method) or self.chat_id not in (None, chat_id):
            return False
        struck = self.hits < self.times if self.rate is None else self._random.random() < self.rate
        self.hits += struck
        return struck

    def _covers(self, method: str) -> bool:
        if self.method is None:
            return method != "getUpdates"
        return method == self.method if isinstance(self.method, str) else method in self.method
