"""What the guide's pages need to know."""

from datetime import datetime, timedelta

from bot.services.work import Work
from bot.storage import greetings, table_reading
from bot.views.people import Setup
from bot.views.refusals import Refusal, Refused

_GREETING_LASTS = timedelta(seconds=10)


async def claim_greeting(work: Work, chat_id: int, asked_at: datetime) -> bool:
    """The link that adds the bot brings news of that and a `/start`, in any order. One is answered."""
    return await greetings.claim(work, chat_id, asked_at, _GREETING_LASTS)


async def table_setup(work: Work, match_id: int) -> Setup:
    table = await table_reading.load(work, match_id, work.now)
    if table is None:
        raise Refused(Refusal.NO_TABLE)
    return table.setup
