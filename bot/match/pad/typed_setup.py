"""Reading what people type to a pad before its start: a score to start from, and guests' names."""

import re

from bot.match.pad.typed import BETWEEN_NUMBERS, LONGEST_ENTRY
from bot.rules.pad import Fault, Impossible

LONGEST_NAME = 64
_MOST_WORDS_IN_A_NAME = 3
_SIGNED = r"(?:(?<!\d)[-−–])?\d{1,4}(?!\d)"
_LEAD_IN = r"(?:до|to|сч[её]т|рахунок|score):?\s*"
_SCORE = re.compile(rf"(?:{_LEAD_IN})?{_SIGNED}(?:{BETWEEN_NUMBERS}+?{_SIGNED})*\.?")


def has_figures(text: str) -> bool:
    """A lone digit after a word may be part of a name."""
    return re.search(r"^\W*\d|\d\d|\d\W+\d", text) is not None


def totals_in(text: str) -> list[int]:
    """A minus is a sign only where it cannot be a dash between two numbers."""
    text = text.strip().lower()
    if len(text) > LONGEST_ENTRY or not _SCORE.fullmatch(text):
        raise Impossible(Fault.UNREADABLE_SCORE)
    return [int(re.sub("[−–]", "-", total)) for total in re.findall(_SIGNED, text)]


def names_in(text: str) -> list[str]:
    """A question or a sentence is talk, and nobody's name."""
    # Postgres stores neither a NUL nor half a surrogate pair.
    storable = text.replace("\0", "").encode(errors="replace").decode()
    names = [part.split() for part in re.split(r"[,;\n]|\s(?:и|і|й|та|and)\s", storable) if part.split()]
    if "?" in text or any(len(words) > _MOST_WORDS_IN_A_NAME for words in names):
        raise Impossible(Fault.UNREADABLE_NAMES)
    return [" ".join(words)[:LONGEST_NAME] for words in names]
