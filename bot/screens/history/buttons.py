"""The data of the history's buttons. None names its reader, so each opens only what the tapper may see."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from bot.rules import Mode
from bot.screens.button_data import ButtonData
from bot.screens.screen import Button
from bot.views.history import Bookmark, Company, Scope, Selection, Verdict

HISTORY_PREFIX = "h"
"""How the data of all these buttons begins, and of no others."""

# A button holds a choice as its place in these, so add only at the end.
_VERDICTS = (None, Verdict.WON, Verdict.LOST)
_COMPANIES = (None, Company.PEOPLE, Company.COMPUTERS, Company.CARDS)
_MODES = (None, Mode.PAIRS, Mode.TWO, Mode.THREE, Mode.FOUR)
_BOOKMARK = re.compile(r"([01])([0-2])([0-3])([0-4])\.([0-9]{1,6})\.(-?[0-9]{1,12})")
_RIVALRY = re.compile(r"r([0-9]{1,12})\.([0-9]{1,6})\.(-?[0-9]{1,12})")
_FROM_REVIEW = re.compile(r"v([0-9])(.*)")
_SCOPE = re.compile(r"([1-3])([0-4])([01])")


class FileKind(StrEnum):
    CSV = "csv"
    RECORDS = "jsonl"


@dataclass(frozen=True)
class HistoryPage(ButtonData, prefix="h"):
    at: str = ""
    """A packed bookmark. The screens below carry it along, so that Back returns to the same page."""


@dataclass(frozen=True)
class HistoryFilters(ButtonData, prefix="hf"):
    at: str = ""


@dataclass(frozen=True)
class OpenMatch(ButtonData, prefix="hm"):
    match: int
    page: int = 0
    at: str = ""


@dataclass(frozen=True)
class OpenPad(ButtonData, prefix="hk"):
    pad: int
    at: str = ""


@dataclass(frozen=True)
class OpenDeal(ButtonData, prefix="hd"):
    match: int
    deal: int
    step: int = 0
    """0 is the hands and the bids. Then come the tricks, and then the sheet."""
    at: str = ""


@dataclass(frozen=True)
class OpenReview(ButtonData, prefix="hr"):
    match: int
    place: int = 0
    at: str = ""


@dataclass(frozen=True)
class LeaveReview(ButtonData, prefix="hl"):
    """Back to the match from a review that is not ready, which then no longer appears in that message."""

    match: int
    at: str = ""


@dataclass(frozen=True)
class MatchChart(ButtonData, prefix="hc"):
    match: int


@dataclass(frozen=True)
class StatsPage(ButtonData, prefix="hs"):
    scope: str = ""


@dataclass(frozen=True)
class RivalsPage(ButtonData, prefix="hv"):
    scope: str = ""
    page: int = 0


@dataclass(frozen=True)
class PickPerson(ButtonData, prefix="hp"):
    page: int = 0


@dataclass(frozen=True)
class HeadToHead(ButtonData, prefix="hh"):
    other: int
    page: int = 0
    anchor: int = 0

    @property
    def at(self) -> str:
        """In place of a bookmark, so that Back from a match returns here."""
        return f"r{self.other}.{self.page}.{self.anchor}"


@dataclass(frozen=True)
class ShowHeadToHead(ButtonData, prefix="hw"):
    other: int


@dataclass(frozen=True)
class RatingChart(ButtonData, prefix="hg"):
    mode: Mode


@dataclass(frozen=True)
class TopPage(ButtonData, prefix="ht"):
    scope: str = ""
    pairs: bool = False
    page: int = 0


@dataclass(frozen=True)
class ExportMenu(ButtonData, prefix="hx"):
    pass


@dataclass(frozen=True)
class ExportAll(ButtonData, prefix="ha"):
    kind: FileKind
    after: int = 0
    """The last entry of the previous file."""


@dataclass(frozen=True)
class ExportMatch(ButtonData, prefix="he"):
    match: int


@dataclass(frozen=True)
class AskToForget(ButtonData, prefix="hq"):
    pass


@dataclass(frozen=True)
class Forget(ButtonData, prefix="hz"):
    """Names no history, so it erases none: a yes to it is asked about again."""

    sure: bool


@dataclass(frozen=True)
class ForgetHistory(ButtonData, prefix="hy"):
    """Good only for the history that was asked about, and only for a while."""

    sure: bool
    player: int
    asked_at: int
    """In Unix seconds."""


def pack_bookmark(bookmark: Bookmark) -> str:
    here, verdict, company, mode = bookmark.selection
    filters = f"{here:d}{_VERDICTS.index(verdict)}{_COMPANIES.index(company)}{_MODES.index(mode)}"
    return f"{filters}.{bookmark.page}.{bookmark.anchor}"


def unpack_bookmark(text: str) -> Bookmark:
    """Anything but a bookmark is the first page."""
    if not (found := _BOOKMARK.fullmatch(text)):
        return Bookmark()
    here, verdict, company, mode, page, anchor = map(int, found.groups())
    selection = Selection(bool(here), _VERDICTS[verdict], _COMPANIES[company], _MODES[mode])
    return Bookmark(selection, page, anchor)


def list_at(at: str) -> HistoryPage | HeadToHead:
    """The list that a match was opened from. Its own `at` is well formed, and so fits any button."""
    if found := _RIVALRY.fullmatch(at):
        return HeadToHead(*map(int, found.groups()))
    return HistoryPage(pack_bookmark(unpack_bookmark(at)))


def from_review(place: int, at: str) -> str:
    """For a deal that is opened from a page of a review, so that Back returns there."""
    return f"v{place}{at}"


def review_at(at: str) -> tuple[int | None, str]:
    """Undoes `from_review`."""
    found = _FROM_REVIEW.fullmatch(at)
    return (int(found[1]), found[2]) if found else (None, at)


def pack_scope(scope: Scope) -> str:
    return f"{_COMPANIES.index(scope.company)}{_MODES.index(scope.mode)}{scope.recent:d}"


def unpack_scope(text: str) -> Scope | None:
    if not (found := _SCOPE.fullmatch(text)):
        return None
    company, mode, recent = map(int, found.groups())
    return Scope(_COMPANIES[company] or Company.PEOPLE, _MODES[mode], bool(recent))


def arrows(page: int, pages: int, to: Callable[[int], ButtonData]) -> list[Button | None]:
    return [
        to(page - 1).button("◀") if page > 0 else None,
        to(page + 1).button("▶") if page + 1 < pages else None,
    ]
