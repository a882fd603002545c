"""Nine people wander between tables. For a long run, set COMPANY_SEEDS=50."""

import os
import random
from collections import Counter

import pytest

from bot.match import waiting
from bot.screens.table_buttons import Decide
from bot.storage import table_reading
from tests.support.world import open_quick_world

SEEDS = int(os.environ.get("COMPANY_SEEDS", 1))
COMMANDS = {"/play": 6, "/leave": 3, "/concede": 6, "/stop": 1, "/pause": 2, "/resume": 2, "/table 2": 1}
LABELS = {"Join": 8, "Start": 6, "Rematch": 8, "I'm next": 5, "Take": 2, "Leave": 1, "Concede": 8}
LABELS |= {"▶️": 3, "📦": 3, "Partners": 2, "🎲": 2, "Queue": 1, "Losers": 2, "New table": 1, "Break": 2}


def wander(dice, person, group):
    """Returns the tap, if it is one."""
    if dice.random() < 0.25:
        person.send(dice.choices(list(COMMANDS), list(COMMANDS.values()))[0], group)
        return None
    messages = [message for message in group.messages if message.buttons and person.can_see(message)]
    offered = [
        (weight, message, button)
        for message in messages[-dice.choice([3, 6, 30]) :]
        for button in message.buttons
        for label, weight in LABELS.items()
        if label in button.text
    ]
    if not offered:
        return None
    ((_, message, button),) = dice.choices(offered, [weight for weight, *_ in offered])
    return person.tap(message, button)


async def live_tables(world):
    found = await world.sql("SELECT id FROM matches WHERE ending IS NULL")
    async with world.app.workshop.begin() as work:
        tables = [await table_reading.load(work, match_id, work.now) for (match_id,) in found]
    return [table for table in tables if table.is_live]


def check_places(tables):
    places = Counter(player_id for table in tables for player_id in waiting.expected(table))
    assert set(places.values()) <= {1}, "someone has a place at two tables"
    assert len({table.number for table in tables}) == len(tables) <= 4
    for table in tables:
        assert not any(places[waiter.player.id] for waiter in table.queue), "someone with a place queues"
        held = [hold.seat for hold in table.holds]
        assert len(set(held)) == len(held) and set(held) <= set(table.free_seats)
        assert not (held and table.deal)


@pytest.mark.parametrize("seed", range(SEEDS))
async def test_nobody_ever_has_two_places_or_a_hand_at_a_table_that_they_do_not_sit_at(database_url, seed):
    dice = random.Random(seed)
    async with open_quick_world(database_url, seed=seed, pause_seconds=1) as world:
        people = [world.sandbox.person(f"Guest{number}", "en") for number in range(9)]
        group = world.group(*people, bot=dice.choice(["member", "administrator"]))
        await world.send(people[0], "/play", group)
        for _ in range(400 if seed else 100):
            taps = [wander(dice, person, group) for person in dice.sample(people, dice.choice([1, 1, 3]))]
            await world.advance(dice.choices([0.1, 3, 50], [30, 4, 1])[0])
            assert all(tap.answer is not None for tap in filter(None, taps))
            check_places(await live_tables(world))

        sat = await world.sql("SELECT match_id, telegram_id FROM seats JOIN players ON id = player_id")
        hands = {
            (decide.match, call.receiver_id or call.chat_id)
            for call in world.sandbox.calls
            for button in call.buttons
            if (decide := Decide.unpack(button.data or ""))
        }
        assert hands and hands <= set(map(tuple, sat))
