"""A deal played with real cards, as its players count it. It is scored by the code that scores any deal."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from bot.rules.cards import PACK, Suit
from bot.rules.options import DebertzWins, Mode, Options
from bot.rules.runs import BELLA_POINTS, RunKind
from bot.rules.scoring import (
    BySide,
    DealResult,
    Standing,
    Takings,
    next_dealer,
    score_deal,
    score_debertz,
    score_redeal,
)
from bot.rules.tricks import LAST_TRICK_POINTS

_CARD_POINTS = sorted(card.points(Suit.SPADES) for card in PACK)
WHOLE_PACK = sum(_CARD_POINTS) + LAST_TRICK_POINTS


class Fault(StrEnum):
    """Why an entry is refused. Screens put each into the player's language, with its figures."""

    TOO_MANY_POINTS = "too_many_points"
    WRONG_SUM = "wrong_sum"
    TOO_FEW_POINTS = "too_few_points"
    ONE_POINT = "one_point"
    TOO_MANY_RUNS = "too_many_runs"
    RUNS_OF_TWO_SIDES = "runs_of_two_sides"
    TWO_BELLAS = "two_bellas"
    TWO_LAST_TRICKS = "two_last_tricks"
    NO_SUCH_MELDS = "no_such_melds"
    NO_REDEAL = "no_redeal"
    LATER_REDEAL = "later_redeal"
    NO_DEBERTZ = "no_debertz"
    WON_EARLIER = "won_earlier"
    WON_AT_THE_START = "won_at_the_start"
    UNREADABLE_DEAL = "unreadable_deal"
    UNREADABLE_SCORE = "unreadable_score"
    UNREADABLE_NAMES = "unreadable_names"


class Impossible(Exception):
    def __init__(self, fault: Fault, **figures: int) -> None:
        super().__init__(fault, figures)
        self.fault, self.figures = fault, figures


class Melds(NamedTuple):
    """The runs that score, which are all one side's, and bella."""

    runs_side: int | None = None
    terzes: int = 0
    fifties: int = 0
    bella_side: int | None = None

    def runs_of(self, side: int) -> int:
        points = self.terzes * RunKind.TERZ.points + self.fifties * RunKind.FIFTY.points
        return points if side == self.runs_side else 0

    def bella_of(self, side: int) -> int:
        return BELLA_POINTS if side == self.bella_side else 0

    def fit_in(self, mode: Mode) -> bool:
        """Whether one side's hands have room for the runs."""
        if mode.has_partners:
            return self.terzes + self.fifties <= 4
        return self.terzes * RunKind.TERZ.length + self.fifties * RunKind.FIFTY.length <= mode.tricks


class PadDeal(NamedTuple):
    """With no declarer, it is a redeal."""

    declarer: int | None = None
    cards: BySide = ()
    """With the last trick."""
    melds: Melds = Melds()
    empty_tricks: tuple[int, ...] = ()
    """The sides that took no points, but did take a trick."""
    debertz_side: int | None = None


def check_cards(cards: Sequence[int | None], mode: Mode) -> None:
    """Raises `Impossible` unless a deal could end so. None is a side that has not been counted yet."""
    total = sum(filter(None, cards))
    if None not in cards and not mode.has_stock and total != WHOLE_PACK:
        raise Impossible(Fault.WRONG_SUM, total=total, pack=WHOLE_PACK)
    if total > WHOLE_PACK:
        raise Impossible(Fault.TOO_MANY_POINTS, total=total, pack=WHOLE_PACK)
    if 1 in cards:
        raise Impossible(Fault.ONE_POINT)
    least = sum(_CARD_POINTS[: mode.seats * mode.tricks]) + LAST_TRICK_POINTS
    if None not in cards and total < least:
        raise Impossible(Fault.TOO_FEW_POINTS, total=total, least=least)


def with_the_rest(cards: Sequence[int | None], mode: Mode) -> tuple[int | None, ...]:
    """Checks the cards, and gives the last side what is left of the pack, if the whole pack is in play."""
    check_cards(cards, mode)
    if mode.has_stock or cards.count(None) != 1:
        return tuple(cards)
    rest = WHOLE_PACK - sum(filter(None, cards))
    whole = tuple(rest if points is None else points for points in cards)
    check_cards(whole, mode)
    return whole


def tricks_matter(options: Options) -> bool:
    return options.melds_need_trick or options.no_trick_penalty


def allows_redeal(options: Options, before: Standing) -> bool:
    return not options.forced_bid and before.hanging_side is None


def check_deal(deal: PadDeal, options: Options, before: Standing) -> None:
    if deal.declarer is None:
        if not allows_redeal(options, before):
            raise Impossible(Fault.NO_REDEAL)
    elif deal.debertz_side is not None:
        if options.debertz_wins is DebertzWins.OFF:
            raise Impossible(Fault.NO_DEBERTZ)
    else:
        check_cards(deal.cards, options.mode)
        if not deal.melds.fit_in(options.mode):
            raise Impossible(Fault.TOO_MANY_RUNS)


def score_pad(deals: Iterable[PadDeal], options: Options, dealer: int, before: Standing) -> list[DealResult]:
    """Raises `Impossible` if a deal follows the one that won."""
    results: list[DealResult] = []
    for deal in deals:
        if before.winner(options.target) is not None:
            raise Impossible(Fault.WON_EARLIER, number=len(results))
        results.append(result := _score(deal, options, dealer, before))
        before, dealer = result.standing, next_dealer(options, result)
    return results


def _score(deal: PadDeal, options: Options, dealer: int, before: Standing) -> DealResult:
    if deal.declarer is None:
        return score_redeal(dealer, before)
    if deal.debertz_side is not None:
        return score_debertz(deal.debertz_side, deal.declarer, None, dealer, before)
    takings = [
        # Scoring asks only whether a side took any trick.
        Takings(
            tricks=int(cards > 0 or side in deal.empty_tricks),
            cards=cards,
            runs=deal.melds.runs_of(side),
            bella=deal.melds.bella_of(side),
        )
        for side, cards in enumerate(deal.cards)
    ]
    return score_deal(takings, deal.declarer, None, dealer, before, options)
