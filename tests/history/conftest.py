import pytest

from tests.history.played import Club


@pytest.fixture
async def club(world):
    opened = Club(world)
    await world.settle()
    return opened
