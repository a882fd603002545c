"""Reading what people type to a pad: a deal's points, a score to start from, and guests' names."""

import re
from collections.abc import Iterator, Mapping
from itertools import product
from typing import NamedTuple

from bot.rules import Mode, RunKind
from bot.rules.pad import Fault, Impossible, Melds
from bot.rules.runs import BELLA_POINTS
from bot.rules.tricks import LAST_TRICK_POINTS

LONGEST_NAME = 64
_LONGEST_ENTRY = 200
_MOST_RUNS = 4

_BETWEEN = r"(?:[\s:/\\|,;.()\-–—]|(?<![^\W\d])(?:на|к|против|проти|и|і|й|та|to|vs|and)(?![^\W\d]))"
# A lone б is not bella, since a paper sheet has it for a bait.
_TOKEN = re.compile(
    rf"""(?P<added>\+\s*\d{{1,3}}(?!\d)) | (?P<number>\d{{1,4}}(?!\d))
    | (?: (?P<terz>терц(?:[аы]|ем|ом)?|терець|т|terz|tierce|t)
        | (?P<fifty>полтинник(?:ом)?|полтина|полтос|полста|берц|п|fifty|f)
        | (?P<bella>белл?(?:[аы]|ой|ою)?|bell?a) | (?P<last>послед(?:ом)?|остання|last)
        | очк[оаиі]в?|очок|points?|pts|с|з|with )(?![^\W\d])
    | \+ | {_BETWEEN}""",
    re.VERBOSE,
)
_SIGNED = r"(?:(?<![\d])[-−])?\d{1,4}(?!\d)"
_SCORE = re.compile(rf"{_SIGNED}(?:{_BETWEEN}+?{_SIGNED})*\.?")


class Count(NamedTuple):
    """What was typed for one side."""

    cards: int
    terzes: int = 0
    fifties: int = 0
    bellas: int = 0
    unnamed: int = 0
    """Melds that were given as points, such as +20."""


def looks_like_numbers(text: str) -> bool:
    return re.match(r"\s*[-−+(]?\d", text) is not None


def is_a_count(text: str) -> bool:
    try:
        return bool(counts_in(text))
    except Impossible:
        return False


def counts_in(text: str) -> list[Count]:
    """Each number begins a side. Whatever is added to it, or named after it, is that side's."""
    counts: list[Count] = []
    for token in _tokens(text):
        if token["number"]:
            counts.append(Count(int(token["number"])))
        elif token.lastgroup and counts:
            counts[-1] = _adding(counts[-1], token)
        elif token.lastgroup:
            raise Impossible(Fault.UNREADABLE_DEAL)
    if not counts:
        raise Impossible(Fault.UNREADABLE_DEAL)
    return counts


def melds_of(counts: Mapping[int, Count], ticked: Melds, mode: Mode) -> Melds:
    """By side. Points are read as runs where they can be, and what was not typed stays as it was ticked."""
    faults = []
    for reading in product(*(_readings(count, ticked, side) for side, count in counts.items())):
        try:
            return _joined(dict(zip(counts, reading, strict=True)), ticked, mode)
        except Impossible as impossible:
            faults.append(impossible)
    raise faults[0] if faults else Impossible(Fault.NO_SUCH_MELDS)


def totals_in(text: str) -> list[int]:
    """A minus is a sign only where it cannot be a dash between two numbers."""
    text = text.strip().lower()
    if len(text) > _LONGEST_ENTRY or not _SCORE.fullmatch(text):
        raise Impossible(Fault.UNREADABLE_SCORE)
    return [int(total.replace("−", "-")) for total in re.findall(_SIGNED, text)]


def names_in(text: str) -> list[str]:
    # Postgres stores neither a NUL nor half a surrogate pair.
    storable = text.replace("\0", "").encode(errors="replace").decode()
    names = (" ".join(part.split())[:LONGEST_NAME] for part in re.split(r"[,;\n]", storable))
    return [name for name in names if name]


def _tokens(text: str) -> Iterator[re.Match[str]]:
    text, at = text.lower(), 0
    while at < len(text):
        if len(text) > _LONGEST_ENTRY or (token := _TOKEN.match(text, at)) is None:
            raise Impossible(Fault.UNREADABLE_DEAL)
        yield token
        at = token.end()


def _adding(count: Count, token: re.Match[str]) -> Count:
    added = int(token["added"][1:]) if token["added"] else 0
    if token["last"] or added == LAST_TRICK_POINTS:
        return count._replace(cards=count.cards + LAST_TRICK_POINTS)
    return Count(
        count.cards,
        count.terzes + bool(token["terz"]),
        count.fifties + bool(token["fifty"]),
        count.bellas + bool(token["bella"]),
        count.unnamed + added,
    )


def _readings(count: Count, ticked: Melds, side: int) -> list[Count]:
    """Each way to name its unnamed points. Runs come before bella, unless the ticks say otherwise."""
    found = [
        Count(count.cards, count.terzes + terzes, count.fifties + fifties, count.bellas + bellas)
        for bellas, terzes, fifties in product(range(2), range(_MOST_RUNS + 1), range(_MOST_RUNS + 1))
        if count.unnamed
        == bellas * BELLA_POINTS + terzes * RunKind.TERZ.points + fifties * RunKind.FIFTY.points
    ]
    expects_bella = ticked.bella_side == side or ticked.runs_side not in (None, side)
    return sorted(found, key=lambda reading: bool(reading.bellas) != expects_bella)


def _joined(counts: Mapping[int, Count], ticked: Melds, mode: Mode) -> Melds:
    with_runs = [side for side, count in counts.items() if count.terzes or count.fifties]
    with_bella = [side for side, count in counts.items() for _ in range(count.bellas)]
    if len(with_runs) > 1:
        raise Impossible(Fault.RUNS_OF_TWO_SIDES)
    if len(with_bella) > 1:
        raise Impossible(Fault.TWO_BELLAS)
    melds = ticked._replace(bella_side=with_bella[0]) if with_bella else ticked
    for side in with_runs:
        melds = Melds(side, counts[side].terzes, counts[side].fifties, melds.bella_side)
    if not melds.fit_in(mode):
        raise Impossible(Fault.TOO_MANY_RUNS)
    return melds
