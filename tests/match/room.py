"""A table with no database and no Telegram: a clock that tests move, and a front end that shows all."""

import itertools
from datetime import UTC, datetime, timedelta

import pytest

from bot.computer import Level, choose
from bot.match import (
    attendance,
    clock_steps,
    clocks,
    game,
    lobby,
    moves,
    outlook,
    putting_away,
    schedule,
    views,
)
from bot.match.table import Table
from bot.match.timing import LONG_OUTAGE
from bot.match.verdict import judge
from bot.rules import PRIVATE_PHASES, Deal, Options, Standing, seat_view, shuffle
from bot.rules.deal import phase_of
from bot.views.people import Player, Setup
from bot.views.refusals import Refused
from bot.views.table import Decision, SetupPage, step_of

NAMES = ("North", "East", "South", "West", "Fifth", "Sixth")
MINUTE, HOUR, DAY = 60, 3600, 86_400
PAUSE = timedelta(seconds=1)


def player(number):
    return Player(number + 1, 100 + number, NAMES[number])


class Room:
    """North bids first. Everyone is there at the start, but for the seats that are `absent`."""

    def __init__(self, people=4, *, seed=0, private=False, started=True, absent=(), score=None, **choices):
        self.now = datetime(2026, 3, 1, 19, tzinfo=UTC)
        self.shows = True
        """Whether the bot's messages get out."""
        setup = Setup(Options(), 60, "normal", "en")
        for key, value in choices.items():
            setup = setup.changed(key, value)
        self.table = _lobby(setup, _seed_for(setup.options.mode, seed), private, self.now)
        self.people = [lobby.sit(self.table, player(n), None, {}, self.now) for n in range(people)]
        if started:
            self.start(absent, score)
        self.settle()

    def start(self, absent=(), score=None):
        table = self.table
        game.start(table, self.now)
        if score:
            standing = Standing.opening(table.mode)._replace(totals=score)
            table.deal = Deal.start(table.setup.options, table.deal.dealer, table.deal.layout, standing)
        for sitter in self.people:
            if sitter.seat not in absent:
                attendance.hear(table, sitter, self.now)
        self.settle()

    def act(self, sitter, rule, *arguments):
        """As a service would: `rule(table, sitter, *arguments, now)`."""
        clock_steps.follow_step_back(self.table, self.now)
        try:
            return rule(self.table, sitter, *arguments, self.now)
        finally:
            attendance.hear(self.table, sitter, self.now)
            self.settle()

    def refusal(self, sitter, rule, *arguments):
        with pytest.raises(Refused) as refused:
            self.act(sitter, rule, *arguments)
        return refused.value.reason

    def happen(self, rule, *arguments):
        """What is nobody's act at the table: `rule(table, *arguments, now)`."""
        try:
            return rule(self.table, *arguments, self.now)
        finally:
            self.settle()

    def tap(self, sitter):
        """Any button that changes nothing."""
        self.act(sitter, lambda *_: None)

    def decision(self, sitter):
        deal = self.table.deal
        move = choose(seat_view(deal, sitter.seat), Level.NORMAL)
        return Decision(self.table.deal_number, step_of(move, deal.moves), move, bella_answered=True)

    def move(self, sitter):
        self.act(sitter, moves.decide, self.decision(sitter))

    def play(self, players, until, within=6 * HOUR):
        """The players answer at once, and anyone else never does."""
        end = self.now + timedelta(seconds=within)
        while not until():
            assert self.now < end and self.table.is_live
            if mover := next((sitter for sitter in self.asked() if sitter in players), None):
                self.move(mover)
            else:
                self.step(end)

    def asked(self):
        return [sitter for sitter in self.table.sitters if clocks.must_decide(self.table, sitter)]

    def wait(self, seconds):
        end = self.now + timedelta(seconds=seconds)
        while self.now < end:
            self.step(end)

    def step(self, no_further_than):
        self.now = min(self.table.due_at or no_further_than, no_further_than)
        self.settle()

    def outage(self, seconds):
        """The bot is down. It does to the table what the pulse would."""
        self.now += timedelta(seconds=seconds)
        self.table.up_since = self.now
        if timedelta(seconds=seconds) > LONG_OUTAGE:
            self.table.back_since = self.now
        self.settle()

    def deafness(self, seconds):
        """The bot runs on, but no tap reaches it."""
        self.table.up_since = None
        self.settle()
        self.wait(seconds)
        self.table.up_since = self.now
        if timedelta(seconds=seconds) > LONG_OUTAGE:
            self.table.back_since = self.now
        self.settle()

    def step_clock_back(self, seconds):
        table = self.table
        self.now -= timedelta(seconds=seconds)
        table.up_since, table.back_since = self.now, table.back_since and min(table.back_since, self.now)
        self.settle()

    def settle(self):
        schedule.advance(self.table, self.now, PAUSE)
        if self.shows and self.table.ending is None and self.table.unreachable_since is None:
            self.show()
            schedule.advance(self.table, self.now, PAUSE)

    def show(self):
        table = self.table
        for sitter in self.asked():
            clocks.show_question(table, sitter, self.now)
            clocks.show_reminder(table, self.now, sitter.player.id, table.question)
        if table.put_away:
            putting_away.show_call(table, self.now, [sitter.player.id for sitter in table.sitters])

    def authors(self, seat=None):
        """Of the bids and cards so far."""
        made = (made for made in self.table.unsaved.moves if seat in (None, made.move.seat))
        return [m.author for m in made if phase_of(m.move) not in PRIVATE_PHASES]

    def deadline(self):
        return views.table_view(self.table, self.now).deadline

    def ended(self):
        table = self.table
        return outlook.as_ended(table, table.ending, table.ended_at, table.ended_by)

    def verdicts(self):
        rulings = judge(self.ended()).rulings
        return [rulings[sitter.player.id].verdict for sitter in self.people]


def _seed_for(mode, number):
    seeds = (f"{number}:{attempt}".encode().ljust(32, b".") for attempt in itertools.count())
    return next(seed for seed in seeds if mode.left_of(shuffle.first_dealer(seed, mode)) == 0)


def _lobby(setup, seed, private, now):
    unset = ("rematch_of", "started_at", "ended_at", "ended_by", "winner", "conceded_by", "board_wanted_at")
    unset += ("board_wanted_by", "unreachable_since", "due_at", "ending", "cover", "deal", "previous")
    return Table(
        **dict.fromkeys(unset),
        **dict.fromkeys(("thread_id", "deal_number", "version", "question"), 0),
        **dict.fromkeys(("id", "chat_id", "opener_id"), 1),
        seed=seed,
        created_at=now,
        asked_at=now,
        page=SetupPage.MAIN,
        setup=setup,
        private=private,
        chat_telegram_ids=(-1,),
        sitters=[],
        up_since=now - timedelta(days=1),
    )
