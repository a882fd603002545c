"""The people of an evening. Each acts only on what their own screen shows."""

import re
from collections.abc import Callable
from datetime import datetime, timedelta
from itertools import islice
from typing import NamedTuple

from bot.screens.names import SIDE_MARKS
from bot.screens.table_buttons import SetOption, TableButton
from tests.support.company import IN_SIGHT, under
from tests.support.players import Script, has_cards

# In seconds.
_LONGEST_THOUGHT = 9
_SCROLLING = 4
"""With the longest thought, still within the 15 s of a question about runs."""
_LONGEST_WHEN_REMINDED = 3
"""A tap for the hand, a card and the answer about bella then fit into the reminder's 10 s."""
_TRYING_AGAIN = 20
_BREAK = 70
_COMING_LATE = 25

_MESSAGES_READ = 80
_MOVES_BEFORE_THE_BREAK = 3
_SIDE_LINE = re.compile(f"^[{''.join(SIDE_MARKS)}].*", re.MULTILINE)
_PUBLIC_QUESTIONS = ("Your turn", "Your bid", "Name trumps")


class Role(NamedTuple):
    table: int
    """The one that they come to first."""
    way_in: str = "Join"
    opens: bool = False
    takes_a_break: bool = False


class Plan(NamedTuple):
    """What someone means to do, for as long as their screen gives them cause."""

    cause: object
    act: Callable
    delay: float = 0


class Turn(NamedTuple):
    shown_at: datetime
    tap: object
    was_in_sight: bool


