"""Runs and bella: what a hand holds, and whose runs score."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from bot.rules.cards import PACK, Card, Cards, Rank, Suit
from bot.rules.options import DebertzWins, Mode, Options

BELLA_POINTS = 20


class RunKind(StrEnum):
    TERZ = "terz"
    FIFTY = "fifty"

    @property
    def length(self) -> int:
        return 4 if self is RunKind.FIFTY else 3

    @property
    def points(self) -> int:
        return 50 if self is RunKind.FIFTY else 20


class Run(NamedTuple):
    seat: int
    kind: RunKind
    top: Card

    @property
    def cards(self) -> Cards:
        """From low to high."""
        return PACK[self.top - self.kind.length + 1 : self.top + 1]


def find_runs(seat: int, hand: Iterable[Card]) -> tuple[Run, ...]:
    """Cuts each row of cards from the top: fifties first, then a terz if three are left."""
    held = sum(1 << card for card in hand)
    runs = []
    while held:
        top = PACK[held.bit_length() - 1]
        length = 1
        while length < 4 and length <= top.rank and held >> (top - length) & 1:
            length += 1
        if length >= 3:
            runs.append(Run(seat, RunKind.FIFTY if length == 4 else RunKind.TERZ, top))
        held &= (1 << (top - length + 1)) - 1
    return tuple(runs)


def scoring_runs(declared: Sequence[Run], trump: Suit, first_leader: int, mode: Mode) -> tuple[Run, ...]:
    """All the declared runs of the side that declared the best one."""
    if not declared:
        return ()
    best_side = mode.side_of(_best(declared, trump, first_leader, mode).seat)
    return tuple(run for run in declared if mode.side_of(run.seat) == best_side)


def debertz_runs(runs: Sequence[Run], trump: Suit, first_leader: int, options: Options) -> tuple[Run, ...]:
    """The two runs that make the best seven or eight in a row, if that wins the match at this table."""
    if options.debertz_wins is DebertzWins.OFF:
        return ()
    rows = {
        upper: (upper, lower)
        for upper in runs
        for lower in runs
        if (upper.seat, upper.top.suit, upper.cards[0] - 1) == (lower.seat, lower.top.suit, lower.top)
        and (options.debertz_wins is DebertzWins.ANY or upper.top.suit == trump)
    }
    return rows[_best(rows, trump, first_leader, options.mode)] if rows else ()


def _best(runs: Iterable[Run], trump: Suit, first_leader: int, mode: Mode) -> Run:
    def worth(run: Run) -> tuple[int, int, bool, int]:
        place_in_trick = (run.seat - first_leader) % mode.seats
        return run.kind.points, run.top.rank, run.top.suit == trump, -place_in_trick

    return max(runs, key=worth)


def bella_cards(trump: Suit) -> tuple[Card, Card]:
    return Card.of(Rank.KING, trump), Card.of(Rank.QUEEN, trump)


def may_announce_bella(hand: Cards, card: Card, trump: Suit) -> bool:
    king, queen = bella_cards(trump)
    return card in (king, queen) and king in hand and queen in hand
