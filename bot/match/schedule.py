"""What happens to a table by itself, and when. Every live table has a next step, so none can stall."""

import hmac
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime, timedelta
from functools import partial
from typing import NamedTuple

from bot.computer import Level, choose
from bot.match import (
    admin_stop,
    app_seats,
    attendance,
    clock_steps,
    clocks,
    game,
    moves,
    pauses,
    putting_away,
    seats,
    timing,
    votes,
    waiting,
)
from bot.match.table import Sitter, Table
from bot.rules import PRIVATE_PHASES, Action, Deal, Move, Phase, seat_view
from bot.views.table import Author, Ending, Pause


class Step(NamedTuple):
    at: datetime
    take: Callable[[], None] | None
    """None for a search, which has to run outside the transaction."""
    seat: int = 0
    blames: Sequence[Sitter] = ()
    """Those who pay for their silence by it."""


def advance(table: Table, now: datetime, pause: timedelta, *, may_blame: bool = True) -> int | None:
    """Takes every step that is due and sets the table's due time. Returns a seat that awaits a search.

    Whoever has not made sure that people were really silent stops short of blaming them.
    """
    if table.ending is None:
        clock_steps.follow_step_back(table, now)
        attendance.note_late_questions(table)
    while table.ending is None:
        step = _Schedule(table, now, pause).next_step()
        if step.at > now or step.take is None or (step.blames and not may_blame):
            table.due_at, awaited = step.at, step.seat if step.at <= now and step.take is None else None
            break
        step.take()
    else:
        table.due_at = awaited = None
    seats.note_departures(table, now)
    waiting.tidy(table)
    return awaited


def awaited_search(table: Table, now: datetime, pause: timedelta) -> int | None:
    step = _Schedule(table, now, pause).next_step()
    return step.seat if step.take is None else None


def about_to_be_blamed(table: Table, now: datetime, pause: timedelta) -> list[Sitter]:
    steps = _Schedule(table, now, pause).steps() if table.ending is None else ()
    return [sitter for step in steps if step.at <= now for sitter in step.blames]


