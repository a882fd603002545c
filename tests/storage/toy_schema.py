"""A two-step schema of awkward shapes, for testing migrations and backups apart from the bot's tables."""

import shutil

from bot.storage.migrate import migrations_folder

FIRST = [
    "CREATE TYPE suit AS ENUM ('S', 'H')",
    """CREATE TABLE "order" (id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY, name text, suit suit,
       data jsonb, seed bytea, at timestamptz, rating float8, cards text[], last_line int,
       size int GENERATED ALWAYS AS (length(name)) STORED)""",
    'CREATE TABLE lines (id serial PRIMARY KEY, order_id bigint NOT NULL REFERENCES "order")',
    'ALTER TABLE "order" ADD FOREIGN KEY (last_line) REFERENCES lines',
]
SECOND = ['ALTER TABLE "order" RENAME name TO title', "ALTER TABLE lines ADD note text DEFAULT 'new'"]


def write_migrations(folder, *steps):
    (folder / "versions").mkdir(parents=True)
    shutil.copy(migrations_folder() / "env.py", folder)
    for number, statements in enumerate(steps, 1):
        previous = f"toy{number - 1}" if number > 1 else None
        (folder / "versions" / f"toy{number}.py").write_text(
            f"from alembic import op\nrevision = 'toy{number}'\ndown_revision = {previous!r}\n"
            f"def upgrade():\n    for statement in {statements!r}:\n        op.execute(statement)\n"
        )
    return folder


async def sql(database, statement, *arguments):
    connection = await database.connect_raw()
    try:
        return [tuple(row) for row in await connection.fetch(statement, *arguments)]
    finally:
        await connection.close()
