"""The prompt of a table that is paused, put away, going on again, or about to be put away."""

from collections.abc import Iterator
from functools import partial

from bot.match import clocks, putting_away, timing, views
from bot.match.table import Table
from bot.screens import pauses
from bot.screens.daily import attempt
from bot.screens.words import words_in
from bot.telegram.budget import Rank, Want
from bot.telegram.memory import to_millis
from bot.telegram.surfaces.prompts import NEWS_LIFE, Cause, Prompt, is_watched_here
from bot.telegram.surfaces.surface import trying_once
from bot.telegram.visit import Visit
from bot.views.table import Pause

_KEPT_PAST_ITS_MATCH = timing.KEPT_FOR
"""An outage can put off the day on which a match lapses."""
_DELETABLE_FOR = 47 * 3_600_000
"""Milliseconds. Telegram allows 48 hours."""


class PausePrompt(Prompt):
    def __init__(self, visit: Visit, table: Table) -> None:
        super().__init__(visit, table, f"{table.id}:pause")

    @property
    def is_retired(self) -> bool:
        return self.table.ending is not None

    @property
    def is_worth_remembering(self) -> bool:
        """Nothing but this memory has delivery come back to a match that is put away."""
        is_awaited = self.table.put_away and self._is_read_here()
        return super().is_worth_remembering or is_awaited or self.shown.relic is not None

    def settle(self) -> None:
        table, shown, cause = self.table, self.shown, self._cause
        is_done = cause is not None and cause.on_shown is None and shown.version == table.version
        if table.put_away and table.keep_until and is_done and not (shown.litter or shown.relic):
            shown.dormant_until = to_millis(table.keep_until + _KEPT_PAST_ITS_MATCH)
        else:
            shown.dormant_until = 0

    def _wants(self, now: int) -> Iterator[Want]:
        yield from super()._wants(now)
        if self.shown.relic is not None:
            yield Want(Rank.SHEET, self.shown.sent_at, self._blank_relic)

    def _discard_message(self) -> None:
        shown = self.shown
        is_too_old = to_millis(self.visit.now) > shown.sent_at + _DELETABLE_FOR
        if shown.message_id is not None and (is_too_old or self.table.is_cut_short):
            shown.relic = shown.message_id
            shown.lose_message()
        super()._discard_message()

    async def _blank_relic(self) -> bool:
        assert self.shown.relic is not None
        table, words = self.table, words_in(self.visit.language(self.table))
        day = table.daily.day if table.daily and table.is_cut_short else None
        screen = attempt.cut_short(words, day) if day else pauses.was_put_away(words)
        with trying_once():
            await self.visit.wire.edit(self.place, self.shown.relic, screen)
        self.shown.relic = None
        return True

    def _is_read_here(self) -> bool:
        """With the group shut, people hear of it in private."""
        is_shut_out = self.table.put_away and self.table.unreachable_since is not None
        return is_shut_out or is_watched_here(self.visit, self.table)

    def _causes(self, now: int) -> Iterator[Cause]:
        table = self.table
        if not table.present or not self._is_read_here():
            return
        if table.put_away:
            yield self._put_away()
        elif table.unreachable_since is not None:
            return
        elif table.pause is not None and table.paused_at is not None:
            screen = pauses.on_a_break if table.pause is Pause.BREAK else pauses.gathering
            filled, since = (
                partial(screen, view=views.pause_view(table, self.visit.now)),
                to_millis(table.paused_at),
            )
            yield Cause(f"{table.pause} {since}", filled, since, notifies=table.pause.is_gathering)
        elif not table.private:
            yield from self._in_play(now)

    def _put_away(self) -> Cause:
        table, owner_id = self.table, self.visit.lease.owner_id
        view = views.pause_view(table, self.visit.now)
        owing = [] if table.unreachable_since else putting_away.owing(table, self.visit.now)
        untold = [s.player.id for s in owing if s.called_at is None and owner_id in (None, s.player.id)]
        since = to_millis(table.paused_at or table.asked_at)
        return Cause(
            f"put away {since}",
            partial(pauses.put_away, view=view),
            since,
            notifies=bool(owing or table.unreachable_since),
            on_shown=partial(putting_away.show_call, player_ids=untold) if untold else None,
        )

    def _in_play(self, now: int) -> Iterator[Cause]:
        table, visit = self.table, self.visit
        if table.resumed_at is not None and len(table.present) > 1:
            since = to_millis(table.resumed_at)
            if now < since + NEWS_LIFE:
                screen = partial(pauses.going_on, table=visit.view(table))
                yield Cause(f"going on {since}", screen, since, since + NEWS_LIFE, notifies=True)
        put_away_at = clocks.idle_until(table, visit.now)
        yield Cause(
            f"idle {table.question}",
            lambda words: pauses.about_to_be_put_away(words, visit.view(table), put_away_at),
            to_millis(put_away_at - timing.IDLE_WARNING),
            notifies=True,
        )
