"""The commands that work on match records. They need no token and no database."""

import json
import sys
from collections.abc import Callable, Iterable
from typing import Annotated

import typer

from bot import rules
from bot.cli import sheets
from bot.cli.reading import read_records
from bot.computer import Level, choose, coach_seat
from bot.rules import Record, RecordError, Replay
from bot.views.coach import Review

_FILE_HELP = "One JSON record, or JSON Lines. - is standard input."
File = Annotated[str, typer.Argument(metavar="FILE", help=_FILE_HELP)]
AsJson = Annotated[bool, typer.Option("--json", help="Print one line of JSON for each record.")]


def replay(
    files: Annotated[list[str], typer.Argument(metavar="FILE…", help=_FILE_HELP)], as_json: AsJson = False
) -> None:
    """Check match records move by move, and print their score sheets."""

    def describe(record: Record, played: Replay) -> str:
        return json.dumps(sheets.score_json(played)) if as_json else sheets.score_text(record, played)

    _for_each_record(files, describe, json_errors=as_json)


def advise(
    file: File,
    level: Level = Level.NORMAL,
    seed: Annotated[
        int | None, typer.Option(help="Search a fixed amount, so that a view has one answer.")
    ] = None,
) -> None:
    """Print the move that a computer player would make at the end of each record."""

    def describe(_: Record, played: Replay) -> str:
        if not played.legal:
            raise RecordError("no move is open at the end of the record")
        deal = played.deals[-1]
        return str(choose(rules.seat_view(deal, deal.waiting[0]), level, seed=seed))

    _for_each_record([file], describe, json_errors=True)


def review(file: File, as_json: AsJson = False) -> None:
    """Grade the moves of each record: every seat's costliest decisions, and why they were wrong."""
    from bot.cli import coaching  # It loads the screens, which the other commands start without.

    def describe(record: Record, _: Replay) -> str:
        reviews = _review(record)
        return json.dumps(coaching.as_json(reviews)) if as_json else coaching.as_text(record, reviews)

    _for_each_record([file], describe, json_errors=as_json)


def _review(record: Record) -> list[Review]:
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        seats = record.options.mode.seats
        bar = progress.add_task("Reviewing", total=seats)

        def of_seat(seat: int) -> Review:
            def show(done: int, total: int) -> None:
                # A match may end before a seat has made any decision.
                progress.update(bar, completed=seat + done / max(total, 1))

            return coach_seat(record, seat, progress=show)

        return [of_seat(seat) for seat in range(seats)]


def _for_each_record(
    files: Iterable[str], describe: Callable[[Record, Replay], str], *, json_errors: bool
) -> None:
    failed = False
    for name in files:
        for number, record in enumerate(read_records(name), 1):
            try:
                if isinstance(record, RecordError):
                    raise record
                print(describe(record, rules.replay(record)), flush=True)
            except RecordError as error:
                failed = True
                if json_errors:
                    print(
                        json.dumps(
                            {"error": {"deal": error.deal, "move": error.move, "reason": error.reason}}
                        ),
                        flush=True,
                    )
                else:
                    place = "" if name in error.reason and name != "-" else f"{name}, record {number}: "
                    print(f"debertz: {place}{error}", file=sys.stderr)
    if failed:
        raise typer.Exit(1)
