"""Reading a deal's points as people type them. What could mean two things is refused."""

import re
from collections.abc import Iterator, Mapping
from itertools import product
from typing import NamedTuple

from bot.rules import Mode, RunKind
from bot.rules.pad import Fault, Impossible, Melds
from bot.rules.runs import BELLA_POINTS
from bot.rules.tricks import LAST_TRICK_POINTS

LONGEST_ENTRY = 200
_MOST_RUNS = 4
_NAMED_POINTS = {
    "terz": RunKind.TERZ.points,
    "fifty": RunKind.FIFTY.points,
    "bella": BELLA_POINTS,
    "last": LAST_TRICK_POINTS,
}

_WORD_ENDS = r"(?![^\W\d])"
_AGAINST = rf"[:/\\|]|(?<![^\W\d])(?:на|к|против|проти|to|vs){_WORD_ENDS}"
_PAUSE = rf"[\s,;.()\-–—]|(?<![^\W\d])(?:и|і|й|та|and){_WORD_ENDS}"
BETWEEN_NUMBERS = rf"(?:{_AGAINST}|{_PAUSE})"
_LAST = r"(?:the\s+)?(?:послед(?:ом|няя|ней)?|останн(?:я|ьою)|last)"
# A lone б is not bella, since a paper sheet has it for a bait.
_TOKEN = re.compile(
    rf"""(?P<added>\+\s*\d{{1,3}}(?!\d))
    | (?P<times>(?:[23]|два|две|дві|три|two|three)\s*[xх×]?\s*(?=тер[це]|полтин|terzes|fifties))
    | (?P<number>\d{{1,4}}(?!\d))
    | (?: (?:с|з|with)\s+{_LAST} | (?P<last>{_LAST})
        | (?P<terz>терц(?:[аыиі]|ем|ом|я)?|терець|т|terz(?:es)?|tierce|t)
        | (?P<fifty>полтинник(?:ом|[аи])?|полтина|полтос|полста|берц|п|fift(?:y|ies)|f)
        | (?P<bella>белл?(?:[аы]|ой|ою)?|bell?a)
        | (?P<we>мы|ми|нам|нас|we|us) | (?P<they>они|вони|им|їм|них|they|them)
        | очк[оаиі]в?|очок|points?|pts|взятк(?:а|ой|ою)|trick|с|з|у|with ){_WORD_ENDS}
    | (?P<against>{_AGAINST}) | (?P<next_item>[,;+]) | {_PAUSE}""",
    re.VERBOSE,
)

Token = re.Match[str]


class Count(NamedTuple):
    """What was typed for one side."""

    cards: int
    """With the last trick."""
    terzes: int = 0
    fifties: int = 0
    bellas: int = 0
    unnamed: int = 0
    """Melds that were given as points, such as +20."""
    last_tricks: int = 0
    is_writers: bool | None = None
    """Whether it came after "we" or "they", if after either."""


def looks_like_numbers(text: str) -> bool:
    return re.match(r"\s*[-−–+(]?\d", text) is not None


def is_a_count(text: str) -> bool:
    try:
        return bool(counts_in(text))
    except Impossible:
        return False


def counts_in(text: str) -> list[Count]:
    """Each number begins a side. Whatever is added to it, or named after it, is that side's."""
    counts = [count for part in _parts(text) for count in _counts_of(part)]
    if not counts:
        raise Impossible(Fault.UNREADABLE_DEAL)
    if sum(count.last_tricks for count in counts) > 1:
        raise Impossible(Fault.TWO_LAST_TRICKS)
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


def _tokens(text: str) -> Iterator[Token]:
    text, at = text.lower(), 0
    while at < len(text):
        if len(text) > LONGEST_ENTRY or (token := _TOKEN.match(text, at)) is None:
            raise Impossible(Fault.UNREADABLE_DEAL)
        if token.lastgroup:
            yield token
        at = token.end()


def _parts(text: str) -> list[list[Token]]:
    """Nothing reaches across a colon, or a word such as "they"."""
    parts: list[list[Token]] = [[]]
    for token in _tokens(text):
        if token["we"] or token["they"]:
            parts.append([token])
        elif not token["against"]:
            parts[-1].append(token)
        elif [one.lastgroup for one in parts[-1]] not in (["we"], ["they"]):
            parts.append([])
    return [part for part in parts if part]


def _counts_of(part: list[Token]) -> list[Count]:
    starts = [index for index, token in enumerate(part) if token["number"]]
    # A meld may stand before its number only where there is no other number that it could belong to.
    if not starts or (starts[0] and len(starts) > 1):
        raise Impossible(Fault.UNREADABLE_DEAL)
    if any(_NAMED_POINTS.get(part[index - 1].lastgroup or "") == int(part[index][0]) for index in starts[1:]):
        raise Impossible(Fault.UNREADABLE_DEAL)
    return [_count(part[start:end]) for start, end in zip([0, *starts[1:]], [*starts[1:], None], strict=True)]


def _count(tokens: list[Token]) -> Count:
    """One side's. A name right after its own points, as in `+20 bella`, only says what they are."""
    named = dict.fromkeys(_NAMED_POINTS, 0)
    cards, times, is_writers = 0, 1, None
    added: list[int] = []
    for previous, token in zip([None, *tokens], tokens, strict=False):
        match token.lastgroup:
            case "number":
                cards = int(token[0])
            case "added":
                added.append(int(token[0][1:]))
            case "times":
                times = 3 if token[0].startswith(("3", "три", "three")) else 2
            case "we" | "they":
                is_writers = bool(token["we"])
            case str(name) if name in named:
                if previous and previous["added"] and added[-1] == _NAMED_POINTS[name]:
                    added.pop()
                named[name], times = named[name] + times, 1
    last_tricks = named["last"] + added.count(LAST_TRICK_POINTS)
    unnamed = sum(points for points in added if points != LAST_TRICK_POINTS)
    melds = named["terz"], named["fifty"], named["bella"], unnamed
    return Count(cards + last_tricks * LAST_TRICK_POINTS, *melds, last_tricks, is_writers)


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
        kept, count = ticked if ticked.runs_side == side else Melds(), counts[side]
        melds = Melds(side, count.terzes or kept.terzes, count.fifties or kept.fifties, melds.bella_side)
    if not melds.fit_in(mode):
        raise Impossible(Fault.TOO_MANY_RUNS)
    return melds
