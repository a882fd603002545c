"""A transaction that begins with its first statement, and rolls back unless it is committed."""

from collections.abc import Mapping, Sequence
from typing import Any, Self, TypeAlias

import asyncpg
from sqlalchemy import CursorResult, Executable, Row, Select
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from bot.storage.pool import Lender, Link, Pool
from bot.storage.prepared import NamedRecord, Prepared

Result: TypeAlias = CursorResult[*tuple[Any, ...]]
AnyRow: TypeAlias = Row[*tuple[Any, ...]]
Query: TypeAlias = Select[*tuple[Any, ...]]
Parameters = Mapping[str, Any] | Sequence[Mapping[str, Any]] | None

_BEGIN = "BEGIN ISOLATION LEVEL READ COMMITTED"


class Transaction:
    def __init__(self, engine: AsyncEngine | Pool, *, autocommit: bool = False) -> None:
        """With `autocommit`, each statement stands alone."""
        self._source = engine if isinstance(engine, Pool) else Lender(engine)
        self._autocommits = autocommit or (
            isinstance(engine, AsyncEngine)
            and engine.get_execution_options().get("isolation_level") == "AUTOCOMMIT"
        )
        self._link: Link | None = None
        self._has_begun = False

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.rollback()

    async def connection(self) -> AsyncConnection:
        return (self._link or await self._begin()).connection

    async def execute(self, statement: Executable, parameters: Parameters = None) -> Result:
        link = self._link or await self._begin()
        try:
            return await link.connection.execute(statement, parameters)
        except BaseException as error:
            self._doubt(link, error.__cause__ or error)
            raise

    async def fetch(self, prepared: Prepared, values: Mapping[str, Any]) -> Sequence[AnyRow]:
        link = self._link or await self._begin()
        try:
            rows: list[Any] = await link.driver.fetch(
                prepared.sql, *prepared.arguments(values), record_class=NamedRecord
            )
        except BaseException as error:
            self._doubt(link, error)
            raise
        return rows

    async def commit(self) -> None:
        if self._link is not None and self._has_begun:
            await self._say(self._link, "COMMIT")
            self._has_begun = False
        await self.rollback()

    async def rollback(self) -> None:
        """Gives the connection back. Do this before anything slow; the next statement begins anew."""
        link, self._link = self._link, None
        if link is None:
            return
        try:
            if self._has_begun and link.is_sound:
                await self._say(link, "ROLLBACK")
        except Exception:
            link.is_stale = True  # Closing it rolls back too.
        finally:
            self._has_begun = False
            await self._source.give_back(link)

    async def _begin(self) -> Link:
        self._link = link = await self._source.take()
        if not self._autocommits:
            self._has_begun = True
            await self._say(link, _BEGIN)
        return link

    async def _say(self, link: Link, word: str) -> None:
        try:
            await link.driver.execute(word)
        except BaseException as error:
            self._doubt(link, error)
            raise

    def _doubt(self, link: Link, error: BaseException) -> None:
        state = getattr(error, "sqlstate", None)
        if state == asyncpg.ReadOnlySQLTransactionError.sqlstate:
            # After a failover, the same address leads to the new primary.
            self._source.renew()
        elif state is None:
            # The server has not answered, so the statement may still be running.
            link.is_stale = True
