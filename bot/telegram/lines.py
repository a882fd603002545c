"""The order in which updates are handled: one at a time in a chat, unless one is waiting for Telegram."""

from collections import deque
from collections.abc import Callable
from datetime import datetime
from typing import Any, NamedTuple

from bot.screens.history.buttons import HISTORY_PREFIX
from bot.screens.table_buttons import Decide, Join, TableButton, TakeSeat

RawUpdate = dict[str, Any]

_TABLE_TAPS = tuple(f"{button.prefix}:" for button in (Decide, TableButton, Join, TakeSeat))


class Arrival(NamedTuple):
    update_id: int
    body: RawUpdate
    received_at: datetime
    step_aside: Callable[[], None] = lambda: None
    """For its handler to call before it waits for Telegram."""


class Line:
    def __init__(self) -> None:
        self._waiting: deque[Arrival] = deque()
        self._current: int | None = None
        self._aside: set[int] = set()

    @property
    def is_empty(self) -> bool:
        return not self._waiting and not self._aside and self._current is None

    @property
    def first_tap_at(self) -> datetime | None:
        """When the first of the taps at a table that wait for their turn arrived."""
        return next((one.received_at for one in self._waiting if is_table_tap(one.body)), None)

    def add(self, arrival: Arrival) -> None:
        self._waiting.append(arrival)

    def take_next(self) -> Arrival | None:
        """None while another has the turn, or while all that wait have to keep their order."""
        if self._current is not None:
            return None
        arrival = next((one for one in self._waiting if not self._aside or _may_pass(one.body)), None)
        if arrival is not None:
            self._waiting.remove(arrival)
            self._current = arrival.update_id
        return arrival

    def step_aside(self, update_id: int) -> None:
        self.done(update_id)
        self._aside.add(update_id)

    def done(self, update_id: int) -> None:
        self._aside.discard(update_id)
        if self._current == update_id:
            self._current = None


def line_of(arrival: Arrival) -> object:
    """The chat, read without parsing, since the update may be anything."""
    for event in arrival.body.values():
        try:
            chat = int(event.get("message", event)["chat"]["id"])
            # A picture or a file takes a while, so someone who browses their history has a line of their own.
            return (
                (chat, int(event["from"]["id"])) if event.get("data", "").startswith(HISTORY_PREFIX) else chat
            )
        except (AttributeError, KeyError, TypeError, ValueError, OverflowError):
            continue
    return None


def is_table_tap(body: RawUpdate) -> bool:
    match body:
        case {"callback_query": {"data": str(data)}}:
            return data.startswith(_TABLE_TAPS)
    return False


def _may_pass(body: RawUpdate) -> bool:
    """Play, triggers and chatter go ahead. `/play` does not, or a `/stop` before it would end its table."""
    match body:
        case {"message": {"ephemeral_message_id": int()}}:
            return True
        case {"message": {"text": str(text)}}:
            return not text.startswith("/")
    return is_table_tap(body)
