"""The way out: claims a chat that is due, makes the calls that its budget allows, and gives it back."""

import asyncio
import math
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial
from itertools import chain

import structlog

from bot.screens.app_links import AppLinks
from bot.services import chats, seating
from bot.services.work import Duty, Workshop
from bot.storage import notices, queues, table_reading
from bot.storage.database import is_outage
from bot.storage.models import ChatRow
from bot.storage.queues import ChatLease
from bot.storage.table_reading import ChatTables
from bot.storage.unreadable import UnreadableTable
from bot.telegram import agenda, setting_aside
from bot.telegram.broadcasts import Postponed
from bot.telegram.budget import Allowance, Want
from bot.telegram.failures import CallFailed, Failure
from bot.telegram.learning import Learning, allowance_in_force
from bot.telegram.lease import is_held, keeping_lease
from bot.telegram.leftovers import Leftover, Leftovers
from bot.telegram.memory import Memory, from_millis, to_millis
from bot.telegram.outcomes import LONGEST_RETRY
from bot.telegram.roll_call import RollCall
from bot.telegram.shares import Shares
from bot.telegram.surfaces import Surface, surfaces_of
from bot.telegram.visit import Visit
from bot.telegram.wire import Wire

_ROUND = 900
"""Milliseconds. Under the gap between calls, so a copy that dies has made at most one in each lane."""
_MOST_CALLS = 12
_RELEASE_RETRY_SECONDS = 0.5

log = structlog.get_logger()


class Delivery:
    def __init__(
        self,
        workshop: Workshop,
        wire: Wire,
        allowance: Allowance,
        on_unauthorized: Callable[[], None],
        username: str = "",
        app_links: AppLinks | None = None,
    ) -> None:
        self.workshop, self.wire, self.allowance = workshop, wire, allowance
        self.on_unauthorized, self.username, self.app_links = on_unauthorized, username, app_links
        self.leftovers = Leftovers(workshop.clock)

    async def upcoming(self, until: datetime) -> Sequence[datetime]:
        self.leftovers.forget_old()
        async with self.workshop.autocommit() as work:
            return await queues.due_times(work, ChatRow.due_at, until)

    async def claim(self, most: int) -> Sequence[ChatLease]:
        async with self.workshop.autocommit() as work:
            return await queues.claim_chats(work, work.now, work.now + work.timing.lease, most)

    async def run(self, job: ChatLease) -> None:
        structlog.contextvars.bind_contextvars(chat="private" if job.owner_id else job.telegram_id)
        await _Round(self, job).run()


