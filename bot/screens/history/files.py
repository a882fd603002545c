"""A player's matches as a spreadsheet, and as records."""

import csv
import io
import json
import re
from collections.abc import Iterable, Sequence

from bot.rules import Record
from bot.screens.history.parts import cause_of, mode_name
from bot.screens.words import Words
from bot.views.history import Counts, Entry
from bot.views.people import Player

_MOST_RIVALS = 3
_MELDS = ("terzes", "fifties", "bellas")
_COLUMNS = (
    *("match", "ended", "mode", "company", "verdict", "ending", "remark", "score"),
    *(f"score-{number}" for number in range(1, _MOST_RIVALS + 1)),
    "partner",
    *(f"rival-{number}" for number in range(1, _MOST_RIVALS + 1)),
    *("rating", "change", *Counts._fields, "place"),
)
# Where a spreadsheet would see a formula, a number or a date: at the start of a cell, and after whatever
# another locale's Excel splits cells at.
_ACTIVE = re.compile(r"""^(?=[\s"']*[=+\-@＝＋－＠\d])|(?<=[;,])(?=[\s"']*[=+\-@＝＋－＠])""")


def spreadsheet(words: Words, entries: Sequence[Entry]) -> bytes:
    """Excel needs the byte order mark to read UTF-8, and splits at the list separator of its own locale."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=words.plain("export-separator"))
    writer.writerow(words.plain(f"export-column-{column}") for column in _COLUMNS)
    writer.writerows(_row(words, entry) for entry in entries)
    return text.getvalue().encode("utf-8-sig")


def json_lines(records: Iterable[Record]) -> bytes:
    return "".join(json.dumps(record.to_json(), ensure_ascii=False) + "\n" for record in records).encode()


def number_of(entry: Entry) -> str:
    """Pads are numbered apart from matches."""
    return str(entry.match_id) if entry.pad_id is None else f"pad{entry.pad_id}"


def _row(words: Words, entry: Entry) -> list[object]:
    cause, partners = cause_of(entry), len(entry.partners)
    names = [" → ".join(_name(words, player) for player in seat) for seat in entry.company_by_seat]
    return [
        number_of(entry),
        f"{entry.ended_at:%Y-%m-%d %H:%M}",
        mode_name(words, entry.mode),
        words.plain(f"history-{entry.company}"),
        words.plain(f"history-verdict-{entry.verdict}"),
        words.plain(f"history-ending-{entry.ending}"),
        cause and words.plain(f"history-remark-{cause}"),
        *_padded(entry.totals, 1 + _MOST_RIVALS),
        *_padded(names[:partners], 1),
        *_padded(names[partners:], _MOST_RIVALS),
        entry.rating,
        entry.rating_change,
        *(
            None if entry.pad_id and name in _MELDS else count
            for name, count in entry.counts._asdict().items()
        ),
        entry.place,
    ]


def _padded(cells: Sequence[object], size: int) -> list[object]:
    return [*cells, *[None] * (size - len(cells))]


def _name(words: Words, player: Player | None) -> str:
    if player is None:
        return words.plain("export-computer")
    if player.name is None:
        return words.plain("name-forgotten")
    if not player.name:
        return words.plain("name-blank")
    return _ACTIVE.sub("'", "".join(char if char.isprintable() else " " for char in player.name).strip())
