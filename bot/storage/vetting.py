"""What every command makes sure of before it uses the address in `DATABASE_URL`."""

import structlog

from bot.database_url import DatabaseUrl
from bot.errors import SetupError
from bot.storage import connecting, pooler

log = structlog.get_logger(__name__)


async def vet_address(url: DatabaseUrl) -> None:
    """Raises a SetupError unless a server answers there and gives each client a connection of its own."""
    try:
        is_shared = await pooler.shares_connections(url)
    except Exception as error:
        raise unusable(url, connecting.advice(error, url)) from None
    if is_shared:
        raise unusable(url, pooler.advice(url))
    for option in url.unmet_options:
        log.warning(
            "the bot cannot apply an option in DATABASE_URL; sslmode=verify-full proves the server instead",
            option=option,
        )


def unusable(url: DatabaseUrl, advice: str) -> SetupError:
    return SetupError(f"Cannot use the database at {url.location}: {advice}.")