class _Round:
    def __init__(self, delivery: Delivery, lease: ChatLease) -> None:
        self.delivery, self.workshop = delivery, delivery.workshop
        self.left = delivery.leftovers.take(lease)
        self.memory = self.left.memory if self.left else Memory.from_json(lease.delivery)
        now = to_millis(self.workshop.clock.now())
        allowance = allowance_in_force(delivery.allowance, lease.known, self.memory, now)
        self.visit = Visit(
            self.workshop,
            delivery.wire,
            lease,
            self.memory,
            username=delivery.username,
            allowance=allowance,
            app_links=delivery.app_links,
        )
        self.budget, self.learning = self.visit.budget, Learning(self.visit, delivery.allowance)
        self.surfaces: dict[int, list[Surface]] = {}
        self.roll_call = RollCall(self.visit)

    async def run(self) -> None:
        lease, memory = self.visit.lease, self.memory
        if lease.lapsed_at is not None:
            self.budget.assume_spent(to_millis(lease.lapsed_at))
            self.visit.strays.suspect()
        if memory.upgraded != lease.upgraded or lease.telegram_id is None:
            memory.shown, memory.upgraded = {}, lease.upgraded
        due = None
        if lease.telegram_id is not None:
            await self._load()
            for surface in chain(*self.surfaces.values()) if lease.lapsed_at else ():
                surface.doubt()
            await self.learning.prepare()
            want, due = self._choose()
            if want is not None:
                async with keeping_lease(self.visit):
                    due = await self._make_calls(want)
        await self._release(due)

    async def _read(self) -> ChatTables:
        visit, lease = self.visit, self.visit.lease
        async with self.workshop.autocommit() as work:
            load = partial(table_reading.load_for_chat, work, lease.chat_id, lease.owner_id, now=work.now)
            found = await load(self.memory.match_ids)
            visit.notices = await notices.pending(work, lease.chat_id) if found.may_have_notices else []
            named = {notice.match_id for notice in visit.notices if notice.match_id is not None}
            if named - {table.id for table in found.tables}:
                found = await load(self.memory.match_ids | named)
        return found

    async def _load(self) -> None:
        visit = self.visit
        while self.left is None:
            with suppress(UnreadableTable):  # It has been set aside.
                self.left = Leftover(self.memory, read_at=visit.now, found=await self._read())
        found = self.left.found
        visit.tables = {table.id: table for table in found.tables}
        setting_aside.clear_away(visit)
        visit.with_numbers = found.with_neighbours | self.memory.numbered_match_ids
        self.surfaces = {match_id: surfaces_of(visit, table) for match_id, table in visit.tables.items()}
        live = [] if visit.private else [table for table in visit.tables.values() if table.is_live]
        self.budget.guards_a_table = bool(live)
        self.budget.carries_panels = any(
            visit.has_hand_here(sitter) for table in live for sitter in table.seated
        )
        self.budget.shares = Shares(self.memory, () if visit.private else visit.tables.values())
        if self.budget.shares.are_contested:
            self.memory.contested_at = to_millis(visit.now)
        self.roll_call.prepare(live)

    def _choose(self) -> tuple[Want | None, int | None]:
        now = to_millis(self.visit.now)
        return self.budget.choose(list(agenda.wants(self.visit, self.surfaces, self.roll_call, now)), now)

    async def _make_calls(self, first: Want) -> int | None:
        """Returns when the chat is next due."""
        calls, ends_at = 0, math.inf
        want: Want | None = first
        while want is not None:
            now = to_millis(self.visit.now)
            if now > ends_at or calls >= _MOST_CALLS or not is_held(self.visit):
                return now
            try:
                has_called = await want.fulfil()
            except Postponed:
                assert self.visit.wire.broadcasts is not None
                is_playing = any(table.is_live and table.deal for table in self.visit.tables.values())
                return to_millis(self.visit.wire.broadcasts.next_try(is_playing=is_playing))
            except CallFailed as error:
                self._count(want, error.failure)
                return await self._suffer(want, error)
            except Exception as error:
                # Caught here so that what this round has sent is still stored.
                self._count(want, "error")
                self.budget.back_off(to_millis(self.visit.now))
                self.workshop.troubles.failed("delivery", error, tried_within=LONGEST_RETRY)
                return self.memory.blocked_until
            if has_called:
                self._count(want, "ok")
                self.budget.succeeded()
                await self._despite_outage(self.learning.answered(want, to_millis(self.visit.now) - now))
                calls, ends_at = calls + 1, min(ends_at, now + _ROUND)
            want, due = self._choose()
        return due

    def _count(self, want: Want, result: str) -> None:
        self.budget.spend(want, to_millis(self.visit.now))
        self.workshop.metrics.calls.labels(result).inc()

    async def _despite_outage(self, chore: Awaitable[None]) -> None:
        """What this round has sent must still be stored."""
        try:
            await chore
        except Exception as error:
            self.workshop.troubles.failed("delivery", error)

    async def _flooded(self, want: Want, seconds: int) -> None:
        await self._despite_outage(self.learning.refused(want))
        self.budget.flooded(seconds, to_millis(self.visit.now))
        if self.budget.guards_a_table:
            async with self.workshop.begin() as work:
                await seating.restart_clocks(work, self.visit.lease.chat_id)
                await work.commit()

    async def _suffer(self, want: Want, error: CallFailed) -> int:
        """Deals with a failure that concerns the whole chat or topic. Returns when to look again."""
        now, lease = to_millis(self.visit.now), self.visit.lease
        if self.workshop.troubles.is_news("flood" if error.failure is Failure.FLOOD else str(error)):
            log.warning(
                "A call to Telegram failed", failure=error.failure, reason=error.proxy_fault or str(error)
            )
        if error.failure is Failure.FLOOD:
            self.workshop.metrics.floods.inc()
            await self._despite_outage(self._flooded(want, error.retry_after))
        elif error.failure in (Failure.CHAT_CLOSED, Failure.TOPIC_CLOSED):
            await self._close(self.visit.thread_id if error.failure is Failure.TOPIC_CLOSED else None)
        elif error.failure is Failure.UPGRADED and lease.telegram_id is not None:
            async with self.workshop.begin() as work:
                await chats.upgrade(work, lease.telegram_id, error.new_chat_id)
                await work.commit()
        else:
            self.budget.back_off(now)
            if error.failure is Failure.UNAUTHORIZED:
                self.delivery.on_unauthorized()
        return max(now, self.memory.blocked_until)

    async def _close(self, thread_id: int | None) -> None:
        """Drops all that was to be said there, so that nothing is tried until the chat is heard from."""
        visit = self.visit
        async with self.workshop.begin() as work:
            await chats.set_reachable(work, visit.lease.chat_id, thread_id, reachable=False)
            await work.commit()
        for notice in list(visit.notices):
            if thread_id in (None, notice.thread_id):
                visit.done_with(notice)
        for match_id, table in visit.tables.items():
            is_paused = table.ending is None and table.chat_id == visit.lease.chat_id
            if thread_id in (None, table.thread_id) and not is_paused:
                self.surfaces[match_id] = []

    async def _release(self, due: int | None) -> None:
        visit, memory = self.visit, self.memory
        kept, now = list(chain(*self.surfaces.values())), to_millis(visit.now)
        for surface in kept:
            surface.settle()
        dormant = {key: shown for key, shown in memory.shown.items() if shown.dormant_until > now}
        memory.shown = dormant | {s.key: s.shown for s in kept if s.is_worth_remembering}
        self.budget.forget_old_calls(now)
        times = [notice.due_at for notice in visit.added]
        times += [from_millis(at) for at in (due, visit.lease.telegram_id and memory.trial_until) if at]
        while True:
            try:
                return await self._store(min(times, default=None))
            except Exception as error:
                # Giving up would have the next holder repeat this round's sends.
                if not is_outage(error):
                    raise
                self.workshop.troubles.failed("delivery", error)
                await asyncio.sleep(_RELEASE_RETRY_SECONDS)

    async def _store(self, due_at: datetime | None) -> None:
        visit = self.visit
        async with self.workshop.begin() if visit.sent or visit.added else self.workshop.autocommit() as work:
            for clock in visit.clocks:
                if clock.due_at is not None:
                    work.expect(Duty.TIMERS, clock.due_at)
            if visit.sent:
                await notices.remove(work, visit.sent)
            if visit.added:
                await notices.add(work, visit.added)
            released = await queues.give_back(work, visit.lease, self.memory.to_json(), due_at, visit.clocks)
            if released and released.due_at:
                work.expect(Duty.DELIVERY, released.due_at)
            await work.commit()
        # A chat that was woken meanwhile is due sooner, and one with notices has more to read.
        is_as_read = due_at is not None and due_at > visit.now and not (visit.notices or visit.added)
        if self.left and released and released.due_at == due_at and is_as_read:
            self.delivery.leftovers.keep(visit.lease.chat_id, self.left, released)
