"""A company spends an evening in one group, on the simulated clock."""

import random
from dataclasses import dataclass, field
from datetime import timedelta

from tests.support.guests import Guest, Role
from tests.support.world import fixed_shuffles

NAMES = (
    *("First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth"),
    *("Ninth", "Tenth", "Eleventh", "Twelfth", "Spades", "Hearts", "Diamonds", "Clubs"),
)
TEN = (
    *(Role(1, opens=True), Role(1, takes_a_break=True), Role(1), Role(1)),
    *(Role(2, opens=True), Role(2), Role(2)),
    *(Role(2, "Take a seat"), Role(2, "I'm next"), Role(2, "I'm next")),
)
"""Four fill a table, three open another, one takes its computer's seat, and two queue."""

_STANDSTILL = timedelta(seconds=400)


def full_tables(count):
    return tuple(Role(table, opens=seat == 0) for table in range(1, count + 1) for seat in range(4))


@dataclass
class Evening:
    world: object
    seed: int
    roles: tuple = TEN
    rematches: int = 0
    """In all, at whichever tables finish first."""
    target: int = 101
    think: float = 4
    clock: int | None = None
    """Seconds a turn, in place of the default."""
    admin: bool = False
    heeds_advice: bool = False
    """People whom a lobby asks to play in private do so."""
    absent_minded: float = 0
    """The share of turns in the group that wait for the reminder, and then for a fresh hand."""
    lines_a_minute: float = 2
    final_sheets: list = field(default_factory=list)

    @property
    def tables(self):
        return max(role.table for role in self.roles)

    @property
    def to_play_again(self):
        return self.final_sheets[: self.rematches]

    def founders(self, table):
        """How many start the first match there."""
        return sum(role.table == table and role.way_in == "Join" for role in self.roles)

    async def spend(self):
        world = self.world
        people = [world.sandbox.person(name, "en") for name in NAMES[: len(self.roles)]]
        self.group = world.group(*people)
        if self.admin:
            self.group.promote_bot()
        self.guests = [Guest(self, *cast) for cast in zip(people, self.roles, strict=True)]
        self._talk, self._stale = random.Random(f"talk {self.seed}"), set(self.guests)
        self._changed_at = self._next_line = world.clock.now()
        unsubscribe = world.sandbox.on_change(self._notice)
        with fixed_shuffles(self.seed):
            while len(self.final_sheets) < self.tables + self.rematches:
                await self._go_on()
        unsubscribe()
        await world.advance(60)
        return self

    async def _go_on(self):
        world, now = self.world, self.world.clock.now()
        assert now < self._changed_at + _STANDSTILL, "the evening stands still"
        for guest in [guest for guest in self.guests if guest in self._stale]:
            guest.look()
        self._stale.clear()
        due = {guest: guest.acts_at for guest in self.guests if guest.plan}
        if guest := next((guest for guest, at in due.items() if at <= now), None):
            await guest.act_on_plan()
            self._stale.add(guest)
            await world.settle()
        elif self._next_line <= now:
            self._talk.choice(self.guests).person.send("Ha!", self.group)
            silence = self._talk.expovariate(self.lines_a_minute / 60)
            self._next_line = now + timedelta(seconds=round(silence, 2))
            await world.settle()
        else:
            await world.step(min([self._next_line, *due.values()]))

    def _notice(self, change):
        message = change.message
        if not message.from_bot:
            return
        self._changed_at = self.world.clock.now()
        is_public = message.chat_id == self.group.id and not message.ephemeral
        self._stale.update(guest for guest in self.guests if is_public or guest.person.can_see(message))
        if is_public and change.kind == "sent" and "Rematch" in message.labels:
            self.final_sheets.append(message)
