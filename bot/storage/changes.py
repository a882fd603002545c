"""How copies tell each other of a change, through `LISTEN/NOTIFY`. Word may be lost, and carries no data."""

import asyncio
import contextlib
from collections.abc import Callable, Collection

from sqlalchemy import BigInteger, Text, any_, bindparam, func, literal, select
from sqlalchemy.dialects.postgresql import ARRAY

from bot.storage.database import Database
from bot.storage.models import MatchRow
from bot.storage.prepared import Prepared
from bot.storage.transaction import Transaction

_CHANNEL = "debertz_changes"
_PING_SECONDS = 5

_NOTIFY = Prepared(
    select(func.pg_notify(literal(_CHANNEL), func.unnest(bindparam("words", type_=ARRAY(Text)))))
)
_VERSIONS = Prepared(
    select(MatchRow.id, MatchRow.version).where(
        MatchRow.id == any_(bindparam("ids", type_=ARRAY(BigInteger)))
    )
)


async def notify(tx: Transaction, words: Collection[str]) -> None:
    """They are sent if the transaction commits."""
    await tx.fetch(_NOTIFY, {"words": list(words)})


async def listen(
    database: Database, on_word: Callable[[str], None], on_listening: Callable[[], None]
) -> None:
    """Ends only by raising, when the connection is lost."""
    connection = await database.connect_raw()
    lost = asyncio.Event()
    try:
        connection.add_termination_listener(lambda _: lost.set())
        await connection.add_listener(_CHANNEL, lambda _connection, _pid, _channel, word: on_word(str(word)))
        on_listening()
        while True:
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(lost.wait(), _PING_SECONDS)
            await connection.execute("SELECT 1", timeout=_PING_SECONDS)
    finally:
        connection.terminate()


async def versions(tx: Transaction, match_ids: Collection[int]) -> dict[int, int]:
    return {row[0]: row[1] for row in await tx.fetch(_VERSIONS, {"ids": list(match_ids)})}
