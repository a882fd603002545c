"""Sends that got no answer. Each may have left a stray: a copy whose id the bot does not know."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.telegram.failures import CallFailed
from bot.telegram.memory import Memory

MOST_COPIES = 3
_DELETABLE_FOR = 48 * 3600 * 1000


class Strays:
    """A message is known here by a name, which changes when people ask for a fresh one."""

    def __init__(self, memory: Memory, now: int) -> None:
        self._memory, self._now = memory, now
        if not self.may_be_about:
            memory.unanswered, memory.strays_until = {}, 0

    @property
    def may_be_about(self) -> bool:
        return self._now < self._memory.strays_until

    def allow(self, name: str) -> bool:
        return self._memory.unanswered.get(name, 0) < MOST_COPIES

    def suspect(self) -> None:
        self._memory.strays_until = self._now + _DELETABLE_FOR

    @contextmanager
    def counting(self, name: str) -> Iterator[None]:
        """Around a send. The last one that is allowed is saved for when answers come through again."""
        try:
            yield
        except CallFailed as error:
            if error.may_have_worked:
                count = self._memory.unanswered[name] = self._memory.unanswered.get(name, 0) + 1
                self._memory.line_in_doubt = count >= MOST_COPIES - 1
                self.suspect()
            raise

    def found(self, name: str) -> None:
        """One has been removed, which makes room for another try."""
        if self._memory.unanswered.get(name):
            self._memory.unanswered[name] -= 1
