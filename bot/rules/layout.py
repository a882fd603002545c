"""Where a deal's cards lie before anyone moves."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.rules.cards import Card, Cards, format_cards, parse_cards
from bot.rules.errors import Malformed
from bot.rules.options import FIRST_CARDS, Mode


class Layout(NamedTuple):
    hands: tuple[Cards, ...]
    draws: tuple[Cards, ...]
    turned: Card
    bottom: Card | None = None

    @staticmethod
    def from_pack(pack: Sequence[Card], mode: Mode, dealer: int) -> "Layout":
        """Deals six cards to each seat from seat 0, turns one, then draws from the dealer's left."""
        dealt = mode.seats * FIRST_CARDS
        hands = tuple(tuple(pack[start : start + FIRST_CARDS]) for start in range(0, dealt, FIRST_CARDS))
        turned = pack[dealt]
        under_pack = (*pack[dealt + 1 :], turned)
        starts = ((seat - dealer - 1) % mode.seats * mode.draw_size for seat in range(mode.seats))
        draws = tuple(under_pack[start : start + mode.draw_size] for start in starts)
        return Layout(hands, draws, turned, pack[-1] if mode.has_stock else None)

    @staticmethod
    def from_json(data: Mapping[str, object]) -> "Layout":
        bottom = None if data.get("bottom") is None else _card(data, "bottom")
        return Layout(_by_seat(data, "hands"), _by_seat(data, "draws"), _card(data, "turned"), bottom)

    def to_json(self) -> dict[str, object]:
        data: dict[str, object] = {
            "hands": [format_cards(hand) for hand in self.hands],
            "draws": [format_cards(draw) for draw in self.draws],
            "turned": repr(self.turned),
        }
        return data if self.bottom is None else {**data, "bottom": repr(self.bottom)}

    def check(self, mode: Mode, dealer: int) -> None:
        """Raises `Malformed` unless one pack could have been dealt this way."""
        for name, groups, size in (("hands", self.hands, FIRST_CARDS), ("draws", self.draws, mode.draw_size)):
            if len(groups) != mode.seats or any(len(group) != size for group in groups):
                raise Malformed(f"{name} must be {mode.seats} lists of {size} cards")
        if mode.has_stock != (self.bottom is not None):
            raise Malformed(f"a deal in mode {mode} {'needs a' if mode.has_stock else 'has no'} bottom card")
        cards = Counter(card for group in self.hands + self.draws for card in group)
        if self.bottom is not None:
            cards.update((self.turned, self.bottom))
        card, times = cards.most_common(1)[0]
        if times > 1:
            raise Malformed(f"{card!r} is dealt twice")
        if not mode.has_stock and self.turned not in self.draws[dealer]:
            raise Malformed(
                f"the turned card {self.turned!r} is not in the draw of the dealer, seat {dealer}"
            )


def _card(data: Mapping[str, object], key: str) -> Card:
    text = data.get(key)
    if not isinstance(text, str):
        raise Malformed(f"{key} must be a card, such as '9H'")
    return Card.parse(text.strip())


def _by_seat(data: Mapping[str, object], key: str) -> tuple[Cards, ...]:
    groups = data.get(key)
    if not isinstance(groups, list) or not all(isinstance(group, str) for group in groups):
        raise Malformed(f"{key} must be a list with a string of cards for each seat")
    return tuple(map(parse_cards, groups))
