"""Keeping hold of a chat through a slow call, so that no other round repeats it meanwhile."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import timedelta

from bot.clock import SLACK
from bot.storage import queues
from bot.storage.database import is_outage
from bot.telegram.visit import Visit

_RENEW_AHEAD = timedelta(seconds=4)
_RETRY_SECONDS = 0.5


def is_held(visit: Visit) -> bool:
    """Whether enough of the lease is left to renew it during another call."""
    return visit.now < visit.lease.until - _RENEW_AHEAD / 2


@asynccontextmanager
async def keeping_lease(visit: Visit) -> AsyncIterator[None]:
    """A lease stays short, so that a dead copy's chats are soon taken over, and a live copy renews it."""
    done = asyncio.Event()
    keeper = asyncio.create_task(_renew_until(done, visit))
    try:
        yield
    finally:
        # Not cancelled: a renewal cut short would leave it unknown which lease the release has to name.
        done.set()
        await keeper


async def _renew_until(done: asyncio.Event, visit: Visit) -> None:
    while not done.is_set():
        # After a step back the lease is too long, and would be taken for one that a dead copy left.
        is_too_long = visit.lease.until > visit.now + visit.workshop.timing.lease + SLACK
        if visit.now < (renew_at := visit.lease.until - _RENEW_AHEAD) and not is_too_long:
            await visit.workshop.clock.wait(done, renew_at)
            continue
        try:
            async with visit.workshop.autocommit() as work:
                renewed = await queues.extend_lease(work, visit.lease, work.now + work.timing.lease)
        except Exception as error:
            visit.workshop.troubles.failed("delivery", error)
            if not is_outage(error):
                return
            with suppress(TimeoutError):
                await asyncio.wait_for(done.wait(), _RETRY_SECONDS)
            continue
        if renewed is None:
            return
        visit.lease = renewed
