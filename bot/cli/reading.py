"""Reading match records from a file that holds one JSON record, or JSON Lines."""

import codecs
import io
import json
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import TextIO

from bot.rules import Record, RecordError
from bot.rules.errors import quoted

MAX_CHARACTERS = 1_000_000
MAX_NESTING = 20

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


def _lines(text: TextIO) -> Iterator[str]:
    """Never holds much more than the limit: the rest of a longer line is passed over."""
    while line := text.readline(MAX_CHARACTERS + 1):
        yield line.removeprefix("\ufeff") if len(line) <= MAX_CHARACTERS else line
        while len(line) > MAX_CHARACTERS and not line.endswith("\n"):
            line = text.readline(MAX_CHARACTERS + 1)


def _split(lines: Iterable[str]) -> Iterator[tuple[str, int] | RecordError]:
    """Each record's text with the number of its first line, found by counting brackets."""
    pending: list[str] = []
    first = size = depth = 0
    skipping = False
    for number, line in enumerate(lines, 1):
        if not pending and (not line.strip() or (skipping and not line.startswith("{"))):
            continue
        if pending and _begins_a_record(line, pending):
            yield "".join(pending), first
            pending = []
        if not pending:
            first, size, depth, skipping = number, 0, 0, False
        pending.append(line)
        size += len(line)
        depth, deepest = _nesting(line, depth) if size <= MAX_CHARACTERS else (depth, 0)
        if size > MAX_CHARACTERS:
            yield RecordError(
                f"the record at line {first} is longer than the limit of {MAX_CHARACTERS} characters"
            )
        elif deepest > MAX_NESTING:
            yield RecordError(
                f"the record at line {first} is nested deeper than the limit of {MAX_NESTING} levels"
            )
        elif depth <= 0:
            yield "".join(pending), first
        else:
            continue
        # What is left of a broken record of many lines would otherwise give an error for each.
        pending, skipping = [], depth != 0 or (len(pending) > 1 and line[0].isspace())
    if pending:
        yield "".join(pending), first


def _begins_a_record(line: str, pending: list[str]) -> bool:
    """So that a line that was cut short does not swallow the ones after it."""
    if not line.startswith("{"):
        return False
    last = next(text for text in reversed(pending) if text.strip()).rstrip()
    return '"format"' in line or not last.endswith(("[", ",", ":"))


def _nesting(line: str, depth: int) -> tuple[int, int]:
    deepest = depth
    for token in _TOKENS.findall(line):
        depth += (token in "[{") - (token in "]}")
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
