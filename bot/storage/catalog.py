"""What a database holds, asked of Postgres itself, so that backups need no knowledge of the models."""

from typing import TypeAlias

import asyncpg

RawConnection: TypeAlias = "asyncpg.Connection[asyncpg.Record]"

_HERE = "(SELECT oid FROM pg_namespace WHERE nspname = current_schema())"


def quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


async def relations(connection: RawConnection) -> set[str]:
    """The names of tables, sequences and their like."""
    rows = await connection.fetch(f"SELECT relname FROM pg_class WHERE relnamespace = {_HERE}")
    return {row["relname"] for row in rows}


async def tables(connection: RawConnection) -> dict[str, list[str]]:
    """The stored columns of each table but Alembic's."""
    rows = await connection.fetch(f"""
        SELECT relname, array_agg(attname::text ORDER BY attnum) AS columns
        FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
        WHERE relnamespace = {_HERE} AND relkind = 'r' AND relname <> 'alembic_version'
          AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
        GROUP BY relname ORDER BY relname""")
    return {row["relname"]: row["columns"] for row in rows}


async def sequences(connection: RawConnection) -> dict[str, int]:
    """The last value of each sequence that has been used."""
    rows = await connection.fetch("""
        SELECT sequencename, last_value FROM pg_sequences
        WHERE schemaname = current_schema() AND last_value IS NOT NULL""")
    return {row["sequencename"]: row["last_value"] for row in rows}


async def foreign_keys(connection: RawConnection, of_tables: set[str]) -> list[tuple[str, str, str]]:
    """The table, name and definition of each."""
    rows = await connection.fetch(
        f"""SELECT relname, conname, pg_get_constraintdef(pg_constraint.oid)
        FROM pg_constraint JOIN pg_class ON pg_class.oid = conrelid
        WHERE contype = 'f' AND connamespace = {_HERE} AND relname = ANY($1)""",
        list(of_tables),
    )
    return [(table, name, definition) for table, name, definition in rows]


async def objects(connection: RawConnection) -> set[tuple[str, str]]:
    """The kind and full name of everything that a migration may have made, as DROP takes them.

    Parts of an extension or of another object, such as an identity column's sequence, are left out.
    """
    rows = await connection.fetch(f"""
        SELECT type, identity FROM pg_depend AS placed, pg_identify_object(classid, objid, 0)
        WHERE refclassid = 'pg_namespace'::regclass AND refobjid = {_HERE}
          AND type IN ('table', 'view', 'materialized view', 'sequence', 'type', 'function', 'procedure')
          AND NOT EXISTS (
            SELECT FROM pg_depend AS part
            WHERE (part.classid, part.objid) = (placed.classid, placed.objid)
              AND part.deptype IN ('e', 'i'))""")
    return {(kind, name) for kind, name in rows}
