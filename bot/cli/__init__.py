"""The `debertz` command. Each command imports what it needs, since aiogram alone takes seconds to load."""

import io
import sys

import typer

from bot.cli import hosting, ratings, records
from bot.errors import SetupError

app = typer.Typer(
    help="Debertz card tables for Telegram.",
    no_args_is_help=True,
    add_completion=False,
    # Its tracebacks would print local variables, and secrets with them.
    pretty_exceptions_enable=False,
)
for command in (
    *(hosting.run, hosting.demo),
    *(records.replay, records.advise, records.review),
    *(hosting.export, hosting.backup, hosting.restore, hosting.doctor, ratings.rebuild_ratings),
):
    app.command()(command)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        app(prog_name="debertz")
    except SetupError as error:
        sys.exit(f"debertz: {error}")
