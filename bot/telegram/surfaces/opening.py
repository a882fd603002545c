"""What a group's lobby becomes at the start. An admin bot pins it, and a member bot asks there for rights."""

from collections.abc import Iterator
from datetime import datetime

from bot.match.table import Table
from bot.screens import calls, lobby
from bot.screens.screen import Screen
from bot.screens.words import words_in
from bot.storage.notices import NoticeKind
from bot.telegram.budget import Rank, Want, with_patience
from bot.telegram.memory import Shown, to_millis
from bot.telegram.surfaces.surface import Surface, trying_once
from bot.telegram.visit import Visit

_LOBBY, _PLAIN, _WITH_MY_CARDS, _WITH_OFFER = "lobby", "plain", "cards", "offer"
_AFTER_FIRST_CARDS = 10


class Opening(Surface):
    def __init__(self, visit: Visit, table: Table) -> None:
        super().__init__(visit, table, f"{table.id}:opening")

    @property
    def is_worth_remembering(self) -> bool:
        return bool(self.shown.stage) and super().is_worth_remembering

    def take_over(self, lobby_shown: Shown) -> None:
        """The first board is a new message, so it need not wait for the lobby to be redrawn."""
        visit, shown = self.visit, self.shown
        for notice in list(visit.notices):
            is_the_start = notice.kind is NoticeKind.SHEET and not notice.details["deal"]
            if is_the_start and notice.match_id == self.table.id and self.table.deal is not None:
                visit.done_with(notice)
                shown.message_id, shown.stage = lobby_shown.message_id, _LOBBY
                lobby_shown.lose_message()
                if not visit.lease.bot_is_admin:
                    visit.memory.rights_offered_in = visit.memory.rights_offered_in or self.table.id

    def screen(self) -> Screen:
        words, stage = words_in(self.table.setup.language), self._stage()
        opening = lobby.opening(words, self.visit.view(self.table))
        if stage == _WITH_MY_CARDS:
            return calls.with_my_cards(words, opening, self.table.id)
        return calls.with_offer(words, opening, self.visit.username) if stage == _WITH_OFFER else opening

    def _wanted_at(self) -> datetime | None:
        return None

    def _stage(self) -> str:
        if self.is_retired:
            return _PLAIN
        if self.visit.lease.bot_is_admin:
            return _WITH_MY_CARDS
        return _WITH_OFFER if self.visit.memory.rights_offered_in == self.table.id else _PLAIN

    def _wants(self, now: int) -> Iterator[Want]:
        table, shown, stage = self.table, self.shown, self._stage()
        if table.deal is None:
            return
        since = to_millis(table.ended_at or table.started_at or table.created_at)
        if shown.stage == _LOBBY:
            yield self._want(Rank.START, _AFTER_FIRST_CARDS)
        elif shown.pinned is not None and self.is_retired:
            yield from with_patience(self._want(Rank.CLOSING, since)._replace(fulfil=self._unpin))
        elif shown.message_id is None and stage != _WITH_MY_CARDS:
            return
        elif shown.stage != stage or self.is_retired or (shown.message_id is None and not shown.digest):
            yield from with_patience(self._want(Rank.CLOSING, since))
        elif stage == _WITH_MY_CARDS and shown.message_id not in (None, shown.pinned):
            yield from with_patience(self._want(Rank.CLOSING, since)._replace(fulfil=self._pin))
        elif shown.message_id is not None and self.visit.shows_number(table) and not shown.numbered:
            yield self._want(Rank.ONLOOKER, since)

    async def _pin(self) -> bool:
        """An admin may lack the right, and then the button simply stays where it is."""
        assert self.shown.message_id is not None
        with trying_once():
            await self.visit.wire.pin(self.place, self.shown.message_id)
        self.shown.pinned = self.shown.message_id
        return True

    async def _unpin(self) -> bool:
        assert self.shown.pinned is not None
        with trying_once():
            await self.visit.wire.unpin(self.place, self.shown.pinned)
        self.shown.pinned = None
        return True
