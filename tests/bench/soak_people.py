"""The soak's people, who also take breaks, put matches away and, when told to, let a turn run out."""

import asyncio
import time
from collections import Counter
from dataclasses import dataclass, field

from bot.rules import PRIVATE_PHASES
from tests.support.crowd import Crowd, Table, thinking
from tests.support.players import YOUR_MOVE

TURN_SECONDS = 30
_MOVES_APART = 6
"""By then everyone has tapped since the last pause, so their clocks run and no answer to it is on its way."""
_FRESH_SECONDS = 2
_PAUSE_CHANCE, _PUT_AWAY_SHARE, _LONG_SHARE = 0.05, 0.4, 0.1
_MOST_PAUSES = 2
"""Nobody runs out of breaks."""

_BREAK, _RESUME, _LATER = "Break", "Resume", "Finish later"
_ON_A_BREAK, _PUT_AWAY, _GATHERING = "takes a break", "The match is put away", "tap Resume when you are here"
_VOTE, _GOES_ON = "Put the match away, to finish", "play goes on"


@dataclass
class Order:
    """For the first table that can carry it out."""

    table: Table | None = None
    begun: asyncio.Event = field(default_factory=asyncio.Event)
    over: asyncio.Event = field(default_factory=asyncio.Event)


class SoakTable(Table):
    def __init__(self, crowd, number, people):
        super().__init__(crowd, number, people)
        self._pause = None
        """The words of the prompt that stopped play, until some screen shows that it goes on."""
        self._board = None
        self._prompt = None
        self._owed = []
        """Prompts that call on people, each with the label that answers it."""
        self._asked_at = {}
        self._pauses = self._paused_at_move = 0

    async def before_move(self):
        """The table's pace."""
        await thinking(self._crowd.thought)(self)
        crowd, asked = self._crowd, self._asked()
        if not asked or len(self.taps) < self._paused_at_move + _MOVES_APART:
            return
        if asked.turn().phase in PRIVATE_PHASES or "declare bella" in asked.panel().text:
            return
        is_fresh = time.monotonic() < self._asked_at[asked.person.id] + _FRESH_SECONDS
        if crowd.dawdles and is_fresh and not self.missed_on_purpose:
            await self._dawdle(asked, crowd.dawdles.pop())
        elif self._pauses < _MOST_PAUSES and (crowd.put_aways or self.random.random() < _PAUSE_CHANCE):
            await self._stop_for_a_while(asked, crowd.put_aways.pop() if crowd.put_aways else None)
        else:
            return
        self._paused_at_move = len(self.taps)

    def notice(self, change):
        message = change.message
        if message.from_bot and change.kind != "deleted":
            self._follow(message, is_new=change.kind == "sent")
        super().notice(change)

    def _follow(self, message, *, is_new):
        if message.ephemeral:
            if YOUR_MOVE in message.text:
                self._pause, self._asked_at[message.visible_to] = None, time.monotonic()
            return
        if _has(message, "My cards") and len(message.labels) > 2:
            self._board = message
        if _has(message, _BREAK) or _GOES_ON in message.text:
            self._pause = None
        for words in (_ON_A_BREAK, _PUT_AWAY, _GATHERING):
            if words in message.text and _has(message, _RESUME) and message is not self._board:
                self._pause, self._prompt = words, message
        for words, label in ((_GATHERING, _RESUME), (_VOTE, _LATER)):
            if is_new and words in message.text:
                self._owed.append((message, label))

    def _asked(self):
        return None if self._pause else super()._asked()

    def _answer_calls(self):
        while self._owed:
            prompt, label = self._owed.pop(0)
            self._crowd.counts["Gathering prompts answered"] += label == _RESUME
            for person in self.people:
                if person.id in prompt.mentions:
                    person.tap(prompt, label)
        if not self._pause:
            super()._answer_calls()

    async def _dawdle(self, player, order):
        """Not a wait for the bot: every restart begins the turn afresh. Whoever gave the order limits it."""
        self.missed_on_purpose.append(player.turn())
        player.set_aside(player.panel())
        order.table = self
        order.begun.set()
        while not (self._asked() or self._pause or self.final_sheet):
            self._answer_calls()
            await self._next_change()
        order.over.set()

    async def _stop_for_a_while(self, asked, order):
        turn, counts = asked.turn(), self._crowd.counts
        taker, is_alone = self.random.choice(self.people), len(self.people) == 1
        self._pauses += 1
        await self._until(lambda: self._board and _has(self._board, _BREAK))
        how = self._say(taker, "/pause", self._board, _BREAK)
        if not is_alone:
            await self._until(lambda: self._pause == _ON_A_BREAK and _has(self._board, _RESUME))
            counts[f"Breaks, by {how}"] += 1
        if is_alone or order or self.random.random() < _PUT_AWAY_SHARE:
            if not is_alone:
                self._say(taker, "/pause", self._prompt, _LATER)
            await self._until(lambda: self._pause == _PUT_AWAY)
            counts["Put-aways"] += 1
            await self._stay_away(order)
            self._say(self.random.choice(self.people), "/resume", self._prompt, _RESUME)
            resumed = "Resumes of a match that was put away"
        else:
            await self._stay_away(None)
            self._say(taker, "/resume", self._prompt, _RESUME)
            resumed = "Resumes after a break"
        asked = await self._until(lambda: self.final_sheet or self._asked())
        counts[resumed] += 1
        if self.final_sheet or asked.turn() != turn:
            self._crowd.faults.append(f"a match did not go on from where it stopped: {turn}")

    async def _stay_away(self, order):
        if order:
            order.table = self
            order.begun.set()
            await order.over.wait()
        elif self._crowd.rests_long and self.random.random() < _LONG_SHARE:
            await asyncio.sleep(TURN_SECONDS + 5)
            self._crowd.counts["Pauses that outlasted a turn"] += 1
        else:
            await asyncio.sleep(self.random.uniform(0, 1))

    def _say(self, person, command, message, label):
        """By either way, at random. Returns which."""
        if self.random.random() < 0.5:
            person.send(command, self.group)
            return command
        person.tap(message, label)
        return "the button"


class SoakCrowd(Crowd):
    table_type = SoakTable

    def __init__(self, sandbox, seed, patience, *, thought, rests_long):
        super().__init__(sandbox, seed, patience)
        self.thought = thought
        self.rests_long = rests_long
        """Whether some pauses outlast a turn."""
        self.dawdles, self.put_aways = [], []
        self.counts, self.faults = Counter(), []

    async def have_one_dawdle(self):
        """Returns once someone has begun to. The order is `over` when their turn has run out."""
        return await self._order(self.dawdles)

    async def have_one_put_away(self):
        """Returns once a match is put away. It stays so until the caller says that the order is `over`."""
        return await self._order(self.put_aways)

    async def _order(self, orders):
        orders.append(order := Order())
        await order.begun.wait()
        return order


def _has(message, label):
    return any(label in text for text in message.labels)
