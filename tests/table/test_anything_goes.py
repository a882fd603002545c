"""A stateful property test. For a long run: CROWD_SEEDS=100 pytest tests/table/test_anything_goes.py"""

import os

import pytest

from bot.rules import Mode
from tests.support.world import open_quick_world
from tests.table.crowd import Crowd

SEEDS = int(os.environ.get("CROWD_SEEDS", len(Mode)))


@pytest.mark.parametrize("seed", range(SEEDS))
async def test_whatever_people_do_a_table_reaches_a_named_ending_and_leaks_no_card(database_url, seed):
    mode = list(Mode)[seed % len(Mode)]
    async with open_quick_world(database_url, pause_seconds=int(seed % 3 > 0)) as world:
        await Crowd(world, seed).run(mode, steps=80 if seed < len(Mode) else 400)
