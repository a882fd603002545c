"""Brings the database's schema up to this version of the bot."""

import re
from pathlib import Path

import structlog
from sqlalchemy import Connection, exc, text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.errors import SetupError
from bot.storage import connecting, ownership
from bot.storage.database import Database, DatabaseUnavailableError

SCHEMA_LOCK = int.from_bytes(b"debertzM")
_REVISION = re.compile(r"""^(down_)?revision\b[^=\n]*=\s*["'](\w+)["']""", re.MULTILINE)
_MADE = re.compile(r"""(?:op\.create_(table)\(\s*|CREATE (TABLE|TYPE|VIEW|SEQUENCE|FUNCTION) )["']?(\w+)""")
_PACKAGE = Path(__file__).resolve().parents[1]

log = structlog.get_logger(__name__)


def migrations_folder() -> Path:
    """The wheel carries the migrations inside the package; a checkout has them beside it."""
    packaged = _PACKAGE / "_migrations"
    return packaged if packaged.is_dir() else _PACKAGE.parent / "migrations"


def known_revisions(folder: Path | None = None) -> list[str]:
    """Oldest first. Read from the files, so that a usual start never pays for importing Alembic."""
    return list(_scripts(folder))


def own_objects(revision: str | None, folder: Path | None = None) -> dict[str, str]:
    """The kind, by name, of each table and the like that the migrations up to a known revision make."""
    made: dict[str, str] = {}
    for known, source in _scripts(folder).items() if revision else ():
        made |= {name: (table or kind).lower() for table, kind, name in _MADE.findall(source)}
        if known == revision:
            break
    return made


def _scripts(folder: Path | None) -> dict[str, str]:
    """The source of each revision, oldest first."""
    successors: dict[str | None, str] = {}
    sources = {}
    for script in ((folder or migrations_folder()) / "versions").glob("*.py"):
        source = script.read_text(encoding="utf-8")
        if ids := dict(_REVISION.findall(source)):
            sources[ids[""]] = source
            if successors.setdefault(ids.get("down_"), ids[""]) != ids[""]:
                raise SetupError(
                    f"Two migrations follow {ids.get('down_')}. Put {script.name} after the other."
                )
    scripts: dict[str, str] = {}
    while successor := successors.pop(next(reversed(scripts), None), None):
        scripts[successor] = sources[successor]
    return scripts


async def usable_home(connection: AsyncConnection, folder: Path | None = None) -> ownership.Home:
    """Changes nothing. Raises a SetupError for another program's database, and for a newer version's."""
    newest = next(reversed(known_revisions(folder)), None)
    home = await ownership.find_home(connection, own_objects(newest, folder))
    refuse_unknown_revision(home.revision, "the database", folder)
    ownership.refuse_namesakes(home, own_objects(home.revision, folder))
    return home


async def current_revision(connection: AsyncConnection) -> str | None:
    """Never another program's: that is a SetupError."""
    return (await ownership.find_home(connection, ())).revision


async def lock_schema(connection: AsyncConnection) -> None:
    """Until the transaction ends, nobody else migrates, backs up or restores."""
    await connection.execute(text(f"SELECT pg_advisory_xact_lock({SCHEMA_LOCK})"))


def refuse_unknown_revision(revision: str | None, holder: str, folder: Path | None = None) -> None:
    if revision is not None and revision not in known_revisions(folder):
        raise SetupError(
            f"This copy of the bot is older than {holder}, whose schema {revision} it does not know. "
            "Upgrade this copy."
        )


async def migrate(database: Database, folder: Path | None = None) -> None:
    """All or nothing. Of copies that start together, one migrates while the others wait."""
    if await _is_plainly_current(database, folder):
        return
    try:
        async with database.long_transaction() as connection:
            # Looking first keeps a start from waiting for the lock that a long backup holds.
            if [(await usable_home(connection, folder)).revision] != known_revisions(folder)[-1:]:
                await lock_schema(connection)
                before = await current_revision(connection)
                await upgrade(connection, folder=folder)
                if (revision := await current_revision(connection)) != before:
                    log.info("migrated the database", revision=revision)
    except DatabaseUnavailableError as error:
        advice = connecting.advice(error.__cause__)
        raise SetupError(f"Cannot migrate the database at {database.location}: {advice}.") from error
    except exc.DBAPIError as error:
        reason = str(error.orig).splitlines()[0]
        raise SetupError(
            f"Cannot migrate the database at {database.location}, so it is unchanged: {reason}. "
            "The bot needs a database of its own, in which its user may create tables."
        ) from error


async def _is_plainly_current(database: Database, folder: Path | None) -> bool:
    """Spares a usual start a connection of its own. A wait or a fault is left to the migration."""
    try:
        async with database.engine.connect() as connection:
            return [(await usable_home(connection, folder)).revision] == known_revisions(folder)[-1:]
    except (TimeoutError, exc.DBAPIError):
        return False


async def upgrade(connection: AsyncConnection, to: str | None = None, folder: Path | None = None) -> None:
    """Migrates to a revision, by default the newest, inside the caller's transaction."""
    home = await usable_home(connection, folder)
    target = to or next(reversed(known_revisions(folder)), None)
    if target is not None and target != home.revision:
        await ownership.enter(connection, home)
        await connection.run_sync(_run_alembic, target, folder or migrations_folder())
        await ownership.sign(connection)


def _run_alembic(connection: Connection, target: str, folder: Path) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    command.upgrade(config, target)
