"""Keeps a copy that has frozen inside a transaction from holding its tables, or stalling the other copies."""

from datetime import timedelta

from sqlalchemy import Interval, bindparam, column, func, select, table

from bot.storage.prepared import Prepared
from bot.storage.transaction import Transaction

_SILENCE = timedelta(seconds=5)
"""No transaction of a serving copy waits for Telegram or for a search."""
_LOCK_WAIT = timedelta(seconds=1.5)
"""Whoever waits longer gives the connection back and tries again. Postgres finds a deadlock sooner."""
_MARK = " serving"
_MILLISECOND = timedelta(milliseconds=1)

SETUP = f"""
    SET idle_in_transaction_session_timeout = {_SILENCE // _MILLISECOND};
    SET lock_timeout = {_LOCK_WAIT // _MILLISECOND};
    SELECT set_config('application_name', current_setting('application_name') || '{_MARK}', false)"""
"""For the connections of a serving copy alone: a backup or an export may take its time."""

_NAMES = ("pid", "datname", "usename", "application_name", "xact_start", "state_change", "wait_event_type")
_activity = table("pg_stat_activity", *map(column, _NAMES)).c
_END = Prepared(
    select(func.pg_terminate_backend(_activity.pid)).where(
        _activity.datname == func.current_database(),
        _activity.usename == func.current_user(),
        _activity.application_name.like(f"debertz %{_MARK}"),
        _activity.xact_start.is_not(None),
        _activity.wait_event_type == "Client",
        _activity.state_change < func.now() - bindparam("silence", type_=Interval),
    )
)


async def end_silent(tx: Transaction, silence: timedelta = _SILENCE) -> int:
    """Postgres's own time-out misses a client that stops half-way through a statement. Returns how many."""
    return len(await tx.fetch(_END, {"silence": silence}))
