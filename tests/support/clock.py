"""A clock that moves only when it is told to."""

import asyncio
from datetime import UTC, datetime, timedelta


class ManualClock:
    def __init__(self, start=datetime(2027, 3, 15, 12, tzinfo=UTC)):
        self._now = start
        self._sleepers = {}
        self._woken = set()

    def now(self):
        return self._now

    async def wait(self, event, until):
        if until <= self._now:
            return
        alarm = asyncio.get_running_loop().create_future()
        watcher = asyncio.ensure_future(event.wait())
        self._sleepers[alarm] = until, event
        task = asyncio.current_task()
        self._woken.discard(task)
        try:
            await asyncio.wait([alarm, watcher], return_when=asyncio.FIRST_COMPLETED)
        finally:
            del self._sleepers[alarm]
            watcher.cancel()
            self._woken = self.awake | {task}

    @property
    def awake(self):
        """The tasks that have slept here, and have neither ended nor gone back to sleep."""
        return {task for task in self._woken if not task.done()}

    @property
    def is_still(self):
        """Whether every sleeper is really asleep, rather than woken and about to choose a new time."""
        return not any(alarm.done() or event.is_set() for alarm, (_, event) in self._sleepers.items())

    @property
    def next_wake(self):
        return min((until for until, _ in self._sleepers.values() if until > self._now), default=None)

    def move_to(self, moment):
        self._now = max(self._now, moment)
        for alarm, (until, _) in self._sleepers.items():
            if until <= self._now and not alarm.done():
                alarm.set_result(None)


class WallClock:
    """One machine's view of a manual clock. A step moves neither Telegram's time nor any sleep."""

    def __init__(self, true):
        self.true = true
        self._setting = timedelta()

    def step(self, seconds):
        self._setting += timedelta(seconds=seconds)

    def setting(self):
        return self._setting

    def now(self):
        return self.true.now() + self._setting

    async def wait(self, event, until):
        await self.true.wait(event, until - self._setting)

    @property
    def awake(self):
        return self.true.awake

    @property
    def is_still(self):
        return self.true.is_still

    @property
    def next_wake(self):
        return self.true.next_wake and self.true.next_wake + self._setting

    def move_to(self, moment):
        self.true.move_to(moment - self._setting)
