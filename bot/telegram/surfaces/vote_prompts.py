"""The prompts that ask whether to stop, to concede or to finish later."""

from collections.abc import Iterator

from bot.match import admin_stop, outlook
from bot.match.table import Table
from bot.screens import voting
from bot.screens.screen import Screen
from bot.screens.words import Words
from bot.telegram.memory import to_millis
from bot.telegram.surfaces.prompts import Cause, Prompt, is_watched_here
from bot.telegram.visit import Visit
from bot.views.table import Vote


class VotePrompt(Prompt):
    def __init__(self, visit: Visit, table: Table, vote: Vote) -> None:
        super().__init__(visit, table, _vote_key(table, vote))
        self._vote = vote

    @staticmethod
    def is_in_use(visit: Visit, table: Table, vote: Vote) -> bool:
        return _vote_key(table, vote) in visit.memory.shown or vote in [s.vote for s in table.sitters]

    def _causes(self, now: int) -> Iterator[Cause]:
        times = [s.voted_at for s in self.table.seated if s.vote is self._vote and s.voted_at]
        if times and is_watched_here(self.visit, self.table):
            yield Cause("open", self._question, to_millis(min(times)), notifies=True)

    def _question(self, words: Words) -> Screen:
        table, visit = self.table, self.visit
        losers = outlook.losers_if_stopped(table, visit.now) if self._vote is Vote.STOP else []
        reader = table.sitter(visit.lease.owner_id or 0)
        return voting.vote_question(
            words, visit.view(table), self._vote, [s.player for s in losers], reader.seat if reader else None
        )


class AdminStopPrompt(Prompt):
    def __init__(self, visit: Visit, table: Table) -> None:
        super().__init__(visit, table, _admin_stop_key(table))

    @staticmethod
    def is_in_use(visit: Visit, table: Table) -> bool:
        return table.stop_asked_at is not None or _admin_stop_key(table) in visit.memory.shown

    def _causes(self, now: int) -> Iterator[Cause]:
        if self.table.stop_asked_at is not None:
            since = to_millis(self.table.stop_asked_at)
            yield Cause(f"asked {since}", self._question, since)

    def _question(self, words: Words) -> Screen:
        table, now = self.table, self.visit.now
        losers = [sitter.player for sitter in outlook.losers_if_stopped(table, now, table.stop_asked_by)]
        at_risk, anonymous = admin_stop.at_risk(table, now), table.stop_asked_by is None
        return voting.admin_stop(words, self.visit.view(table), losers, at_risk, anonymous=anonymous)


def _vote_key(table: Table, vote: Vote) -> str:
    return f"{table.id}:vote-{vote}"


def _admin_stop_key(table: Table) -> str:
    return f"{table.id}:admin-stop"
