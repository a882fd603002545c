"""A group whose members play the deals of the day, and its standings as the screens show them."""

import random
import re

from bot.screens.daily.buttons import PlayToday
from bot.storage import table_reading
from tests.history.played import Club
from tests.support.players import Script

_LINE = re.compile(r"^(\d+)\. (.+?) · ([\d½]+) · \d+%", re.MULTILINE)


def at_random(seed):
    chooser = random.Random(seed)
    return lambda view: chooser.choice(view.legal)


class Rivals(Club):
    def posted(self, group=None):
        """The public messages with standings."""
        mark = PlayToday().pack()
        return [m for m in (group or self.group).messages if mark in {b.data for b in m.buttons}]

    def standings(self, group=None):
        return self.posted(group)[-1]

    async def tap_play(self, person, group=None):
        """Asks for the standings if the group has none. Returns the tap's answer."""
        if not self.posted(group):
            await self.world.send(person, "/daily", group or self.group)
        await self.world.advance(0.01)
        standings = self.standings(group)
        return await self.world.tap(person, standings, standings.buttons[0])

    async def begin(self, person, group=None):
        """Returns the id of the attempt's table."""
        person.open_link((await self.tap_play(person, group)).url)
        await self.world.advance(0.01)
        ((match_id,),) = await self.world.sql("SELECT max(id) FROM matches")
        return match_id

    async def attempt(self, person, group=None, **how):
        """Plays in one transaction, as `play_on` does."""
        match_id = await self.begin(person, group)
        await self.finish(match_id, **how)
        await self.world.advance(0.01)
        return match_id

    async def state(self, match_id):
        async with self.world.app.workshop.begin() as work:
            return await table_reading.load(work, match_id, work.now)

    async def forge(self, person, button, group=None):
        await self.world.advance(0.01)
        message = next(m for m in person.newest_first(group) if m.from_bot)
        return await self.world.answer_to(person.forge_tap(message, button.pack()))

    async def results(self):
        """Each person's results by date, from what the sheets wrote."""
        rows = await self.world.sql(
            """SELECT day, name, written FROM deals JOIN matches ON matches.id = deals.match_id
            JOIN attempts ON attempts.match_id = matches.id JOIN dailies ON dailies.id = attempts.daily_id
            JOIN players ON players.id = attempts.player_id WHERE written IS NOT NULL
            ORDER BY deals.number"""
        )
        found = {}
        for day, name, (own, other) in rows:
            found.setdefault(str(day), {}).setdefault(name, []).append(own - other)
        return found


def counted(results):
    """Matchpoints, one pair of people at a time."""
    points = dict.fromkeys(results, 0)
    for name, own in results.items():
        for rival in results.keys() - {name}:
            theirs = [*results[rival], *[float("-inf")] * 6]
            points[name] += sum((a > b) + (a == b) / 2 for a, b in zip(own, theirs, strict=False))
    return points


def shown(text):
    return {name: int(p.rstrip("½") or 0) + p.count("½") / 2 for _, name, p in _LINE.findall(text)}


def of_the_day(message):
    return shown(message.text.partition("This week")[0])


def hand_of(person):
    return Script(person).panel()
