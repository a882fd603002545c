from dataclasses import dataclass

import pytest

from tests.support.players import next_question, play_until, start_match


@dataclass
class Match:
    """Two people and two computers, some cards into their first deal."""

    world: object
    group: object
    scripts: list

    @property
    def people(self):
        return [script.person for script in self.scripts]

    async def moves(self):
        return (await self.world.sql("SELECT count(*) FROM moves"))[0][0]

    async def ending(self):
        return (await self.world.sql("SELECT ending FROM matches ORDER BY id"))[0][0]

    async def move(self):
        """Whoever is asked makes a move. Returns their script."""
        script = await next_question(self.world, self.scripts)
        assert (await self.world.answer_to(script.act())).text
        return script

    async def goes_on(self, moves=3):
        before = await self.moves()
        for _ in range(moves):
            await self.move()
        assert (
            await self.moves() >= before + moves - 1
        )  # One tap may only have brought the question of bella.
        assert not await self.world.sql("SELECT 1 FROM moves WHERE author = 'timeout'")

    def calls_since(self, mark):
        return [
            call
            for call in self.world.sandbox.calls[mark:]
            if call.chat_id is not None and call.audience != "tapper"
        ]

    def mark(self):
        return len(self.world.sandbox.calls)


@pytest.fixture
def begin_match():
    async def begin(world, *, in_topic=False, **kind):
        people = world.people(2)
        group = world.group(*people, **({"kind": "forum"} if in_topic else kind))
        where = {"topic": group.create_topic("Cards")} if in_topic else {}
        scripts = await start_match(world, people, group, "/play 1001", **where)
        await play_until(
            world, scripts, lambda: any(s.question() and "Your turn" in s.panel().text for s in scripts)
        )
        match = Match(world, group, scripts)
        match.topic = where.get("topic")
        return match

    return begin


@pytest.fixture
async def match(world, begin_match):
    return await begin_match(world)
