"""The few statements of every move, compiled once and handed straight to the driver.

SQLAlchemy's work for each execution costs the bot more than the round trip itself.
"""

from collections.abc import Mapping
from typing import Any

import asyncpg
from sqlalchemy import Select
from sqlalchemy.dialects.postgresql.asyncpg import dialect
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.dml import UpdateBase


class NamedRecord(asyncpg.Record):
    """Reads like SQLAlchemy's rows."""

    __getattr__ = asyncpg.Record.__getitem__


class Prepared:
    def __init__(self, statement: "Select[*tuple[Any, ...]] | UpdateBase") -> None:
        self.statement = statement
        postgres = dialect()  # type: ignore[no-untyped-call]
        compiled = statement.compile(dialect=postgres)
        assert isinstance(compiled, SQLCompiler)
        self.sql = compiled.string
        binds = {name: compiled.binds[name] for name in compiled.positiontup or ()}
        self._constants = {name: bind.value for name, bind in binds.items() if not bind.required}
        self._encoders = {
            name: bind.type.dialect_impl(postgres).bind_processor(postgres) for name, bind in binds.items()
        }

    def arguments(self, values: Mapping[str, Any]) -> list[Any]:
        given = {**self._constants, **values} if self._constants else values
        return [encode(given[name]) if encode else given[name] for name, encode in self._encoders.items()]
