"""Fills the head-to-head tables from generated results, as the migration that made them does."""

import runpy

from bot.storage.migrate import migrations_folder


def statements():
    (script,) = (migrations_folder() / "versions").glob("0007_*.py")
    return runpy.run_path(str(script))["BACKFILL"]


async def fill(connection):
    for statement in ("ANALYZE results, seats, matches", *statements()):
        await connection.execute(statement)
