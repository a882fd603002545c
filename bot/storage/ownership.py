"""Tells the bot's part of a database from another program's, which may use Alembic and the same names."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.errors import SetupError
from bot.storage.catalog import quoted

VERSION_TABLE = "alembic_version"
_SIGNATURE = "The schema of the Debertz bot"
# Earlier releases left no signature. Every schema of theirs has these constraints.
_RELEASED_CONSTRAINTS = [
    "ck_matches_a_live_table_has_a_timer",
    "ck_players_known_card_order",
    "ck_pulse_single_row",
]
_CURE = (
    "Nothing was changed. Give the bot a database of its own, "
    "or create a schema for it and add ?schema=NAME to DATABASE_URL."
)
# One statement, so that another copy's migration is seen whole or not at all. Not `to_regclass`, whose cached
# "no" can outlast a wait for that copy.
_SURVEY = text("""
    SELECT nspname AS schema, relname AS name,
        relname = :version_table AND (
            obj_description(pg_class.oid, 'pg_class') IS NOT DISTINCT FROM :signature
            OR ARRAY(SELECT conname::text FROM pg_constraint WHERE connamespace = pg_namespace.oid)
                @> CAST(:constraints AS text[])
        ) AS is_signed
    FROM unnest(current_schemas(false)) WITH ORDINALITY AS path (nspname, place)
    JOIN pg_namespace USING (nspname)
    LEFT JOIN pg_class ON relnamespace = pg_namespace.oid AND relname = ANY(CAST(:names AS text[]))
    ORDER BY place""")


@dataclass(frozen=True)
class Home:
    """The Postgres schema where the bot's tables are, or will be."""

    schema: str
    revision: str | None
    taken: frozenset[str]
    """Which of the names asked about are in use there."""
    hidden: frozenset[str]
    """Which are in use in a schema that is searched before it."""


async def find_home(connection: AsyncConnection, names: Collection[str]) -> Home:
    """Changes nothing. Raises a SetupError if the version table in sight is not the bot's alone."""
    asked = {"version_table": VERSION_TABLE, "signature": _SIGNATURE, "constraints": _RELEASED_CONSTRAINTS}
    found = (await connection.execute(_SURVEY, asked | {"names": [VERSION_TABLE, *names]})).all()
    if not found:
        raise SetupError(
            f"The database has no schema {await connection.scalar(text('SHOW search_path'))} that the bot's "
            "user may use. Create it with that user as its owner, or correct the schema in DATABASE_URL."
        )
    versions = next((row for row in found if row.name == VERSION_TABLE), None)
    if versions and not versions.is_signed:
        raise SetupError(
            f"The database belongs to another program: {versions.schema}.{VERSION_TABLE} is not the bot's. "
            + _CURE
        )
    schema = (versions or found[0]).schema
    earlier = found[: [row.schema for row in found].index(schema)]
    return Home(
        schema,
        await _revision_in(connection, schema) if versions else None,
        taken=frozenset(row.name for row in found if row.name and row.schema == schema),
        hidden=frozenset(row.name for row in earlier if row.name),
    )


def refuse_namesakes(home: Home, own: Collection[str]) -> None:
    """`own` are the names of what the bot has made there so far."""
    if home.revision is None and home.taken > {VERSION_TABLE}:
        raise SetupError(
            f"The bot's {VERSION_TABLE} is empty, so the age of its tables is unknown. Nothing was changed. "
            "Put the revision back, or restore a backup into an empty database."
        )
    if namesakes := (home.taken - {VERSION_TABLE, *own}) | home.hidden:
        raise SetupError(
            "The database has another program's tables under names that the bot needs: "
            f"{', '.join(sorted(namesakes))}. {_CURE}"
        )


async def enter(connection: AsyncConnection, home: Home) -> None:
    """Until the transaction ends, names are looked up and made in that schema alone."""
    await connection.execute(
        text("SELECT set_config('search_path', :path, true)"), {"path": quoted(home.schema)}
    )


async def sign(connection: AsyncConnection) -> None:
    """Lets any version know the schema for the bot's, whatever later migrations make of the tables."""
    # Some of Alembic's commands make no version table.
    if await connection.scalar(text(f"SELECT to_regclass('{VERSION_TABLE}') IS NOT NULL")):
        await connection.execute(text(f"COMMENT ON TABLE {VERSION_TABLE} IS '{_SIGNATURE}'"))


async def _revision_in(connection: AsyncConnection, schema: str) -> str | None:
    rows = await connection.exec_driver_sql(f"SELECT version_num FROM {quoted(schema)}.{VERSION_TABLE}")
    revisions: list[str] = sorted(rows.scalars())
    if len(revisions) > 1:
        raise SetupError(
            f"Another program shares the bot's {VERSION_TABLE}, which holds {', '.join(revisions)}. "
            "Nothing was changed. Move that program to a database or a version table of its own."
        )
    return revisions[0] if revisions else None
