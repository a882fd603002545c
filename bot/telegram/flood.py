"""The limit on how fast one person may send commands and taps. Each copy keeps its own count."""

from collections import OrderedDict, deque
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import Enum, auto

from bot.telegram.budget import USUAL_CALLS

MOST_REQUESTS = 20
WINDOW = timedelta(seconds=20)
QUIET = timedelta(seconds=30)


class Verdict(Enum):
    ALLOW = auto()
    WARN = auto()
    IGNORE = auto()


@dataclass(slots=True)
class _Sender:
    times: deque[datetime] = field(default_factory=lambda: deque(maxlen=MOST_REQUESTS + 1))
    ignored_until: datetime | None = None
    latest: tuple[int, Verdict] | None = None


class FloodLimit:
    def __init__(self, group_calls: int) -> None:
        """The limit is there to guard a group's budget, so it loosens as that grows."""
        scale = min(1.0, USUAL_CALLS / group_calls)
        self._window, self._quiet = WINDOW * scale, QUIET * scale
        self._senders: OrderedDict[int, _Sender] = OrderedDict()

    def count(self, sender_id: int, update_id: int, now: datetime) -> Verdict:
        """`now` is when it was sent. One that is tried again through a database outage counts once."""
        sender = self._sender(sender_id)
        if sender.latest is None or sender.latest[0] != update_id:
            sender.latest = update_id, self._judge(sender, now)
        return sender.latest[1]

    def allows(self, sender_id: int, now: datetime) -> bool:
        """Counts a request that comes with no update."""
        return self._judge(self._sender(sender_id), now) is Verdict.ALLOW

    def forget(self) -> None:
        """After the clock has stepped back, nobody is to be ignored for the length of the step."""
        self._senders.clear()

    def _sender(self, sender_id: int) -> _Sender:
        sender = self._senders.setdefault(sender_id, _Sender())
        self._senders.move_to_end(sender_id)
        return sender

    def _judge(self, sender: _Sender, now: datetime) -> Verdict:
        sender.times.append(now)
        while next(iter(self._senders.values())).times[-1] < now - self._quiet:
            self._senders.popitem(last=False)
        was_ignored = sender.ignored_until is not None and now < sender.ignored_until
        if len(sender.times) > MOST_REQUESTS and max(sender.times) - min(sender.times) < self._window:
            sender.ignored_until = now + self._quiet
            return Verdict.IGNORE if was_ignored else Verdict.WARN
        return Verdict.IGNORE if was_ignored else Verdict.ALLOW
