"""Splits `.env` into statements. `dotenv_values` would drop those it cannot read, and forget their lines."""

import io
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from dotenv.parser import parse_stream

from bot.errors import SetupError


class Statement(NamedTuple):
    line: int
    text: str
    """As it was written. A quoted value may run over several lines."""
    name: str | None
    value: str | None
    """None if the statement cannot be read as NAME=value."""


def read_statements(path: Path) -> Iterator[Statement]:
    for binding in parse_stream(io.StringIO(_read_text(path))):
        if binding.key is not None or binding.error:
            text, line = binding.original
            blank_lines = text[: len(text) - len(text.lstrip())].count("\n")
            yield Statement(line + blank_lines, text.strip(), binding.key, binding.value)


def _read_text(path: Path) -> str:
    try:
        # Some people call their virtual environment .env.
        return "" if path.is_dir() else path.read_text(encoding="utf-8-sig")
    except FileNotFoundError:
        return ""
    except UnicodeDecodeError:
        raise SetupError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    except OSError as error:
        raise SetupError(f"Cannot read {path}: {error.strerror}. Let this user read it.") from None
