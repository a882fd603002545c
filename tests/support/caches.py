"""Lets the many bots of one test process share what libraries work out anew for each. None of it is data."""

import functools
import inspect
import ssl
import types
from typing import Any

import asyncpg
from sqlalchemy.util import LRUCache

from bot.storage.pool import Pool

_FIRST_OWN_OID = 16384
"""Types below this are built into Postgres, and the same in every database."""
_PATIENCE_SECONDS = 0.2


@functools.cache
def install() -> None:
    _share_certificates()
    _share_signatures()
    _share_array_types()


def _altered(module: types.ModuleType, **changes: object) -> types.SimpleNamespace:
    return types.SimpleNamespace(**vars(module) | changes)


def _share_certificates() -> None:
    """aiogram parses every root certificate for each session."""
    from aiogram.client.session import aiohttp

    aiohttp.ssl = _altered(ssl, create_default_context=functools.cache(ssl.create_default_context))


def _share_signatures() -> None:
    """aiogram reads the parameters' names of some thirty callbacks for each router."""
    from aiogram.dispatcher.event import handler
    from aiogram.filters import Filter

    known: dict[object, inspect.Signature] = {}

    def signature(callback: Any, **options: Any) -> inspect.Signature:
        function = getattr(callback, "__func__", callback)
        if isinstance(callback, Filter):
            function = type(callback).__call__
        if not isinstance(function, types.FunctionType) or vars(function):
            return inspect.signature(callback, **options)
        if (key := (function.__code__, function is callback)) not in known:
            known[key] = inspect.signature(callback, **options)
        return known[key]

    handler.inspect = _altered(inspect, signature=signature)


def _share_array_types() -> None:
    """On each connection asyncpg asks what `bigint[]` is, with a query that is slow to plan."""
    ask = asyncpg.Connection._introspect_types
    known: dict[frozenset[int], tuple[Any, Any]] = {}

    async def introspect(connection: Any, oids: set[int], seconds: float | None) -> tuple[Any, Any]:
        if max(oids) >= _FIRST_OWN_OID:
            return await ask(connection, oids, seconds)
        if (key := frozenset(oids)) not in known:
            rows, statement = await ask(connection, oids, seconds)
            known[key] = rows, types.SimpleNamespace(name=statement.name)
        return known[key]

    asyncpg.Connection._introspect_types = introspect


class _CompiledSql:
    """SQLAlchemy's keys begin with the engine's own dialect, though all engines here have the same kind."""

    def __init__(self) -> None:
        self._known: LRUCache[Any, Any] = LRUCache(2000)

    def get(self, key: tuple[Any, ...]) -> Any:
        return self._known.get(key[1:])

    def __setitem__(self, key: tuple[Any, ...], compiled: Any) -> None:
        self._known[key[1:]] = compiled


_COMPILED_SQL = _CompiledSql()


def keep_warm(pool: Pool) -> None:
    """For a pool that lives for one test, too short a time to fill caches of its own."""
    pool.engine.sync_engine.update_execution_options(compiled_cache=_COMPILED_SQL)
    # A manual clock wakes every loop at one instant, and each would open a connection for one query.
    pool.patience_seconds = _PATIENCE_SECONDS
