"""Scripted people at many tables on the real clock. They wake when a screen changes, and read nothing else.

Nobody repeats a move or prods a silent table, so a table that the bot forgets stays stuck.
"""

import asyncio
import contextlib
import random
import time
from typing import NamedTuple

from bot.rules import Phase
from bot.rules.deal import phase_of
from bot.screens.table_buttons import Decide
from tests.support.players import Script

NAMES = ("North", "East", "South", "West")
NO_CLOCK = "∞"
_ASK_AGAIN_SECONDS = 16
"""By then the tap that asked for a lost panel can no longer bring one."""


class Stuck(AssertionError):
    pass


class Turn(NamedTuple):
    """One question to one person."""

    match: int
    deal: int
    person: int
    phase: Phase
    step: int

    @staticmethod
    def of(person, button_data):
        button = Decide.unpack(button_data)
        return Turn(button.match, button.deal, person, phase_of(button.decision.move), button.step)


class _Player(Script):
    def __init__(self, person, table, seed):
        super().__init__(person, table.group, seed=seed)
        self.table = table
        self.newest_panel = None
        self._standing = {}
        """Their panels by key, in the order in which they were last drawn."""
        self.call = None
        """The bot's request for a tap, when it has no way to send their panel."""
        self.answer_call_at = 0

    def panel(self):
        return self.newest_panel

    def see(self, panel):
        self._standing.pop(panel.key, None)
        self._standing[panel.key] = panel
        if panel.key == max(self._standing):
            self.newest_panel, self.call = panel, None

    def lose(self, panel):
        """A stray that goes uncovers the panel which the bot has kept up meanwhile."""
        drawn = list(self._standing)
        if self._standing.pop(panel.key, None) and self._standing:
            lowest = max(self._standing)
            if drawn.index(lowest) > drawn.index(panel.key):
                self.newest_panel = self._standing[lowest]

    def turn(self):
        """The one that their panel asks about."""
        return Turn.of(self.person.id, self.choose(self.panel()).data)

    def choose(self, panel):
        passes = [button for button in panel.buttons if button.text == "Pass"]
        if passes and self.table.passes_out:
            return passes[0]
        # Someone always names trumps in round two, so that every deal is a whole one.
        suits = [button for button in panel.buttons if button.text in ("♠", "♥", "♦", "♣")]
        return self.random.choice(suits) if suits else super().choose(panel)


