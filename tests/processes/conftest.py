import pytest

from tests.support.crowd import Crowd
from tests.support.postgres import own_postgres
from tests.support.processes import open_host


@pytest.fixture
async def host(database_url):
    """With no limits and no pauses."""
    async with open_host(database_url) as opened:
        yield opened


@pytest.fixture
def crowd(host):
    return Crowd(host.sandbox)


@pytest.fixture
def spare_postgres():
    """A server to restart. Killing a process loses no write, so it can do without fsync."""
    with own_postgres(durable=False) as postgres:
        yield postgres
