"""Whether what the bot says is getting out. Any success ends a streak, so one bad chat is not a trouble."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from bot.clock import Clock
from bot.telegram.failures import CallFailed, Failure
from bot.troubles import Troubles

SENDING, ANSWERING = "sending", "answering"
_WHAT = {SENDING: "Messages are not reaching the chats", ANSWERING: "Taps are not being answered"}
_WHY = {
    Failure.TRANSIENT: "Telegram fails or cannot be reached. Check the network, and the proxy if any",
    Failure.FLOOD: "Telegram asks for a pause. Lower the budgets, or stop what else sends with this token",
    Failure.REJECTED: "Telegram rejects them. The log says why",
}
LONGEST_RETRY = timedelta(seconds=45)
"""A chat backs off for up to 30 s, and a call may then take 12."""


class Outcomes:
    def __init__(self, troubles: Troubles, clock: Clock) -> None:
        self._troubles, self._clock = troubles, clock

    @contextmanager
    def watching(self, part: str) -> Iterator[None]:
        began = self._clock.now()
        try:
            yield
        except CallFailed as error:
            if error.failure in _WHY:
                self._troubles.note(
                    part,
                    f"{_WHAT[part]}: {_WHY[error.failure]}.",
                    took=self._clock.now() - began,
                    lasts=timedelta(seconds=error.retry_after),
                    tried_within=LONGEST_RETRY,
                )
            raise
        self._troubles.worked(part)
