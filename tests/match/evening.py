"""People who do anything at any time while the bot fails around them, and a witness to what they were shown.

The witness keeps its own time, which never steps, and reads none of the table's clocks.
"""

import random
from contextlib import suppress

from bot.match import admin_stop, app_seats, breaks, moves, pauses, putting_away, seats, votes
from bot.match.timing import APP_LEASE
from bot.match.verdict import judge
from bot.rules import PRIVATE_PHASES, Move
from bot.rules.deal import phase_of
from bot.views.refusals import Refused
from bot.views.table import Decision, Vote, step_of
from tests.match.room import DAY, HOUR, MINUTE, Room, player
from tests.match.sheets import disagreements

SEATS = {"pairs": 4, "two": 2, "three": 3, "four": 4}


class Evening(Room):
    def __init__(self, seed):
        self.random = dice = random.Random(seed)
        self.elapsed, self.met, self._judged = 0.0, set(), 0
        self._asked, self._warned, self._called, self._acted = {}, {}, {}, {}
        self._back_at, self._gone_long_at, self._last_act = 0.0, None, 0.0
        self._misses, self._chose_to_go, self._was_stopped = {}, set(), False
        mode = dice.choice(list(SEATS))
        count = dice.choice([SEATS[mode], SEATS[mode], dice.randint(1, SEATS[mode])])
        self._dozing = {seat for seat in range(1, count) if dice.random() < 0.1}
        self._acted = {seat + 1: 0.0 for seat in range(count) if seat not in self._dozing}
        super().__init__(
            count,
            seed=seed,
            absent=self._dozing,
            mode=mode,
            target=dice.choice([101, 301]),
            turn_seconds=dice.choice([30, 60, 300, 0]),
        )

    def run(self):
        deeds = {
            self._play_a_while: 30,
            self._wait: 12,
            self._doze_or_wake: 4,
            self._pause: 6,
            self._come_back: 12,
            self._vote: 4,
            self._leave_or_sit: 2,
            self._stop_as_admin: 1,
            self._fail: 5,
            self._use_the_app: 6,
        }
        for _ in range(self.random.choice([10, 40, 120])):
            if self.table.ending is None:
                (deed,) = self.random.choices(list(deeds), list(deeds.values()))
                with suppress(Refused):
                    deed(self.random.choice(self.table.seated))
        self.wait(2 * HOUR)
        assert not self.table.is_live, "a table that is left alone still holds its place"
        self.wait(32 * DAY)
        assert self.table.ending is not None
        self._check_verdicts()

    def act(self, sitter, rule, *arguments):
        if self.table.ending is None:
            self._acted[sitter.player.id] = self._last_act = self.elapsed
            super().act(sitter, rule, *arguments)

    def step(self, no_further_than):
        self.elapsed += (
            min(self.table.due_at or no_further_than, no_further_than) - self.now
        ).total_seconds()
        super().step(no_further_than)

    def settle(self):
        super().settle()
        table = self.table
        self._witness_moves()
        self._was_stopped = (
            table.pause is not None or table.unreachable_since is not None or not table.present
        )
        self.met.update(filter(None, (table.pause, table.ending, table.put_away and "put away")))
        if table.ending is None:
            wait = (table.due_at - self.now).total_seconds()
            assert 0 < wait <= (31 * DAY if table.put_away else HOUR + 5), "the table is frozen"

    def show(self):
        super().show()
        table = self.table
        self._witness_moves()
        for sitter in self.asked():
            question = (sitter.player.id, table.deal_number, len(table.deal.moves))
            self._asked.setdefault(question, self.elapsed)
            if sitter.reminded_question == table.question and self.deadline() is not None:
                self._warned.setdefault(question, self.elapsed)
        for sitter in putting_away.owing(table, self.now) if table.put_away else ():
            self._called.setdefault(sitter.player.id, self.elapsed)

    def _witness_moves(self):
        made, self._judged = self.table.unsaved.moves[self._judged :], len(self.table.unsaved.moves)
        for move in made:
            is_stopped = self.table.pause is not None or not self.table.present
            assert not (self._was_stopped and is_stopped), "a move was made for an empty room"
            if move.author == "timeout" and phase_of(move.move) not in PRIVATE_PHASES:
                self._witness_time_out(move)
            if move.author == "person":
                self._misses[move.player_id] = []
                self._called.clear()

    def _witness_time_out(self, move):
        self.met.add("time-out")
        question, turn = (move.player_id, move.deal_number, move.number - 1), self.table.setup.turn_seconds
        assert turn and self.elapsed - max(self._asked[question], self._back_at) >= turn - 1e-3
        assert self.elapsed - self._warned[question] >= 10 - 1e-3
        if self._gone_long_at is not None:
            assert self._acted.get(move.player_id, -1) >= self._gone_long_at
        self._misses.setdefault(move.player_id, []).append(self.elapsed)

    def _check_verdicts(self):
        table, judgement = self.table, judge(self.ended())
        assert disagreements(table) == []
        for sitter in table.sitters:
            player_id, ruling = sitter.player.id, judgement.rulings[sitter.player.id]
            if ruling.remark == "no_show":
                self.met.add("no-show")
            if ruling.remark != "walked_out" or player_id in self._chose_to_go:
                continue
            assert player_id in self._acted, "someone who never came is charged"
            if table.ending == "lapsed" and sitter.strikes < 2:
                self.met.add("stayed away")
                assert self._ended_after() - self._called[player_id] >= 3 * DAY
            else:
                self.met.add("lost the seat")
                first, second, *_ = self._misses[player_id]
                assert self._last_act >= second > first, "the seat was lost in an empty room"

    def _ended_after(self):
        return self.elapsed - (self.now - self.table.ended_at).total_seconds()

    def _play_a_while(self, _):
        for _ in range(self.random.randint(1, 25)):
            awake = [sitter for sitter in self.asked() if sitter.seat not in self._dozing]
            if awake:
                self.act(awake[0], moves.decide, self.decision(awake[0]))
            self.wait(self.random.choice([1, 3]) if awake or not self.asked() else 20)

    def _wait(self, _):
        self.wait(self.random.choice([5, 29, 61, 4 * MINUTE, 14 * MINUTE, 40 * MINUTE, DAY, 9 * DAY]))

    def _use_the_app(self, sitter):
        """Its heartbeat lasts a while, and then it is closed or dies."""
        table = self.table
        if not (table.is_live and sitter.present):
            return
        if (hand := table.deal.hands[sitter.seat]) and self.random.random() < 0.5:
            move = Move.play(sitter.seat, self.random.choice(hand))
            with suppress(Refused):
                choice = Decision(table.deal_number, step_of(move, table.deal.moves), move)
                self._at_the_table(sitter, moves.choose, choice)
        for _ in range(self.random.choice([1, 5, 12])):
            sitter.app_until = self.now + APP_LEASE
            self.settle()
            self.wait(6)
        if table.is_live and self.random.random() < 0.5:
            app_seats.hand_over(table, sitter, self.now)
            self.settle()

    def _doze_or_wake(self, sitter):
        self._dozing ^= {sitter.seat}

    def _pause(self, sitter):
        self._at_the_table(sitter, self.random.choice([breaks.take, breaks.finish_later]))

    def _come_back(self, sitter):
        for person in self.table.present if self.random.random() < 0.6 else [sitter]:
            if person.seat not in self._dozing and self.table.unreachable_since is None:
                self.act(person, putting_away.resume)

    def _vote(self, sitter):
        choice = self.random.choice(list(Vote))
        for person in self.random.sample(self.table.seated, self.random.randint(1, len(self.table.seated))):
            was_present = person.present
            self._at_the_table(person, self.random.choice([votes.propose, votes.agree]), choice)
            if choice is Vote.CONCEDE and (person.presence == "left" or not was_present):
                self._chose_to_go.add(person.player.id)
        if self.random.random() < 0.3:
            self._at_the_table(sitter, lambda table, person, _: votes.play_on(table, person))

    def _leave_or_sit(self, sitter):
        if sitter.present:
            self._chose_to_go.add(sitter.player.id)
            self.act(sitter, seats.give_up)
        elif self.random.random() < 0.7:
            self._at_the_table(sitter, seats.take_back)
        elif self.table.is_live:
            self.tap(self.happen(seats.take_over, player(5), sitter.seat))

    def _stop_as_admin(self, sitter):
        if self.table.is_live:
            self.happen(admin_stop.ask, self.random.choice([None, 99, sitter.player.id]))
        if self.table.is_live and self.random.random() < 0.5:
            stated = admin_stop.at_risk(self.table, self.now)
            self.happen(admin_stop.confirm, sitter.player.id, stated)
            if sitter.seat in stated:
                self._chose_to_go.add(sitter.player.id)

    def _at_the_table(self, sitter, rule, *arguments):
        if self.table.is_live and self.table.unreachable_since is None:
            self.act(sitter, rule, *arguments)

    def _fail(self, sitter):
        seconds = self.random.choice([20, 3 * MINUTE, 13 * MINUTE, 12 * HOUR])
        how = self.random.choice(["down", "deaf", "mute", "shut out", "clock"])
        if how == "clock":
            self.step_clock_back(seconds)
        elif how == "down":
            self._note_return(self.elapsed + seconds, seconds)
            self.elapsed += seconds
            self.outage(seconds)
        elif how == "deaf":
            seconds = min(seconds, HOUR)
            self._note_return(self.elapsed + seconds, seconds)
            self.deafness(seconds)
        elif how == "mute":
            self.shows = False
            self.wait(seconds)
            self.shows = True
            self.settle()
        else:
            self._shut_out(sitter, seconds)

    def _shut_out(self, sitter, seconds):
        pauses.suspend(self.table, self.now, sitter.player.id)
        self.settle()
        self.wait(seconds)
        if self.random.random() < 0.2:
            self._chose_to_go.add(self.table.closed_by)
        elif self.table.ending is None:
            self._note_return(self.elapsed, seconds)
            self.happen(pauses.reopen)

    def _note_return(self, at, after):
        self._back_at = at
        self._gone_long_at = at if after > 5 * MINUTE else self._gone_long_at
