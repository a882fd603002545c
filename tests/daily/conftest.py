import pytest

from tests.daily.support import Rivals


@pytest.fixture
async def rivals(world):
    opened = Rivals(world)
    await world.settle()
    return opened