class Table:
    """One match in a group of its own."""

    def __init__(self, crowd, number, people):
        self._crowd, sandbox = crowd, crowd.sandbox
        self.people = [sandbox.person(name, "en") for name in NAMES[:people]]
        self.group = sandbox.group(*self.people)
        self.random = random.Random(f"{crowd.seed} {number}")
        self._players = {person.id: _Player(person, self, self.random.random()) for person in self.people}
        self._changed = asyncio.Event()
        self.taps = []
        """Those that decide something in a deal."""
        self.missed_on_purpose = []
        """The turns that someone let run out."""
        self.final_sheet = None
        self.passes_out = False
        self.longest_wait = 0
        self._waiting_since = None

    @property
    def waited(self):
        """For how long the people have now been waiting for a bot that could answer."""
        if not self._waiting_since:
            return 0
        return max(0, time.monotonic() - max(self._waiting_since, self._crowd.excused_until))

    @property
    def deal(self):
        """The deal in which someone is being asked for a move."""
        asked = self._asked()
        return asked and next(d.deal for b in asked.panel().buttons if (d := Decide.unpack(b.data or "")))

    async def open(self, target=101, options=(NO_CLOCK,)):
        """Goes from /play to the first question. `options` are labels in the lobby's options."""
        opener = self.people[0]
        opener.send(f"/play {target}", self.group)
        lobby = await self._showing("Start")
        joins = [button for button in lobby.buttons if button.text.startswith("Join")]
        for number, person in enumerate(self.people):
            person.tap(lobby, joins[number % len(joins)])
        await self._lobby_where(lambda shown: all(person.name in shown.text for person in self.people))
        for label in [*(["Options", *options, "Done"] if options else []), "Start"]:
            await self._press(label)
        await self.play(until=lambda: True)
        return self

    async def play(self, until=lambda: False, pace=None):
        """Plays to the end, or to a question at which `until` holds. `pace` is awaited before each move."""
        while True:
            await self._until(lambda: self.final_sheet or self._asked())
            if self.final_sheet or until():
                return
            if pace:
                await pace(self)
            if asked := self._asked():
                self.taps.append(asked.act())

    async def play_deal(self, pace=None):
        deal = self.deal
        await self.play(lambda: self.deal != deal, pace)

    async def play_moves(self, count, pace=None):
        goal = len(self.taps) + count
        await self.play(lambda: len(self.taps) >= goal, pace)

    def notice(self, change):
        message = change.message
        player, is_gone = self._players.get(message.visible_to), change.kind == "deleted"
        if not message.from_bot or (is_gone and not player):
            return
        if is_gone:
            player.lose(message)
        elif player:
            player.see(message)
        elif "Rematch" in message.labels:
            self.final_sheet = message
        elif change.kind == "sent" and len(message.labels) == 1 and "My cards" in message.labels[0]:
            for player in map(self._players.get, message.mentions):
                player.call, player.answer_call_at = message, 0
        self._changed.set()

    def _asked(self):
        return next((player for player in self._players.values() if player.question()), None)

    async def _showing(self, label):
        return await self._lobby_where(lambda lobby: any(label in text for text in lobby.labels))

    async def _lobby_where(self, holds):
        """There is none for a moment when a tapped stray goes before its replacement comes."""
        return await self._until(lambda: (lobby := self._lobby()) and holds(lobby) and lobby)

    def _lobby(self):
        opener = self.people[0]
        return opener.find("Join", self.group) or opener.find("I'm next", self.group)

    async def _press(self, label):
        lobby = await self._showing(label)
        self.people[0].tap(lobby, label)
        if label != "Start":
            await self._lobby_where(lambda shown: shown.labels != lobby.labels)

    async def _until(self, condition):
        self._waiting_since = time.monotonic()
        while not (value := condition()):
            self._answer_calls()
            if self.waited > self._crowd.patience:
                screen = [(m.text, m.labels) for m in list(self.group.chat.messages.values())[-8:]]
                raise Stuck(f"chat {self.group.id} has waited {self._crowd.patience} s at {screen}")
            await self._next_change()
        self.longest_wait, self._waiting_since = max(self.longest_wait, self.waited), None
        return value

    async def _next_change(self):
        self._changed.clear()
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(2):
                await self._changed.wait()

    def _answer_calls(self):
        for player in self._players.values():
            if player.call and time.monotonic() >= player.answer_call_at:
                player.answer_call_at = time.monotonic() + _ASK_AGAIN_SECONDS
                player.person.tap(player.call, "My cards")


class Crowd:
    table_type = Table

    def __init__(self, sandbox, seed=0, patience=60):
        """A table that waits for the bot for more than `patience` seconds raises `Stuck`."""
        self.sandbox, self.seed, self.patience = sandbox, seed, patience
        self.excused_until = 0
        """No wait counts before this time on the monotonic clock. It is for the end of an outage."""
        self._tables = {}
        sandbox.on_change(self._notice)

    @property
    def tables(self):
        return list(self._tables.values())

    @property
    def taps(self):
        return [tap for table in self._tables.values() for tap in table.taps]

    def table(self, people=4):
        table = self.table_type(self, len(self._tables), people)
        self._tables[table.group.id] = table
        return table

    async def open(self, count, *, people=4, at_once=20, **how):
        room = asyncio.Semaphore(at_once)

        async def open_one():
            async with room:
                return await self.table(people).open(**how)

        return await together(open_one() for _ in range(count))

    async def keep_playing(self, count, enough, pace=None, people=lambda place: 4, **how):
        """Each of `count` places plays match after match, and finishes the one in hand once `enough()`."""

        async def play_on(place):
            while not enough():
                await (await self.table(people(place)).open(**how)).play(pace=pace)

        await together(map(play_on, range(count)))

    def _notice(self, change):
        if table := self._tables.get(change.message.chat_id):
            table.notice(change)


def thinking(seconds):
    """A pace: people take this long on average."""
    return lambda table: asyncio.sleep(seconds * table.random.uniform(0.25, 1.75))


async def together(coroutines):
    """Like `gather`, but the first failure cancels the rest."""
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(coroutine) for coroutine in coroutines]
    return [task.result() for task in tasks]


@contextlib.asynccontextmanager
async def meanwhile(coroutines):
    """Runs them while the body runs, and no longer."""
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(coroutine) for coroutine in coroutines]
        yield
        for task in tasks:
            task.cancel()
