"""A transaction that begins with its first statement, and rolls back unless it is committed."""

from collections.abc import Mapping, Sequence
from typing import Any, Self, TypeAlias

from sqlalchemy import CursorResult, Executable, Row, Select
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from bot.storage.prepared import NamedRecord, Prepared

Result: TypeAlias = CursorResult[*tuple[Any, ...]]
AnyRow: TypeAlias = Row[*tuple[Any, ...]]
Query: TypeAlias = Select[*tuple[Any, ...]]
Parameters = Mapping[str, Any] | Sequence[Mapping[str, Any]] | None


class Transaction:
    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine
        self._autocommits = engine.get_execution_options().get("isolation_level") == "AUTOCOMMIT"
        self._connection: AsyncConnection | None = None

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.rollback()

    async def connection(self) -> AsyncConnection:
        if self._connection is None:
            self._connection = await self._engine.connect()
        return self._connection

    async def execute(self, statement: Executable, parameters: Parameters = None) -> Result:
        return await (await self.connection()).execute(statement, parameters)

    async def fetch(self, prepared: Prepared, values: Mapping[str, Any]) -> Sequence[AnyRow]:
        connection = (await self.connection()).sync_connection
        driver: Any = connection and not connection.invalidated and connection.connection.driver_connection
        # Beginning a transaction, and replacing a lost connection, are left to SQLAlchemy.
        if not driver or driver.is_closed() or not (self._autocommits or driver.is_in_transaction()):
            result = await self.execute(prepared.statement, values)
            return result.all() if result.returns_rows else []
        rows: list[AnyRow] = await driver.fetch(
            prepared.sql, *prepared.arguments(values), record_class=NamedRecord
        )
        return rows

    async def commit(self) -> None:
        if self._connection is not None:
            await self._connection.commit()
        await self.rollback()

    async def rollback(self) -> None:
        """Gives the connection back. Do this before anything slow; the next statement begins anew."""
        connection, self._connection = self._connection, None
        if connection is not None:
            await connection.close()
