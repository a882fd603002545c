"""The deals that one seat cannot tell apart: its view, turned into what the sampler needs."""

from collections import Counter

import numpy as np

from bot.computer.reading import cards_on_stock, denied_cards, shown_cards
from bot.computer.search.bitboard import to_board
from bot.computer.search.features import PASS
from bot.computer.search.instinct import load_weights
from bot.computer.search.native import new_struct, new_structs
from bot.computer.search.position import Position, play, run_rank
from bot.computer.search.sampler import BOTTOM, MEMO_SIZE, STOCK, TURNED, Clues, sample
from bot.computer.search.setup import as_bits, board_card, table_position
from bot.rules import PACK, Card, Phase, Rank, SeatView, Suit
from bot.rules.options import FIRST_CARDS
from bot.rules.runs import bella_cards

_MOST_STEPS = 8 + 32


class Worlds:
    """Draws whole deals that agree with a view. `position` is the deal as far as the seat knows it."""

    def __init__(self, view: SeatView, seed: int) -> None:
        public = self._public = view.public
        self.weights = load_weights(public.options.mode)
        self.position = p = table_position(public.options, public.standing, public.dealer)
        p.turned, p.luck = public.turned, seed
        self._steps, self._made = new_structs(Position, _MOST_STEPS), np.zeros(_MOST_STEPS, np.int64)
        self._memo = np.zeros(2 * MEMO_SIZE, np.int64)
        self._clues = new_struct(Clues)
        self._clues.seat, self._clues.declared[:] = view.seat, -1
        self._replay_auction()
        if public.trump is not None and public.phase is not Phase.SEVEN:
            self._note_seven(public.trump)
        if public.trump is not None and public.phase is Phase.PLAY:
            self._note_runs(public.trump)
            self._replay_tricks(public.trump)
            p.hands[view.seat] = to_board(as_bits(view.hand), int(public.trump))

        allowed = _allowed_places(view)
        self._allowed = np.array([as_bits(allowed[card]) for card in PACK])
        self._places = np.zeros(len(PACK), np.int64)
        for card, place in _any_deal(allowed, _room(view)).items():
            self._places[card] = place
            if place < STOCK:
                (p.drawn if place % 2 else p.first)[place // 2] |= 1 << card
            elif place == BOTTOM:
                p.bottom = card

    def draw(self, size: int) -> list[Position] | None:
        """Independent of earlier draws, though not of each other. None if the walk found no deal."""
        worlds = new_structs(Position, size)
        story = (self._clues, self._steps, self._made, self._memo)
        return (
            worlds
            if sample(self.weights, *story, self._allowed, self._places, self.position, worlds)
            else None
        )

    def _note_step(self, choice: int) -> None:
        self._steps[self._clues.steps], self._made[self._clues.steps] = self.position, choice
        self._clues.steps += 1

    def _replay_auction(self) -> None:
        p = self.position
        for bid in self._public.bids:
            self._note_step(PASS if bid.suit is None else bid.suit)
            if bid.suit is None:
                p.passes, p.turn = p.passes + 1, (p.turn + 1) % p.seats
            else:
                p.declarer, p.trump = bid.seat, bid.suit
        self._clues.bids = self._clues.steps

    def _note_seven(self, trump: Suit) -> None:
        if self.position.seven_swap and self._public.swapped_by is None:
            self.position.seven_swap = False
            if trump == self._public.turned.suit:
                self._clues.unswapped = 1 << Card.of(Rank.SEVEN, trump)

    def _note_runs(self, trump: Suit) -> None:
        p, clues, public = self.position, self._clues, self._public
        for seat, kinds in enumerate(public.declared):
            clues.declared[seat] = sum(kind.points for kind in kinds)
        for run in public.scoring_runs:
            clues.run_cards[run.seat] |= as_bits(run.cards)
            clues.best_run = max(clues.best_run, run_rank(p, run.seat, int(run.top), len(run.cards) == 4))
            p.points[run.seat % p.sides] += run.kind.points
        for card, seat in shown_cards(public._replace(bella=None)).items():
            p.shown[seat] |= 1 << board_card(card, trump)

    def _replay_tricks(self, trump: Suit) -> None:
        p, public = self.position, self._public
        assert public.first_leader is not None
        p.gone = to_board(as_bits(cards_on_stock(public)), int(trump))
        p.turn, p.waiting = public.first_leader, p.seats - 1
        self._clues.bella = -1 if public.bella is None else public.bella
        announced = next((card for _, card in public.plays if card in bella_cards(trump)), None)
        for _, card in public.plays:
            self._note_step(board_card(card, trump))
            play(p, board_card(card, trump), public.bella is not None and card == announced)


def _room(view: SeatView) -> Counter[int]:
    """How many cards each place holds."""
    mode = view.public.options.mode
    room = Counter({place: mode.draw_size if place % 2 else FIRST_CARDS for place in range(2 * mode.seats)})
    if mode.has_stock:
        room.update({STOCK: len(PACK) - room.total() - 2, BOTTOM: 1, TURNED: 1})
    return room


def _allowed_places(view: SeatView) -> dict[Card, set[int]]:
    """Where each card may have been dealt, before any swap of the seven."""
    public, mode, me = view.public, view.public.options.mode, view.seat
    hidden = set(_room(view)) - {2 * me, TURNED}
    if public.trump is not None:
        hidden -= {2 * me + 1, BOTTOM}
    allowed = {card: set(hidden) for card in PACK}
    if public.trump is not None:
        for seat, card in denied_cards(public, public.trump):
            allowed[card] -= {2 * seat, 2 * seat + 1}
    holders = shown_cards(public) | {card: seat for seat, card in public.plays} | dict.fromkeys(view.hand, me)
    taker = holders.pop(public.turned, None)
    if taker is not None and mode.has_stock:
        holders[Card.of(Rank.SEVEN, public.turned.suit)] = taker
    # Which of its own cards the seat bid on no longer matters.
    mine = sorted(card for card, seat in holders.items() if seat == me)
    allowed |= {card: {2 * seat, 2 * seat + 1} for card, seat in holders.items()}
    allowed |= {card: {2 * me + (index >= FIRST_CARDS)} for index, card in enumerate(mine)}
    allowed[public.turned] = {TURNED if mode.has_stock else 2 * public.dealer + 1}
    if public.bottom is not None:
        allowed[public.bottom] = {BOTTOM}
    return allowed


def _any_deal(allowed: dict[Card, set[int]], room: Counter[int]) -> dict[Card, int]:
    """One way to place every card, by bipartite matching."""
    places: dict[Card, int] = {}

    def put(card: Card, tried: set[int]) -> bool:
        for place in sorted(allowed[card]):
            if place not in tried:
                tried.add(place)
                there = [other for other, held in places.items() if held == place]
                if len(there) < room[place] or any(put(other, tried) for other in there):
                    places[card] = place
                    return True
        return False

    if not all(put(card, set()) for card in PACK):
        raise ValueError("no deal of the cards agrees with this view")
    return places
