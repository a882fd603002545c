"""People who tap anything at any time, come and go, and fall silent, and what must hold all the while."""

import random
from datetime import timedelta

from bot.match import clocks
from bot.rules import replay
from bot.screens.table_buttons import Decide, Join, NewTable, SetOption, TableButton, TakeSeat, TurnPage
from bot.views.people import SETUP_CHOICES
from tests.support.leaks import cards_in, find_leaks
from tests.support.players import Script
from tests.table.support import open_lobby, prefer, said, skip_days

_TABLE_BUTTONS = (Decide, Join, SetOption, TableButton, TakeSeat, TurnPage)
_LONGEST_SILENCE = 2 * 3600


class Crowd:
    """Six people around one table, from its lobby to its ending."""

    def __init__(self, world, seed):
        self.world, self.random, self.seed = world, random.Random(seed), seed
        self.people = world.people(6)
        self.group = world.group(*self.people, bot=self.random.choice(["member", "member", "administrator"]))
        self.outside, self.blocking, self.seen = set(), set(), {person: [] for person in self.people}
        self.deeds = {
            self._play: 60,
            self._tap_anything: 22,
            self._rush: 6,
            self._command: 5,
            self._wait: 8,
            self._come_or_go: 1.5,
            self._block_or_unblock: 1,
            self._lose_panel: 1,
            self._change_preference: 1,
            self._restart_bot: 0.2,
        }

    async def run(self, mode, steps):
        world, choose = self.world, self.random.choice
        world.sandbox.calls.clear()
        options = {key: choose(values) for key, values in SETUP_CHOICES.items() if key != "language"}
        options |= {"mode": mode, "target": choose([101, 301])}
        seated = self.people[: self.random.randint(1, {"two": 2, "three": 3}.get(mode, 4))]
        self.game = await open_lobby(world, seated, self.group, seed=self.seed, **options)
        unsubscribe = world.sandbox.on_change(self._notice)
        table, starts_at = await self.game.state(), self.random.randrange(12)
        for step in range(steps):
            calls = len(world.sandbox.calls)
            if step == starts_at and seated[0] not in self.outside:
                taps = [seated[0].forge_tap(self.game.board(), TableButton(table.id, "start").pack())]
            else:
                (deed,) = self.random.choices(list(self.deeds), list(self.deeds.values()))
                taps = await deed(choose(self.people)) or []
            await world.advance(0.05)
            before, table = table, await self.game.state()
            self._check_step(before, table, taps, world.sandbox.calls[calls:])
            if table.ending:
                break
        for _ in range(_LONGEST_SILENCE // 120):
            if (table := await self.game.state()).is_live:
                await world.advance(120)
        if table.put_away:
            await skip_days(world, 30)
            table = await self.game.state()
        unsubscribe()
        await self._check_ending(table)

    def _check_step(self, before, table, taps, calls):
        assert all(tap.answer is not None for tap in taps)
        seated = {sitter.player.telegram_id for sitter in before.seated + table.seated}
        for call in calls:
            is_a_hand = any(Decide.unpack(button.data or "") for button in call.buttons)
            assert not is_a_hand or (call.receiver_id or call.chat_id) in seated
        for sitter in table.sitters:
            if clocks.must_decide(table, sitter):
                assert sitter.seen_question == table.question, "the table waits for someone it has not asked"

    async def _check_ending(self, table):
        assert table.ending is not None
        if table.deal is None:
            return
        (record,) = [record for record in await self.world.records() if record.extras["id"] == table.id]
        played = replay(record)
        assert played.deals[-1] == table.deal
        assert (played.winner is not None) is (table.ending == "won")
        calls = self.world.sandbox.calls
        confirmed = sum(map(_confirms_a_move, calls))
        assert confirmed == sum(deal.extras["authors"].count("person") for deal in record.deals)
        seat_of = {sitter.player.telegram_id: sitter.seat for sitter in table.sitters}
        assert any(map(cards_in, calls))
        # With no pauses, the card just played may belong to a deal that ended within the same instant.
        assert find_leaks([call for call in calls if not _confirms_a_move(call)], record, seat_of) == []

    def _notice(self, change):
        for person in self.people:
            if change.message.buttons and person.can_see(change.message):
                self.seen[person].append(change.message)

    def _can_reach(self, person, message):
        return person not in (self.blocking if message.chat_id > 0 else self.outside)

    async def _play(self, _):
        for person in self.random.sample(self.people, len(self.people)):
            script = Script(person, self.group, seed=self.random.random())
            if (panel := script.question()) and self._can_reach(person, panel):
                return [script.act()]
        return await self.world.advance(2)

    async def _tap_anything(self, person):
        """Mostly on a recent screen, sometimes on one long replaced, and now and then on someone else's."""
        owner = person if self.random.random() < 0.9 else self.random.choice(self.people)
        if not (screens := self.seen[owner][-self.random.choice([2, 5, 1000]) :]):
            return []
        message = self.random.choice(screens)
        data = self.random.choice(message.buttons).data or ""
        kinds = _TABLE_BUTTONS if message.chat_id > 0 else (*_TABLE_BUTTONS, NewTable)
        if owner is not person:
            message = next(message for message in reversed(self.group.messages) if message.from_bot)
        # Scripts read English.
        if not any(kind.unpack(data) for kind in kinds) or "language" in data:
            return []
        return [person.forge_tap(message, data)] if self._can_reach(person, message) else []

    async def _rush(self, person):
        taps = await self._play(person) or []
        again = [self._person(tap.user_id).forge_tap(tap.message, tap.data) for tap in taps]
        return taps + again + [tap for other in self.people[::2] for tap in await self._tap_anything(other)]

    async def _command(self, person):
        commands = {"/table": 4, "/hand": 4, "/leave": 6, "/play": 1, "/stop": 1, "/concede": 0.5}
        commands |= {"/pause": 2, "/resume": 5}
        (command,) = self.random.choices(list(commands), list(commands.values()))
        if self.random.random() < 0.3 and command != "/play" and person not in self.blocking:
            person.send(self.random.choice([command, "/start hand"]))
        elif person not in self.outside:
            person.send(command, self.group, ephemeral=self.random.random() < 0.5)

    async def _wait(self, _):
        await self.world.advance(self.random.choice([1, 3, 10, 16, 31, 61]))

    async def _come_or_go(self, person):
        if person in self.outside:
            person.join(self.group)
        else:
            person.leave(self.group, service_message=self.random.random() < 0.7)
        self.outside ^= {person}

    async def _block_or_unblock(self, person):
        (person.unblock_bot if person in self.blocking else person.block_bot)()
        self.blocking ^= {person}

    async def _lose_panel(self, person):
        self.group.expire_ephemerals(person, reuse_ids=self.random.random() < 0.5)

    async def _change_preference(self, person):
        name = self.random.choice(["always_declare", "auto_play"])
        await prefer(self.world, person, **{name: self.random.random() < 0.7})

    async def _restart_bot(self, _):
        await self.world.stop()
        self.world.clock.move_to(self.world.clock.now() + timedelta(seconds=self.random.choice([1, 900])))
        await self.world.start()

    def _person(self, user_id):
        return next(person for person in self.people if person.id == user_id)


def _confirms_a_move(call):
    return call.audience == "tapper" and call.text.startswith("✓") and call.text != said("answer-saved")