class Guest(Script):
    def __init__(self, evening, person, role):
        super().__init__(person, evening.group, seed=evening.seed)
        self.evening, self.name, self.role = evening, person.name, role
        self.arrived_at = self.plan = self.acts_at = None
        self.in_private = False
        self.taps, self.turns = [], []
        self._screen, self._asked, self._done = [], {}, set()
        self._overlooked = None
        """The hand that they will not find without a reminder."""

    def panel(self):
        messages = self.person.newest_first(None if self.in_private else self.group)
        return next(filter(has_cards, islice(messages, _MESSAGES_READ)), None)

    def look(self):
        self._screen = [m for m in islice(self.person.newest_first(self.group), _MESSAGES_READ) if m.from_bot]
        plan = self._play() or self._sit() or self._ask_for_rematch() or self._arrive()
        if plan is not None and (self.plan is None or plan.cause != self.plan.cause):
            longest = _LONGEST_WHEN_REMINDED if self._reminder() else _LONGEST_THOUGHT
            thought = min(self.random.gammavariate(2, self.evening.think / 2), longest)
            self.acts_at = self._now + timedelta(seconds=round(thought + plan.delay, 2) + 0.01)
        self.plan = plan

    async def act_on_plan(self):
        self.acts_at = self._now + timedelta(seconds=_TRYING_AGAIN)
        await self.plan.act()

    @property
    def _now(self):
        return self.evening.world.clock.now()

    def _play(self):
        if pause := self._find("Resume", f"{self.name} takes a break"):
            self._answered, self._asked = None, {}
            return Plan("resume", self._tapping(pause, "Resume"), _BREAK)
        if (panel := self.question()) is None:
            # A hand may lie further up than anyone scrolls, and then any call is the way to it.
            ending = ". Tap to see" if self.panel() else ""
            call = self._find("My cards", f"{self.name}, it’s your turn{ending}")
            return call and Plan(call.key, self._tapping(call, "My cards"))
        if (
            self.role.takes_a_break
            and len(self.turns) >= _MOVES_BEFORE_THE_BREAK
            and "break" not in self._done
        ):
            return Plan("break", self._take_break)
        choices = tuple(button.data for button in panel.buttons if button.style == "success")
        is_in_sight = not panel.ephemeral or under(self.person, self.group, panel) <= IN_SIGHT
        if choices not in self._asked:
            self._asked[choices] = self._now, is_in_sight
            self._overlooked = panel.key if self._looks_away(panel) else None
        if self._overlooked == panel.key:
            reminder = self._reminder()
            return reminder and Plan("reminded", self._tapping(reminder, "My cards"))
        is_scrolled_to = is_in_sight or self._reminder()
        return Plan(choices, lambda: self._move(choices), 0 if is_scrolled_to else _SCROLLING)

    def _looks_away(self, panel):
        has_reminder = panel.ephemeral and any(words in panel.text for words in _PUBLIC_QUESTIONS)
        return has_reminder and not self._reminder() and self.random.random() < self.evening.absent_minded

    def _reminder(self):
        return self._find("My cards", f"{self.name}, it’s your turn!")

    def _sit(self):
        for lobby in (message for message in self._screen if "Start" in message.labels):
            people = re.findall(r"(⏳?)([A-Z]\w+)", " ".join(_SIDE_LINE.findall(lobby.text)))
            seated = [name for held, name in people if not held]
            if ("⏳", self.name) in people:
                return Plan("join", self._tapping(lobby, "Join"))
            if self.name not in seated:
                continue
            staying = (
                lobby.text.partition("Cards still in the group:")[2] if self.evening.heeds_advice else ""
            )
            if self.name in staying and not self.in_private:
                return Plan("private", lambda lobby=lobby: self._go_private(lobby))
            is_their_first = self.role.opens and not self.turns
            if is_their_first and self.evening.clock and "clock" not in self._done:
                return Plan("clock", lambda lobby=lobby: self._set_clock(lobby))
            expected = self.evening.founders(self.role.table) if is_their_first else 4
            is_rematch = self.turns or self.role.way_in != "Join"
            if len(seated) >= expected and not staying and (is_their_first or is_rematch):
                return Plan("start", self._tapping(lobby, "Start"))
        return None

    def _ask_for_rematch(self):
        for sheet in self.evening.to_play_again:
            if sheet.key not in self._done and self.name in re.findall(
                r"\w+", _SIDE_LINE.search(sheet.text)[0]
            ):
                return Plan(sheet.key, self._tapping(sheet, "Rematch", once=True))
        return None

    def _arrive(self):
        role, heading = self.role, f"Table {self.role.table}" if self.role.table > 1 else ""
        if self.arrived_at is not None:
            return None
        if role.opens and "play" not in self._done:
            full_before = f"Table {role.table - 1}" if role.table > 2 else ""
            is_due = role.table == 1 or self._find("I'm next", full_before)
            return Plan("play", self._open_table) if is_due else None
        if role.way_in == "Join":
            lobby = self._find("Join", heading)
            return lobby and Plan("join", self._tapping(lobby, "Join", arriving=True))
        board = self._find(role.way_in, f"{heading} · Deal")
        return board and Plan(role.way_in, self._tapping(board, role.way_in, arriving=True), _COMING_LATE)

    def _find(self, label, text=""):
        found = (m for m in self._screen if text in m.text and any(label in shown for shown in m.labels))
        return next(found, None)

    def _tapping(self, message, label, *, once=False, arriving=False):
        async def tap():
            if once:
                self._done.add(message.key)
            if arriving:
                self.arrived_at = self._now
            self._tap(message, next(button for button in message.buttons if label in button.text))

        return tap

    def _tap(self, message, button):
        self.taps.append(tap := self.person.tap(message, button))
        return tap

    async def _move(self, choices):
        self.taps.append(tap := self.act())
        shown_at, was_in_sight = self._asked.pop(choices)
        self.turns.append(Turn(shown_at, tap, was_in_sight))

    async def _open_table(self):
        self._done.add("play")
        self.person.send(f"/play {self.evening.target}", self.group)

    async def _set_clock(self, lobby):
        """Without the walk through the options."""
        self._done.add("clock")
        match = TableButton.unpack(lobby.buttons[-1].data).match
        self.person.forge_tap(lobby, SetOption(match, "turn_seconds", str(self.evening.clock)).pack())

    async def _take_break(self):
        self._done.add("break")
        self.person.send("/pause", self.group)
        self.set_aside(self.panel())

    async def _go_private(self, lobby):
        answer = await self.evening.world.answer_to(self._tap(lobby, "Play in private"))
        self.person.open_link(answer.url)
        self.in_private = True
