"""People who think before they move and talk in between, on the simulated clock, and what they see."""

import random
import re
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from bot.rules import PACK
from bot.screens.cards import card_label
from bot.screens.words import words_in
from tests.support.players import seat
from tests.support.world import fixed_shuffles

IN_SIGHT = 4


def height(message):
    """In short messages. Written apart from the bot's own count, which it is there to check."""
    return 1 + (len(message.text.split("\n")) - 1) // 2 + len(message.keyboard)


def under(person, group, message):
    """How many short messages lie below this one on the person's screen."""
    total = 0
    for newer in person.newest_first(group):
        if newer.key == message.key:
            return total
        total += height(newer)
    raise LookupError("the message is not on the screen")


@dataclass
class Turn:
    seat: int
    shown_at: datetime
    taps_at: datetime
    choices: list
    under_when_shown: int
    under_when_tapped: int = 0
    redrawn_at: datetime | None = None
    """When the panel first showed that the move was made."""


@dataclass
class Company:
    """Four people at one table. The same question gets the same answer after the same thought at any pace."""

    world: object
    group: object
    scripts: list
    seed: int
    think: float
    lines_a_minute: float = 0
    delay: float = 0
    """Added to each thought."""
    turns: list = field(default_factory=list)
    texts: dict = field(default_factory=dict)
    """By seat: the time and text of every message and edit that its player could see."""
    public: list = field(default_factory=list)
    """The same for the whole group."""
    first_cards: dict = field(default_factory=dict)
    """By seat: the seconds from Start."""

    @classmethod
    async def sit_down(cls, world, seed, think, *, target=1001, admin=False, in_private=False, **habits):
        people = world.people()
        group = world.group(*people)
        if admin:
            group.promote_bot()
        with fixed_shuffles(seed):
            scripts = await seat(world, people, group, f"/play {target}")
        for person in people if in_private else ():
            person.open_link((await world.press(person, "Play in private", group)).url)
        await world.advance(90)
        return cls(world, group, scripts, seed, think, **habits)

    async def play(self, until=None):
        """From Start to the final sheet, or until the condition holds."""
        world, opener = self.world, self.scripts[0].person
        self._talk, self._open = random.Random(f"talk {self.seed}"), {}
        self.started_at = world.clock.now()
        self._next_line = self._after_a_silence()
        unsubscribe = world.sandbox.on_change(self._notice)
        opener.press("Start", self.group)
        await world.settle()
        while not (self.scripts[0].final_sheet() or (until and until())):
            if self._act():
                await world.settle()
            else:
                await world.step(min([self._next_line, *(turn.taps_at for turn in self._open.values())]))
        unsubscribe()
        return self

    async def record(self):
        return (await self.world.records())[-1]

    def unseen_cards(self, record):
        """Each card of a finished deal that someone else was never shown beside its player's name."""
        words, names = words_in("en"), [script.person.name for script in self.scripts]
        unseen = []
        for deal, times, later in zip(
            record.deals, (moments := move_times(record)), [*moments[1:], None], strict=True
        ):
            if sum(move.card is not None for move in deal.moves) < len(PACK):
                continue
            # The last cards are on the deal's sheet, which comes before the next deal's first trick is over.
            end = later[min(len(later) - 1, 4)] if later else self.world.clock.now()
            for move, at in zip(deal.moves, times, strict=True):
                if move.card is not None:
                    card, name = card_label(words, move.card), names[move.seat]
                    beside = re.compile(rf"{card}[ ✓]+{name}|{name}[ ✓:]+{card}")
                    unseen += [
                        (viewer, move)
                        for viewer, texts in self.texts.items()
                        if viewer != move.seat
                        and not any(at <= time <= end and beside.search(text) for time, text in texts)
                    ]
        return unseen

    def _act(self):
        now = self.world.clock.now()
        if self._next_line <= now:
            self._talk.choice(self.scripts).person.send("Ha!", self.group)
            self._next_line = self._after_a_silence()
            return True
        for number, script in enumerate(self.scripts):
            if (panel := script.question()) is None:
                self._open.pop(number, None)
                continue
            choices = [button.data.split(":", 2)[2] for button in panel.buttons if button.style == "success"]
            if number not in self._open or self._open[number].choices != choices:
                script.random = random.Random(f"{self.seed} {number} {choices}")
                thought = round(script.random.gammavariate(2, self.think / 2), 2) + 0.01 + self.delay
                taps_at = now + timedelta(seconds=thought)
                self._open[number] = Turn(number, now, taps_at, choices, self._under(script, panel))
            if self._open[number].taps_at <= now:
                self.turns.append(turn := self._open.pop(number))
                turn.under_when_tapped = self._under(script, panel)
                script.act()
                return True
        return False

    def _under(self, script, panel):
        return under(script.person, self.group if panel.ephemeral else None, panel)

    def _after_a_silence(self):
        seconds = self._talk.expovariate(self.lines_a_minute / 60) if self.lines_a_minute else 1e6
        return self.world.clock.now() + timedelta(seconds=round(seconds, 2))

    def _notice(self, change):
        message, now = change.message, self.world.clock.now()
        if change.kind == "deleted" or not message.from_bot:
            return
        if message.chat_id == self.group.id and not message.ephemeral:
            self.public.append((now, message.text))
        for number, script in enumerate(self.scripts):
            if script.person.can_see(message):
                self.texts.setdefault(number, []).append((now, message.text))
                last = next((turn for turn in reversed(self.turns) if turn.seat == number), None)
                if last and (message.ephemeral or message.chat_id > 0):
                    last.redrawn_at = last.redrawn_at or now
                if number not in self.first_cards and script.panel():
                    self.first_cards[number] = (now - self.started_at).total_seconds()


def move_times(record):
    """For each deal, when each move was made."""
    started = datetime.fromisoformat(record.extras["started_at"])
    return [[started + timedelta(seconds=at) for at in deal.extras["times"]] for deal in record.deals]
