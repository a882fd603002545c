"""What keeps failing on this copy: told to `/healthz` while it lasts, and to the log once."""

import traceback
from collections import Counter
from dataclasses import dataclass
from datetime import timedelta

import structlog

from bot.clock import Clock, Countdown
from bot.storage.database import is_outage
from bot.storage.unreadable import UnreadableTable

PATIENCE = timedelta(seconds=15)
"""Failures count once they have gone on for this long. A job that fails is tried again within it."""
DATABASE = "database"
_RETOLD_AFTER = timedelta(minutes=5)
"""Of quiet. It is longer than any wait between two tries."""
_AT_ONCE = timedelta()

log = structlog.get_logger()


@dataclass(slots=True)
class _Streak:
    reason: str
    patience: Countdown
    next_try: Countdown
    has_lasted: bool = False


class Troubles:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._streaks: dict[str, _Streak] = {}
        self._told: dict[str, Countdown] = {}
        self._repeats: Counter[str] = Counter()

    @property
    def problems(self) -> dict[str, str]:
        """By part. A reason quotes no data, since the page that shows it asks for no password."""
        return {
            part: streak.reason
            for part, streak in self._streaks.items()
            if streak.has_lasted and streak.patience.is_over and not streak.next_try.is_over
        }

    def failed(
        self,
        part: str,
        error: Exception,
        event: str = "Unexpected error",
        *,
        tried_within: timedelta = PATIENCE,
    ) -> None:
        """An outage is the database's trouble, whichever part has met it."""
        if isinstance(error, UnreadableTable):
            return  # It has been set aside, which the log was told of.
        if is_outage(error):
            root = _root_of(error)
            kind = type(root).__name__
            self.note(DATABASE, f"The database keeps failing ({kind}). The log says how.")
            if self.is_news(kind):
                cause = f"{kind}: {root}".splitlines()[0]
                log.warning("The database is unavailable; this will be tried again", part=part, cause=cause)
        else:
            reason = f"Work keeps failing in `{part}` ({type(error).__name__}). The log says where."
            self.note(part, reason, tried_within=tried_within)
            if self.is_news(_place_of(error)):
                log.error(event, part=part, exc_info=error)

    def note(
        self,
        part: str,
        reason: str,
        *,
        took: timedelta = _AT_ONCE,
        lasts: timedelta = _AT_ONCE,
        tried_within: timedelta = PATIENCE,
    ) -> None:
        """A failure that has already taken some time, or that is known to last for some more."""
        streak, next_try = self._streaks.get(part), Countdown(self._clock, lasts + tried_within)
        if streak is None or streak.next_try.is_over:
            patience = Countdown(self._clock, max(PATIENCE - took, _AT_ONCE))
            streak = self._streaks[part] = _Streak(reason, patience, next_try)
        streak.reason, streak.next_try = reason, next_try
        streak.has_lasted |= streak.patience.end <= self._clock.now() + lasts

    def worked(self, part: str) -> None:
        self._streaks.pop(part, None)

    def is_news(self, cause: str) -> bool:
        """Whether to log it."""
        told = self._told.get(cause)
        self._told[cause] = Countdown(self._clock, _RETOLD_AFTER)
        if told is None or told.is_over:
            return True
        self._repeats[cause] += 1
        return False

    def review(self) -> None:
        """Forgets the causes that have stopped, and says how often each was kept from the log."""
        for cause in [cause for cause, told in self._told.items() if told.is_over]:
            del self._told[cause]
            if repeats := self._repeats.pop(cause, 0):
                log.info("A fault has stopped", cause=cause, repeats=repeats)


def _root_of(error: BaseException) -> BaseException:
    if isinstance(error, BaseExceptionGroup):
        return _root_of(error.exceptions[0])
    return _root_of(error.__cause__) if isinstance(error.__cause__, Exception) else error


def _place_of(error: Exception) -> str:
    """By the last line of our own, since a library raises from one line for many causes."""
    frames = (
        (frame.f_globals.get("__name__", ""), line) for frame, line in traceback.walk_tb(error.__traceback__)
    )
    own = [f"{module}:{line}" for module, line in frames if module.startswith("bot.")]
    return " ".join([type(error).__name__, *own[-2:]])
