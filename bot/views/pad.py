"""A score pad: the score of a match that is played with real cards. All of it is public in its chat."""

import zlib
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from bot.rules import DealResult, Mode, Options, RunKind, Standing
from bot.rules.pad import Melds, PadDeal, score_pad, tricks_matter
from bot.rules.scoring import BySide, next_dealer
from bot.views.people import Player

NO_TENS = -1


class PadPage(StrEnum):
    # Before the start.
    SETUP = "setup"
    OPTIONS = "options"
    RUNS = "runs"
    SCORING = "scoring"
    # After it.
    SHEET = "sheet"
    MORE = "more"
    PLACES = "places"

    @property
    def is_before_start(self) -> bool:
        return self not in (PadPage.SHEET, PadPage.MORE, PadPage.PLACES)


class Step(StrEnum):
    """A tap that enters a deal. Beside each are its subject and its value."""

    DECLARER = "declarer"  # a seat
    TENS = "tens"  # a side, and the tens of its points or NO_TENS
    CARDS = "cards"  # a side, and its points
    TERZES = RunKind.TERZ.value  # a side, and how many
    FIFTIES = RunKind.FIFTY.value
    BELLA = "bella"  # a side, and 0 or 1
    TRICK = "trick"
    DEBERTZ = "debertz"  # a side
    REDEAL = "redeal"
    CORRECT = "correct"
    CANCEL = "cancel"


class PadPlace(NamedTuple):
    """A member who takes a guest's place hides the guest's name only for as long as they stay."""

    member: Player | None = None
    guest: str | None = None

    @property
    def is_free(self) -> bool:
        return self.member is None and self.guest is None

    @property
    def player(self) -> Player:
        """For lists of people. A guest's id follows from the name, so the same name is the same guest."""
        name = self.guest or ""
        return self.member or Player(-1 - zlib.crc32(name.encode()), None, name)


class Writing(NamedTuple):
    """Someone entered a deal, corrected it, or with no `deal` undid it. None is ever rubbed out."""

    number: int
    deal: PadDeal | None
    by: Player
    at: datetime


class Draft(NamedTuple):
    """The deal that is being entered. There is one for the whole table, as there is one pencil."""

    number: int
    cards: tuple[int | None, ...]
    declarer: int | None = None
    melds: Melds = Melds()
    first_side: int | None = None
    """The side that someone chose to count next."""
    tens: int | None = None
    """Of the number that is being tapped in."""
    took_tricks: tuple[tuple[int, bool], ...] = ()
    """The answers so far for the sides without points."""
    is_ticked: bool = False
    """Someone chose the melds by a tap, so numbers that are typed for every side leave them be."""
    last_count: tuple[int, int] | None = None
    """The id of whoever last gave one side's points, and those points."""

    @property
    def uncounted(self) -> list[int]:
        """In the order in which they are asked for. The declarer's side is last, and often need not be."""
        sides = len(self.cards)
        declaring = -1 if self.declarer is None else self.declarer % sides
        first = declaring + 1 if self.first_side is None else self.first_side
        return [side for step in range(sides) if self.cards[side := (first + step) % sides] is None]

    def side_in_doubt(self, options: Options) -> int | None:
        """One that has no points, at a table where it matters whether it took a trick."""
        empty = (side for side, cards in enumerate(self.cards) if cards == 0 and tricks_matter(options))
        return next((side for side in empty if side not in dict(self.took_tricks)), None)


@dataclass(frozen=True)
class Pad:
    id: int
    chat_id: int
    thread_id: int
    private: bool
    opener_id: int
    options: Options
    places: tuple[PadPlace, ...]
    opening: BySide
    """The score that it started from."""
    first_dealer: int = 0
    page: PadPage = PadPage.SETUP
    writings: tuple[Writing, ...] = ()
    draft: Draft | None = None
    ended_at: datetime | None = None
    closed_by: Player | None = None
    """Who ended it before anyone had won."""

    @property
    def mode(self) -> Mode:
        return self.options.mode

    @cached_property
    def deals(self) -> tuple[PadDeal, ...]:
        latest = {writing.number: writing.deal for writing in self.writings}
        return tuple(deal for _, deal in sorted(latest.items()) if deal is not None)

    @cached_property
    def results(self) -> list[DealResult]:
        return score_pad(self.deals, self.options, self.first_dealer, self.standing_before(1))

    @property
    def next_number(self) -> int:
        return len(self.deals) + 1

    @property
    def standing(self) -> Standing:
        return self.standing_before(self.next_number)

    @property
    def dealer(self) -> int:
        return next_dealer(self.options, self.results[-1]) if self.results else self.first_dealer

    @property
    def winner(self) -> int | None:
        return self.standing.winner(self.options.target) if self.results else None

    def standing_before(self, number: int) -> Standing:
        if number == 1:
            return Standing.opening(self.mode)._replace(totals=self.opening)
        return self.results[number - 2].standing

    def seat_of(self, player_id: int) -> int | None:
        held = (seat for seat, (member, _) in enumerate(self.places) if member and member.id == player_id)
        return next(held, None)

    def is_kept_by(self, player_id: int) -> bool:
        """Whoever opened it may keep the score without playing."""
        return player_id == self.opener_id or self.seat_of(player_id) is not None
