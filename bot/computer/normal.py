"""The rule player: instant, and a sound partner.

It is the baseline that `strong` is measured against, so its choices are frozen by a test.
"""

from bot.computer.bidding import answer, bid
from bot.computer.reading import Reading
from bot.rules import Card, Move, Phase, SeatView, Suit
from bot.rules.tricks import beats, winning_play


def choose(view: SeatView) -> Move:
    trump = view.public.trump
    if trump is None:
        return bid(view)
    if view.public.phase is not Phase.PLAY:
        return answer(view)
    cards = sorted({move.card for move in view.legal if move.card is not None})
    if len(cards) == 1:
        return with_bella(view, cards[0])
    turn = _Turn(view, trump, cards)
    return with_bella(view, turn.follow() if view.public.trick else turn.lead())


def with_bella(view: SeatView, card: Card) -> Move:
    """Plays the card, announcing bella if it can."""
    announced = Move.play(view.seat, card, bella=True)
    return announced if announced in view.legal else Move.play(view.seat, card)


class _Turn:
    def __init__(self, view: SeatView, trump: Suit, cards: list[Card]) -> None:
        self.view, self.trump, self.cards = view, trump, cards
        self.table = Reading(view, trump)
        self.trumps = [card for card in cards if card.suit == trump]
        self.plain = [card for card in cards if card.suit != trump]

    def lead(self) -> Card:
        table = self.table
        if (card := self._trump_to_draw()) is not None:
            return card
        safe = [card for card in self.plain if table.likely_holds(card, card.suit)]
        if safe:
            return max(safe, key=lambda card: (self._points(card), -self._length(card.suit)))
        if not self.plain:
            masters = [card for card in self.trumps if table.is_master(card)]
            return max(masters, key=self._strength) if masters else min(self.trumps, key=self._strength)
        return min(self.plain, key=self._cost_to_lead)

    def follow(self) -> Card:
        trick, table = self.view.public.trick, self.table
        led, best = trick[0].card.suit, winning_play(trick, self.trump)
        ours = best.seat == table.partner
        if ours and table.likely_holds(best.card, led):
            return max(self.cards, key=self._gain_to_feed)
        winners = [card for card in self.cards if beats(card, best.card, self.trump)]
        if sure := [card for card in winners if table.likely_holds(card, led)]:
            card = max(sure, key=self._gain_to_win)
            pot = sum(self._points(play.card) for play in trick)
            # A trump that will win a trick anyway is not spent on an empty one.
            spare = self._cost_to_lose(min(self.cards, key=self._cost_to_lose)) < 5
            if not (card.suit == self.trump and table.is_master(card) and pot < 4 and spare):
                return card
        if table.partner in table.still_to_play and self._partner_ruffs(led) and best.card.suit != self.trump:
            return max(self.cards, key=self._gain_to_feed)
        return min(self.cards, key=lambda card: self._cost_to_lose(card) - 2 * (card in winners and not ours))

    def _trump_to_draw(self) -> Card | None:
        """The declarer's side leads trumps for as long as the opponents may have any."""
        table, declarer = self.table, self.view.public.declarer
        out = {card for seat in table.opponents for card in table.possible(seat, self.trump)}
        if not self.trumps or not out or declarer in table.opponents:
            return None
        top, low = max(self.trumps, key=self._strength), min(self.trumps, key=self._strength)
        if table.is_master(top):
            return top
        if self._points(low) >= 10:
            return None
        if declarer == table.partner:
            opened = any(trick.plays[0].card.suit == self.trump for trick in self.view.public.tricks)
            return None if opened else low
        return low if len(self.trumps) >= 3 else None

    def _cost_to_lead(self, card: Card) -> float:
        ruffed = any(self.table.likely_ruffs(seat, card.suit) for seat in self.table.opponents)
        cost = self._cost_to_lose(card) + 4 * self._holds_weak_ten(card.suit)
        if self._partner_ruffs(card.suit) and not ruffed:
            cost -= 8
        return cost

    def _cost_to_lose(self, card: Card) -> float:
        if card.suit == self.trump:
            return 6 + self._points(card) + self._strength(card) / 10 + 10 * self.table.is_master(card)
        length = self._length(card.suit)
        bares_ten = length == 2 and self._points(card) < 10 and self._holds_weak_ten(card.suit)
        shortness = length / 4 + self._strength(card) / 100
        return self._points(card) + 5 * bares_ten + 5 * self.table.is_master(card) + shortness

    def _gain_to_feed(self, card: Card) -> float:
        """Points go to the partner's trick, but not a card that should win one of its own."""
        points, master = self._points(card), self.table.is_master(card)
        if card.suit == self.trump:
            return (-points if master else points if points <= 11 else 1) - 12 - self._strength(card) / 10
        deputy = any(other != card and self.table.is_master(other) for other in self._suit(card.suit))
        ruffed = any(self.table.likely_ruffs(seat, card.suit) for seat in self.table.opponents)
        keep = master and not deputy and not ruffed
        return (-1 if keep else points) - self._length(card.suit) / 4 - self._strength(card) / 100

    def _gain_to_win(self, card: Card) -> float:
        """Win with a card that might be caught later, and keep the masters."""
        if card.suit != self.trump:
            return self._points(card) + self._strength(card) / 100
        return -20 - self._strength(card) if self.table.is_master(card) else self._points(card) - 15

    def _partner_ruffs(self, suit: Suit) -> bool:
        partner = self.table.partner
        return (
            partner is not None
            and not self.table.possible(partner, suit)
            and self.table.likely_ruffs(partner, suit)
        )

    def _holds_weak_ten(self, suit: Suit) -> bool:
        return any(self._points(card) == 10 and not self.table.is_master(card) for card in self._suit(suit))

    def _suit(self, suit: Suit) -> list[Card]:
        return [card for card in self.view.hand if card.suit == suit]

    def _length(self, suit: Suit) -> int:
        return len(self._suit(suit))

    def _points(self, card: Card) -> int:
        return card.points(self.trump)

    def _strength(self, card: Card) -> int:
        return card.strength(self.trump)
