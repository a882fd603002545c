"""What an attentive player knows during the tricks: the cards gone, the cards shown, who is out of what."""

from collections.abc import Iterator

from bot.rules import PACK, Card, Play, PublicView, Rank, SeatView, Suit
from bot.rules.runs import bella_cards
from bot.rules.tricks import beats, playable


def shown_cards(public: PublicView) -> dict[Card, int]:
    """Cards that the whole table has seen go to a seat, played since or not."""
    shown = {card: run.seat for run in public.scoring_runs for card in run.cards}
    if not public.options.mode.has_stock:
        shown[public.turned] = public.dealer
    elif public.swapped_by is not None:
        shown[public.turned] = public.swapped_by
    if public.bella is not None and public.trump is not None:
        shown |= dict.fromkeys(bella_cards(public.trump), public.bella)
    return shown


def cards_on_stock(public: PublicView) -> set[Card]:
    """Cards that lie face up outside the play."""
    if not public.options.mode.has_stock:
        return set()
    top = public.turned if public.swapped_by is None else Card.of(Rank.SEVEN, public.turned.suit)
    return {top} if public.bottom is None else {top, public.bottom}


def denied_cards(public: PublicView, trump: Suit) -> Iterator[Play]:
    """Cards that a seat cannot still hold, since holding one would have made its play illegal."""
    for plays in (*(trick.plays for trick in public.tricks), public.trick):
        for place, (seat, card) in enumerate(plays[1:], 1):
            led = plays[0].card.suit
            if card.suit == led != trump:
                continue
            for suit in {led, trump}:
                for other in PACK[8 * suit : 8 * suit + 8]:
                    if card not in playable(seat, (card, other), plays[:place], trump, public.options):
                        yield Play(seat, other)


class Reading:
    """One seat's knowledge of where the cards may be."""

    def __init__(self, view: SeatView, trump: Suit) -> None:
        public, mode = view.public, view.public.options.mode
        self.trump = trump
        others = [mode.left_of(view.seat, step) for step in range(1, mode.seats)]
        self.opponents = [seat for seat in others if mode.side_of(seat) != mode.side_of(view.seat)]
        self.partner = next((seat for seat in others if seat not in self.opponents), None)
        self.still_to_play = others[: mode.seats - 1 - len(public.trick)]
        self.unseen = set(PACK) - {*view.hand, *(play.card for play in public.plays), *cards_on_stock(public)}
        shown = shown_cards(public)
        self.may_hold = {
            seat: {card for card in self.unseen if shown.get(card, seat) == seat} for seat in others
        }
        for seat, card in denied_cards(public, trump):
            if seat != view.seat:
                self.may_hold[seat].discard(card)

    def possible(self, seat: int, suit: Suit) -> list[Card]:
        return [card for card in self.may_hold[seat] if card.suit == suit]

    def is_master(self, card: Card) -> bool:
        """No opponent can hold a higher card of its suit."""
        return not any(self._may_top(seat, card) for seat in self.opponents)

    def likely_ruffs(self, seat: int, suit: Suit) -> bool:
        return (
            suit != self.trump
            and len(self.possible(seat, suit)) < 2
            and bool(self.possible(seat, self.trump))
        )

    def likely_holds(self, card: Card, led: Suit) -> bool:
        """Whether a card that is winning the trick should survive the opponents still to play."""
        for seat in self.still_to_play:
            if seat not in self.opponents:
                continue
            if card.suit == led:
                if self._may_top(seat, card) or self.likely_ruffs(seat, led):
                    return False
            elif self.likely_ruffs(seat, led) and self._may_top(seat, card):
                return False
        return True

    def _may_top(self, seat: int, card: Card) -> bool:
        return any(beats(other, card, self.trump) for other in self.possible(seat, card.suit))
