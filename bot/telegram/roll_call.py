"""Asking Telegram whether a table's people are still in its group, where nothing else would tell.

A bot that is no admin may never hear that someone has left. A panel in the group shows it, by being refused,
but a hand in private or in the app, a held seat and a place in the queue do not.
"""

from collections.abc import Iterator, Sequence
from functools import partial

import structlog

from bot.match.table import Sitter, Table
from bot.match.timing import NOTICE_LIFE
from bot.screens import calls
from bot.screens.words import words_in
from bot.services import seating, threads
from bot.storage import notices, people
from bot.storage.notices import Notice, NoticeKind
from bot.telegram.budget import Cost, Rank, Want
from bot.telegram.failures import CallFailed, Failure
from bot.telegram.replies import Reply
from bot.telegram.visit import Visit
from bot.views.people import Player
from bot.views.table import Presence

log = structlog.get_logger()


class RollCall:
    """Each person is asked about once for each occasion: sitting down, coming back, and a new deal."""

    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._due: dict[str, tuple[Table, Player, str]] = {}

    def prepare(self, tables: Sequence[Table]) -> None:
        """Takes the group's live tables."""
        memory, roll, threads_seen = self._visit.memory, {}, set()
        # A channel's readers write to it without being members of anything.
        for table in (table for table in tables if not threads.id_as(threads.Kind.DIRECT, table.thread_id)):
            for player, occasion in self._in_doubt(table, with_queue=table.thread_id not in threads_seen):
                roll[f"{table.id}:{player.id}"] = table, player, occasion
            threads_seen.add(table.thread_id)
        memory.roll = {key: occasion for key, occasion in memory.roll.items() if key in roll}
        self._due = {
            key: (table, player, occasion)
            for key, (table, player, occasion) in roll.items()
            if memory.roll.get(key) != occasion and player.telegram_id and not table.unreachable_since
        }

    def wants(self) -> Iterator[Want]:
        if self._due:
            yield Want(Rank.ONLOOKER, 0, partial(self._ask, next(iter(self._due))), cost=Cost.NOTHING)

    def _in_doubt(self, table: Table, *, with_queue: bool) -> Iterator[tuple[Player, str]]:
        # An admin bot hears of everyone who leaves from now on.
        deal = table.deal is not None if self._visit.lease.bot_is_admin else table.deal_number
        for sitter in filter(self._could_be_gone, table.seated):
            returns = (sitter.changed_at, table.resumed_at, sitter.came_back)
            yield sitter.player, " ".join(str(part) for part in (deal, *returns) if part)
        for waiter in table.waiters if with_queue else table.holds:
            yield waiter.player, f"{deal} {'queue' if waiter.seat is None else 'hold'}"

    def _could_be_gone(self, sitter: Sitter) -> bool:
        if sitter.presence is Presence.LEFT:
            return sitter.private_chat_id is not None
        plays_in_group = sitter.trigger is not None and not sitter.strikes
        return not (plays_in_group and self._visit.has_hand_here(sitter))

    async def _ask(self, key: str) -> bool:
        """No answer is no proof. Nor does it hold up the chat: the next deal asks again."""
        visit = self._visit
        table, player, visit.memory.roll[key] = self._due.pop(key)
        assert player.telegram_id is not None
        try:
            has_left = await visit.wire.has_left(visit.place(table.thread_id).chat, player.telegram_id)
        except CallFailed as error:
            log.info("Telegram did not say whether a player is in the group", reason=str(error))
            if error.failure in (Failure.FLOOD, Failure.TRANSIENT):
                visit.memory.roll |= {key: occasion for key, (_, _, occasion) in self._due.items()}
                self._due = {}
            return False
        if has_left:
            # Forgotten first, so that they are asked about again if this fails or they come back.
            del visit.memory.roll[key]
            await self._unseat(table, player)
        return True

    async def _unseat(self, table: Table, player: Player) -> None:
        async with self._visit.workshop.begin() as work:
            await seating.leave_tables(work, player.id, table.chat_id)
            if chat_id := await people.open_private_chat_id(work, player.id):
                # Those who wait are loaded without their preferences.
                reader = await people.find_player(work, player.telegram_id or 0) or player
                reply = Reply(calls.not_in_group(words_in(reader.language_at(table.setup)))).to_json()
                expires_at = work.now + NOTICE_LIFE
                notice = Notice(chat_id, 0, NoticeKind.REPLY, work.now, expires_at, None, player.id, reply)
                await notices.add(work, [notice])
                await work.wake_chats([chat_id])
            await work.commit()