class _Schedule:
    def __init__(self, table: Table, now: datetime, pause: timedelta) -> None:
        self.table, self.now, self.pause = table, now, pause

    def next_step(self) -> Step:
        return min(self.steps(), key=lambda step: step.at)

    def steps(self) -> Iterator[Step]:
        table, deal, now = self.table, self.table.deal, self.now
        if table.put_away and table.present:
            lapse = partial(putting_away.lapse, table, now)
            yield Step(putting_away.lapses_at(table, now), lapse, blames=table.sitters)
        elif table.unreachable_since is not None:
            closing = self._ending(Ending.UNREACHABLE, table.unreachable_since, timing.UNREACHABLE_LIFE)
            yield self._putting_away(closing.at, Pause.UNREACHABLE) if deal and table.present else closing
        elif deal is None:
            yield self._ending(Ending.EXPIRED, table.asked_at, timing.LOBBY_LIFE)
            for hold in table.holds:
                lapse = partial(waiting.withdraw, table, hold.player.id, now)
                yield Step(waiting.held_until(table, hold, now), lapse)
        elif not table.present:
            yield self._ending(Ending.ABANDONED, table.asked_at, timing.DESERTED_LIFE)
        elif table.pause is not None:
            yield self._end_of_pause(table.pause)
        else:
            yield from self._play(deal)
            yield self._putting_away(clocks.idle_until(table, now), Pause.SILENCE)
        if table.daily is not None:
            closes_at = table.daily.closes_at(table.asked_at)
            yield Step(closes_at, partial(game.end, table, Ending.LAPSED, now))
        if table.stop_asked_at is not None:
            yield Step(table.stop_asked_at + timing.VOTE_LIFE, partial(admin_stop.withdraw, table))
        for sitter in table.sitters:
            if sitter.voted_at is not None:
                yield Step(sitter.voted_at + timing.VOTE_LIFE, partial(votes.withdraw, sitter))

    def _ending(self, ending: Ending, since: datetime, life: timedelta) -> Step:
        return Step(
            clocks.end_of_wait(self.table, since, life, self.now),
            partial(game.end, self.table, ending, self.now),
            blames=self.table.sitters,
        )

    def _putting_away(self, at: datetime, reason: Pause) -> Step:
        return Step(at, partial(putting_away.put_away, self.table, reason, self.now))

    def _end_of_pause(self, pause: Pause) -> Step:
        table, now = self.table, self.now
        # Whoever was awaited may have left the table instead.
        at = now if pauses.is_everyone_ready(table) else pauses.ends_at(table, now)
        if pause is Pause.BREAK or pauses.is_everyone_ready(table):
            return Step(at, partial(pauses.go_on, table, now))
        return self._putting_away(at, pause)

    def _play(self, deal: Deal) -> Iterator[Step]:
        table = self.table
        if deal.phase is Phase.OVER:
            yield Step(self._paused(timing.DEAL_PAUSE), partial(game.deal_again, table, self.now))
        elif table.cover not in (None, deal.phase):
            yield Step(self._feigned_thought(-1), partial(game.lift_cover, table, self.now))
        for seat in game.waiting_seats(table):
            sitter = table.at_seat(seat)
            if clocks.in_last_trick(deal):
                at = self._paused(0 if deal.trick else timing.TRICK_PAUSE)
                yield Step(at, partial(self._move, deal.legal_moves(seat)[0], Author.AUTO))
            elif sitter is None or not sitter.present:
                yield self._computer_step(deal, seat)
            elif order := clocks.standing_order(table, sitter):
                yield Step(self._feigned_thought(seat), partial(self._obey, sitter, order))
            else:
                yield from self._waiting_for(sitter)

    def _waiting_for(self, sitter: Sitter) -> Iterator[Step]:
        if sitter.app_until is not None:
            yield Step(sitter.app_until, partial(app_seats.hand_over, self.table, sitter, self.now))
        if sitter.seen_question == self.table.question:
            yield from self._clock(sitter)

    def _clock(self, sitter: Sitter) -> Iterator[Step]:
        table, now = self.table, self.now
        if alarm := clocks.first_alarm(table, sitter, now):
            if alarm != clocks.deadline(table, sitter, now):
                yield Step(alarm, partial(self._remind, sitter))
            elif alarm <= now and self._awaits_heartbeat(sitter, alarm):
                yield Step(now + timing.HEARTBEAT_CHECK, lambda: None)
            else:
                yield Step(alarm, partial(self._time_out, sitter), blames=[sitter])
        if given_up_at := clocks.given_up_at(table, sitter, now):
            yield Step(given_up_at, partial(pauses.begin, table, Pause.OUTAGE, now))

    def _awaits_heartbeat(self, sitter: Sitter, deadline: datetime) -> bool:
        """Not for a private question, which costs nothing, and whose length would point to an app."""
        return app_seats.may_have_gone(sitter, deadline) and not clocks.is_asked_privately(self.table, sitter)

    def _computer_step(self, deal: Deal, seat: int) -> Step:
        if deal.phase in PRIVATE_PHASES:
            at = self._feigned_thought(seat) if len(self.table.seated) > 1 else self.table.asked_at
        else:
            at = self._paused(timing.TRICK_PAUSE if deal.tricks and not deal.trick else timing.MOVE_PAUSE)
        level = Level(self.table.setup.level)
        if level is Level.STRONG and deal.phase not in PRIVATE_PHASES and len(deal.legal_moves(seat)) > 1:
            return Step(at, None, seat)
        # A person's seat is never kept by an easy computer.
        level = Level.EASY if level is Level.EASY and self.table.at_seat(seat) is None else Level.NORMAL
        seed = self.table.daily.computer_seed if self.table.daily else None
        return Step(at, lambda: self._move(choose(seat_view(deal, seat), level, seed=seed), Author.COMPUTER))

    def _paused(self, units: float) -> datetime:
        return self.table.asked_at + units * self.pause

    def _feigned_thought(self, seat: int) -> datetime:
        """The same on every copy, and unknown to players until the seed is shown."""
        digest = hmac.digest(self.table.seed, f"pause:{self.table.question}:{seat}".encode(), "sha256")
        least, most = timing.FEIGNED_THOUGHT
        return self._paused(least + (most - least) * digest[0] / 255)

    def _move(self, move: Move, author: Author) -> None:
        game.make_move(self.table, move, author, self.now)

    def _obey(self, sitter: Sitter, order: Move) -> None:
        if order.card is not None and order.card == sitter.chosen_card:
            moves.make_own(self.table, sitter, order, self.now)
        else:
            self._move(order, Author.AUTO)

    def _remind(self, sitter: Sitter) -> None:
        sitter.reminded_question, sitter.warned_at = self.table.question, None

    def _time_out(self, sitter: Sitter) -> None:
        table, deal = self.table, self.table.deal
        assert deal is not None
        if sitter.bella_card is not None:
            move = Move.play(sitter.seat, sitter.bella_card, bella=True)
        elif deal.phase is Phase.RUNS:
            move = Move(sitter.seat, Action.DECLARE)
        else:
            move = choose(seat_view(deal, sitter.seat), Level.NORMAL)
        is_a_miss = not clocks.is_asked_privately(table, sitter)
        if is_a_miss:
            seats.note_miss(sitter)
        self._move(move, Author.TIMEOUT)
        if is_a_miss and table.ending is None and all(other.silent for other in table.present):
            pauses.begin(table, Pause.SILENCE, self.now)
