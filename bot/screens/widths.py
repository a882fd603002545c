"""How wide text is on a phone, and lines that keep within that."""

import html
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

PHONE_COLUMNS = 32

_TAG = re.compile(r"<[^>]*>")


@lru_cache(maxsize=4096)
def columns(markup: str) -> int:
    """An emoji takes two."""
    text = html.unescape(_TAG.sub("", markup))
    visible = (char for char in text if unicodedata.category(char) not in ("Cf", "Mn"))
    return sum(2 if unicodedata.east_asian_width(char) == "W" else 1 for char in visible)


def packed(parts: Iterable[str | None], separator: str = " · ") -> str:
    """As many parts to a line as fit. An app would break a line even between a card and a name."""
    filled: list[list[str]] = []
    for part in filter(None, parts):
        if (
            filled
            and sum(columns(kept) + len(separator) for kept in filled[-1]) + columns(part) <= PHONE_COLUMNS
        ):
            filled[-1].append(part)
        else:
            filled.append([part])
    return "\n".join(separator.join(line) for line in filled)
