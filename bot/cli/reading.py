"""Reading match records from a file that holds one JSON record, or JSON Lines."""

import codecs
import io
import json
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import TextIO

from bot.rules import Record, RecordError
from bot.rules.errors import quoted

MAX_CHARACTERS = 1_000_000
"""Of a record, before its deals add to that."""
MAX_DEALS = 30_000
"""Three weeks of one match, at a deal a minute by day and night."""
MAX_NESTING = 20
# The longest deal is exported in under 2,500 characters, and indentation may treble that.
_CHARACTERS_A_DEAL = 8_000
_CHARACTERS_IN_ALL = 80_000_000
_VALUES_A_DEAL = 250

# A string that is never closed ends with its line.
_TOKENS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]')
_ENCODINGS = {codecs.BOM_UTF16_LE: "utf-16", codecs.BOM_UTF16_BE: "utf-16"}


def read_records(name: str) -> Iterator[Record | RecordError]:
    """Yields each record as soon as its last line is read. A bad one does not hide those after it."""
    found = False
    try:
        with ExitStack() as stack:
            stream = sys.stdin.buffer if name == "-" else stack.enter_context(Path(name).open("rb"))
            assert isinstance(stream, io.BufferedReader)
            encoding = _ENCODINGS.get(stream.peek(2)[:2], "utf-8")
            text = io.TextIOWrapper(stream, encoding, errors="replace")
            stack.callback(text.detach)
            for piece in _split(_lines(text)):
                found = True
                yield piece if isinstance(piece, RecordError) else _parse(*piece)
    except OSError as error:
        yield RecordError(f"cannot read {name}: {error.strerror}")
        return
    if not found:
        yield RecordError("there is no record in it" if name == "-" else f"there is no record in {name}")


@dataclass(slots=True)
class _Size:
    """A match may have any number of deals, so each one adds to what its record may hold."""

    characters: int = 0
    values: int = 0
    """Roughly. Short ones take far more memory than their text."""
    deals: int = 0

    def add(self, text: str) -> None:
        self.characters += len(text)
        self.values += sum(map(text.count, ",:[{"))
        self.deals += text.count('"moves"')

    @property
    def exceeded_limit(self) -> str | None:
        characters = min(MAX_CHARACTERS + self.deals * _CHARACTERS_A_DEAL, _CHARACTERS_IN_ALL)
        values = MAX_CHARACTERS + self.deals * _VALUES_A_DEAL
        if self.deals > MAX_DEALS:
            return f"{MAX_DEALS} deals"
        if self.characters > characters:
            return f"{characters} characters"
        return f"{values} values" if self.values > values else None


def _lines(text: TextIO) -> Iterator[str]:
    """Never holds much more than the limits: the rest of a longer line is passed over."""
    while piece := text.readline(MAX_CHARACTERS):
        pieces, size = [piece.removeprefix("\ufeff")], _Size()
        size.add(pieces[0])
        while piece and not piece.endswith("\n") and not size.exceeded_limit:
            pieces.append(piece := text.readline(MAX_CHARACTERS))
            size.add(piece)
        line, pieces = "".join(pieces), []
        yield line
        while piece and not piece.endswith("\n"):
            piece = text.readline(MAX_CHARACTERS)


def _split(lines: Iterable[str]) -> Iterator[tuple[str, int] | RecordError]:
    """Each record's text with the number of its first line, found by counting brackets."""
    pending: io.StringIO | None = None
    first = depth = 0
    size, last, skipping = _Size(), "", False
    for number, line in enumerate(lines, 1):
        if pending is None and (not line.strip() or (skipping and not line.startswith("{"))):
            continue
        if pending is not None and _begins_a_record(line, last):
            yield pending.getvalue(), first
            pending = None
        if pending is None:
            pending, first, size, depth, skipping = io.StringIO(), number, _Size(), 0, False
        size.add(line)
        last = line.rstrip()[-1:] or last
        limit = size.exceeded_limit
        depth, deepest = (depth, 0) if limit else _nesting(line, depth)
        if limit:
            yield RecordError(f"the record at line {first} is longer than the limit of {limit}")
        elif deepest > MAX_NESTING:
            yield RecordError(
                f"the record at line {first} is nested deeper than the limit of {MAX_NESTING} levels"
            )
        elif depth <= 0:
            yield pending.getvalue() + line, first
        else:
            pending.write(line)
            continue
        # What is left of a broken record of many lines would otherwise give an error for each.
        pending, skipping = None, depth != 0 or (number > first and line[0].isspace())
    if pending is not None:
        yield pending.getvalue(), first


def _begins_a_record(line: str, last_character: str) -> bool:
    """So that a line that was cut short does not swallow the ones after it."""
    return line.startswith("{") and ('"format"' in line or last_character not in "[,:")


def _nesting(line: str, depth: int) -> tuple[int, int]:
    deepest = depth
    for token in _TOKENS.finditer(line):
        mark = line[token.start()]
        depth += (mark in "[{") - (mark in "]}")
        deepest = max(deepest, depth)
    return depth, deepest


def _parse(text: str, first_line: int) -> Record | RecordError:
    try:
        return Record.from_json(json.loads(text.rstrip(), object_pairs_hook=_without_repeats))
    except json.JSONDecodeError as error:
        return RecordError(
            f"broken JSON at line {first_line + error.lineno - 1}, column {error.colno}: {error.msg}"
        )
    except ValueError:
        return RecordError(f"the record at line {first_line} holds a number that is too long")
    except RecordError as error:
        return error


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    data: dict[str, object] = {}
    for key, value in pairs:
        if key in data:
            raise RecordError(f"the key {quoted(key)} is given twice")
        data[key] = value
    return data
