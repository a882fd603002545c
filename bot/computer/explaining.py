"""Why one move is better than another: the difference in the sampled deals that is worth most points."""

from collections.abc import Iterator

from bot.computer import observing
from bot.computer.evidence import Evidence
from bot.computer.reading import Reading
from bot.rules import PACK, Action, Card, Move, Phase, SeatView, Suit
from bot.rules.tricks import LAST_TRICK_POINTS, beats, winning_play
from bot.views.coach import Explanation, Why

_CLEAR = 2  # deals in ten by which two shares must differ to be worth telling
_LEAST_WORTH = 0.75  # points that a difference must account for
_RISKY_BID, _SOUND_BID = 4, 6  # deals in ten that go bait, and that do not


def explain(
    view: SeatView, advised: Move, passed_over: Move, good: Evidence, bad: Evidence
) -> tuple[Explanation, ...]:
    """The main cause, and then the bait if that hangs on it. Empty if nothing stands out."""
    cause = observing.contrast(view, advised, passed_over) or _cause(view, advised, passed_over, good, bad)
    tells_of_bait = cause is not None and cause.why in (Why.BID_FAILS, Why.BID_HOLDS, Why.MELDS_LOST)
    return tuple(filter(None, (cause, None if tells_of_bait else _bait(good, bad))))


def _cause(
    view: SeatView, advised: Move, passed_over: Move, good: Evidence, bad: Evidence
) -> Explanation | None:
    fails, holds = _in_ten(bad.own_bait), 10 - _in_ten(good.own_bait)
    if view.public.phase is Phase.BIDDING:
        if advised.suit is None and fails >= _RISKY_BID:
            return Explanation(Why.BID_FAILS, suit=passed_over.suit, passed_over=fails)
        if passed_over.suit is None and holds >= _SOUND_BID:
            return Explanation(Why.BID_HOLDS, suit=advised.suit, advised=holds)
        return None
    if passed_over.action is Action.DECLARE or (passed_over.bella and advised.card == passed_over.card):
        return Explanation(Why.MELDS_LOST, passed_over=fails) if fails >= _RISKY_BID else None
    if advised.card is None or passed_over.card is None or view.public.trump is None:
        return None
    return _Cards(view, view.public.trump, advised.card, passed_over.card, good, bad).main_cause()


def _bait(good: Evidence, bad: Evidence) -> Explanation | None:
    own = Explanation(Why.OWN_BAIT, advised=_in_ten(good.own_bait), passed_over=_in_ten(bad.own_bait))
    theirs = Explanation(
        Why.THEIR_BAIT, advised=_in_ten(good.their_bait), passed_over=_in_ten(bad.their_bait)
    )
    if own.passed_over - own.advised >= _CLEAR:
        return own
    return theirs if theirs.advised - theirs.passed_over >= _CLEAR else None


def _in_ten(share: float) -> int:
    return round(10 * share)


class _Cards:
    def __init__(
        self, view: SeatView, trump: Suit, advised: Card, passed_over: Card, good: Evidence, bad: Evidence
    ) -> None:
        self.view, self.trump, self.table = view, trump, Reading(view, trump)
        self.advised, self.passed_over, self.good, self.bad = advised, passed_over, good, bad
        self.trick = view.public.trick
        self.opponents_to_play = [seat for seat in self.table.still_to_play if seat in self.table.opponents]

    def main_cause(self) -> Explanation | None:
        causes = [
            (worth * (good - bad), explanation._replace(advised=_in_ten(good), passed_over=_in_ten(bad)))
            for worth, good, bad, explanation in self._stakes()
            if _in_ten(good) - _in_ten(bad) >= _CLEAR and worth * (good - bad) >= _LEAST_WORTH
        ]
        return max(causes, key=lambda cause: cause[0])[1] if causes else None

    def _stakes(self) -> Iterator[tuple[float, float, float, Explanation]]:
        """Each thing that may go either way: its points, and how often the side gets it after each move."""
        good, bad = self.good.cards, self.bad.cards
        pot = sum(play.card.points(self.trump) for play in self.trick)
        # Whoever follows adds to the trick, by about a card's average.
        coming = 4 * len(self.table.still_to_play)
        yield pot + coming / 2, good[self.advised], bad[self.passed_over], self._of_the_trick(pot)
        for card in PACK:
            if card in self.view.hand or card in self.table.unseen:
                # What becomes of a card in one's own hand is easier to learn from.
                weight = 1 if card in self.view.hand else 0.5
                yield weight * card.points(self.trump), good[card], bad[card], self._of_card(card)
        yield LAST_TRICK_POINTS / 2, self.good.last_trick, self.bad.last_trick, Explanation(Why.LAST_TRICK)

    def _of_the_trick(self, pot: int) -> Explanation:
        partner, suit = self.table.partner, self.advised.suit
        if not self.trick and partner is not None and self._may_ruff(partner, suit):
            return Explanation(Why.PARTNER_VOID, suit=suit)
        return Explanation(Why.TAKES_TRICK, number=pot)

    def _of_card(self, card: Card) -> Explanation:
        if card == self.passed_over:
            return self._of_the_risked(card)
        if card == self.advised:
            best = winning_play(self.trick, self.trump) if self.trick else None
            feeds = (
                best is not None
                and best.seat == self.table.partner
                and not beats(card, best.card, self.trump)
            )
            return Explanation(Why.FEEDS if feeds else Why.CASHES, card)
        if card not in self.view.hand:
            return Explanation(Why.CATCHES, card)
        trumps_are_out = any(self.table.possible(seat, self.trump) for seat in self.table.opponents)
        leads_trumps = not self.trick and self.advised.suit == self.trump != self.passed_over.suit
        if leads_trumps and trumps_are_out and card.suit != self.trump:
            return Explanation(Why.DRAWS_TRUMPS, card)
        same_suit = {held for held in self.view.hand if held.suit == card.suit}
        is_bared = same_suit == {card, self.passed_over} and not self.table.is_master(card)
        return Explanation(Why.BARES if is_bared else Why.KEEPS, card)

    def _of_the_risked(self, card: Card) -> Explanation:
        best = winning_play(self.trick, self.trump) if self.trick else None
        if best is not None and not beats(card, best.card, self.trump):
            partner = self.table.partner
            rescuers = self.table.may_hold[partner] if partner in self.table.still_to_play else ()
            may_be_rescued = any(beats(other, best.card, self.trump) for other in rescuers)
            if best.seat == partner:
                return Explanation(Why.EXPOSED, card)
            return (
                Explanation(Why.UNDERPLAYED, card, rival=best.card)
                if may_be_rescued
                else Explanation(Why.THROWN, card)
            )
        led = self.trick[0].card.suit if self.trick else card.suit
        if card.suit == led:
            for seat in self.opponents_to_play:
                if self._may_ruff(seat, led):
                    return Explanation(Why.RUFFED, card, led, seat)
            theirs = (other for seat in self.opponents_to_play for other in self.table.possible(seat, led))
            if higher := [other for other in theirs if beats(other, card, self.trump)]:
                return Explanation(
                    Why.OUTRANKED, card, rival=max(higher, key=lambda one: one.strength(self.trump))
                )
        return Explanation(Why.EXPOSED, card)

    def _may_ruff(self, seat: int, suit: Suit) -> bool:
        possible = self.table.possible
        return suit != self.trump and not possible(seat, suit) and bool(possible(seat, self.trump))
