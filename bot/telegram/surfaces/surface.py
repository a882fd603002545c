"""A message that follows state: it is compared with what it last showed, and only the newest is sent."""

import json
import re
import zlib
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

import structlog

from bot.match.table import Sitter, Table
from bot.screens.screen import Screen
from bot.storage.notices import NoticeKind
from bot.telegram.budget import Cost, Rank, Want, with_patience
from bot.telegram.failures import CallFailed, Failure
from bot.telegram.memory import Shown, to_millis
from bot.telegram.placement import Position
from bot.telegram.visit import Visit
from bot.telegram.wire import Place

_MOST_LITTER = 8
_MOMENTS = re.compile(r'unix="\d+"')

log = structlog.get_logger()


class Surface(ABC):
    """A message that is kept in step with a table."""

    receiver: Sitter | None = None
    """Set when the message is ephemeral."""

    def __init__(self, visit: Visit, table: Table, key: str) -> None:
        self.visit, self.table, self.key = visit, table, key
        self.shown = visit.memory.shown.setdefault(key, Shown())
        # A neighbour that opens leaves this table's version as it was.
        if self.shown.numbered != visit.shows_number(table):
            self.shown.version = -1

    @property
    def place(self) -> Place:
        return self.visit.place(self.table.thread_id if self.table.chat_id == self.visit.lease.chat_id else 0)

    @property
    def is_retired(self) -> bool:
        """It has nothing more to show, once its last look is drawn."""
        return not self.table.is_live

    @property
    def is_worth_remembering(self) -> bool:
        shown = self.shown
        # The last sheets are to have the number too.
        owes_number = shown.numbered and any(n.match_id == self.table.id for n in self.visit.notices)
        return not self.is_retired or bool(shown.message_id or shown.litter or owes_number)

    @property
    def position(self) -> Position:
        shown, visit = self.shown, self.visit
        chatter = 0 if visit.private else self.table.chatter - shown.chatter
        return Position(shown.under + chatter, shown.sent_at, visit.private or visit.lease.bot_is_admin)

    @property
    def name(self) -> str:
        """Of the message that it is to have now, for counting its copies."""
        wanted_at = self._wanted_at()
        return f"{self.key} {self.table.deal_number} {wanted_at and to_millis(wanted_at)}"

    def wants(self, now: int) -> Iterator[Want]:
        if (
            self.table.unreachable_since
            and not self.table.ending
            and self.table.chat_id == self.visit.lease.chat_id
        ):
            return
        for want in self._wants(now):
            if self.shown.message_id is not None or self._can_send():
                yield want
        if self.shown.litter:
            tidying = self._want(self._tidying_rank(), self.shown.sent_at)
            yield from with_patience(tidying._replace(fulfil=self._tidy, cost=Cost.DELETE))

    def doubt(self) -> None:  # noqa: B027
        """The last round died. Most messages can simply be sent again."""

    def settle(self) -> None:  # noqa: B027
        """The round is over, and what is remembered is about to be stored."""

    @abstractmethod
    def screen(self) -> Screen: ...

    @abstractmethod
    def _wants(self, now: int) -> Iterator[Want]: ...

    @abstractmethod
    def _wanted_at(self) -> datetime | None: ...

    @abstractmethod
    def _stage(self) -> str: ...

    def _want(self, rank: Rank, since: int, asker: int | None = None) -> Want:
        return Want(rank, since, self._draw, self.receiver.player.id if self.receiver else None, asker)

    def _tidying_rank(self) -> Rank:
        return Rank.CLOSING

    def _request(self) -> int | None:
        """When someone asked for a fresh message, if they are still waiting for it."""
        wanted_at = self._wanted_at()
        if wanted_at is None or self.is_retired or to_millis(wanted_at) == self.shown.served:
            return None
        return to_millis(wanted_at)

    def _behind_since(self, now: int) -> int | None:
        if self.shown.version == self.table.version:
            return None
        self.shown.behind_since = self.shown.behind_since or now
        return self.shown.behind_since

    def _yields_to_sheet(self) -> bool:
        """Between deals the message is the sheet's to take, and the next deal gets a new one."""
        table, shown = self.table, self.shown
        if any(n.kind is NoticeKind.SHEET and n.match_id == table.id for n in self.visit.notices):
            return True
        is_over = table.deal is not None and (table.deal.result is not None or not table.is_live)
        if is_over or shown.deal != table.deal_number:
            self._discard_message()
        return is_over

    def _discard_message(self) -> None:
        if self.shown.message_id is not None:
            self.shown.litter = [*self.shown.litter, self.shown.message_id][-_MOST_LITTER:]
            self.shown.lose_message()

    async def _draw(self) -> bool:
        shown = self.shown
        try:
            screen = self._numbered(self.screen())
        except Exception as error:
            with structlog.contextvars.bound_contextvars(match=self.table.id):
                self.visit.workshop.troubles.failed(
                    "delivery", error, "A screen cannot be drawn, and is skipped"
                )
            self._drawn()
            return False
        # A clock that has merely moved on is no reason for a call.
        digest = zlib.crc32((_MOMENTS.sub("", screen.text) + json.dumps(screen.keyboard_to_json())).encode())
        is_asked_for, has_changed = self._request() is not None, digest != shown.digest
        moves = (is_asked_for or self._belongs_lower(has_changed)) and self._can_send()
        needs_call = is_asked_for or moves or has_changed or shown.message_id is None
        try:
            if shown.message_id is None or moves:
                await self._send_anew(screen)
            elif needs_call:
                await self.visit.wire.edit(self.place, shown.message_id, screen, self._receiver_id())
        except CallFailed as error:
            if not await self._recover(error):
                return True
        shown.digest = digest
        self._drawn()
        return needs_call

    def _numbered(self, screen: Screen) -> Screen:
        return self.visit.numbered(self.table, screen)

    async def _send_anew(self, screen: Screen) -> None:
        with self.visit.strays.counting(self.name):
            message_id = await self._send(screen)
        self._discard_message()
        self._note_sent(screen)
        shown = self.shown
        shown.message_id, shown.sent_at = message_id, to_millis(self.visit.now)
        shown.under, shown.chatter = 0, self.table.chatter

    def _note_sent(self, screen: Screen) -> None:
        self.visit.note_sent(self.place, screen, self.receiver.player.id if self.receiver else None)

    def _drawn(self) -> None:
        shown = self.shown
        shown.version, shown.deal, shown.behind_since = self.table.version, self.table.deal_number, 0
        shown.served, shown.stage = self._request() or shown.served, self._stage()
        shown.numbered = self.visit.shows_number(self.table)
        if self.is_retired:
            shown.message_id = None

    async def _recover(self, error: CallFailed) -> bool:
        """Returns whether to take the screen as shown. Raises what concerns the whole chat."""
        troubles = self.visit.workshop.troubles
        if error.failure is Failure.MESSAGE_GONE:
            self.shown.lose_message()
            return False
        if error.failure is Failure.REJECTED and self.shown.message_id is not None:
            # The fault may lie with the old message, so a new one gets one try.
            if troubles.is_news(f"edit: {error}"):
                log.warning("Telegram rejected an edit", match=self.table.id, reason=str(error))
            self._discard_message()
            return False
        if error.failure is Failure.REJECTED:
            if troubles.is_news(str(error)):
                log.error("Telegram rejected a screen", match=self.table.id, reason=str(error))
        elif error.failure is not Failure.UNCHANGED:
            raise error
        return True

    def _belongs_lower(self, has_changed: bool) -> bool:
        """Whether to send it anew at the bottom of the chat, although nobody has asked."""
        return False

    def _can_send(self) -> bool:
        return self.visit.strays.allow(self.name)

    async def _send(self, screen: Screen) -> int:
        return await self.visit.wire.post(self.place, screen, silent=self.table.deal_number > 1)

    def _receiver_id(self) -> int | None:
        return self.receiver.player.telegram_id if self.receiver else None

    async def _tidy(self) -> bool:
        with trying_once():
            await self.visit.wire.delete(self.place, self.shown.litter[0], self._receiver_id())
        self.shown.litter.pop(0)
        return True


@contextmanager
def trying_once() -> Iterator[None]:
    """Around a call that play can do without: only a failure that will pass earns it another try."""
    try:
        yield
    except CallFailed as error:
        if error.failure in (Failure.FLOOD, Failure.TRANSIENT):
            raise
