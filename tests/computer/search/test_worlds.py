import random
from collections import Counter

import numpy as np
import pytest

from bot.computer.search.worlds import Worlds
from bot.rules import PACK, Action, Card, Deal, Layout, Mode, Move, Phase, seat_view
from tests.computer.positions import HANDS, mover_view, random_states, written_deal


def cards_of(bits):
    return tuple(card for card in PACK if bits >> card & 1)


def replayed(deal, world):
    """The deal's public moves, made on a sampled world's cards by the rules themselves."""
    mode, real = deal.options.mode, deal.layout
    hands, draws = (tuple(map(cards_of, part[: mode.seats])) for part in (world.first, world.drawn))
    layout = Layout(hands, draws, real.turned, PACK[world.bottom] if mode.has_stock else None)
    layout.check(mode, deal.dealer)
    other = Deal.start(deal.options, deal.dealer, layout, deal.standing)
    other = other.apply_all(mover_view(deal).public.bids)
    if other.phase is Phase.SEVEN and deal.phase is not Phase.SEVEN:
        other = other.apply(Move(other.waiting[0], Action.KEEP if deal.swapped_by is None else Action.SWAP))
    while other.phase is Phase.RUNS and deal.phase is Phase.PLAY:
        declares = any(run.seat == other.waiting[0] for run in deal.declared)
        other = other.apply(Move(other.waiting[0], Action.DECLARE if declares else Action.WITHHOLD))
    return other.apply_all(move for move in deal.moves if move.card is not None)


@pytest.mark.parametrize("mode", Mode)
def test_every_sampled_deal_would_have_looked_the_same_to_the_seat(mode):
    lot = random.Random(0)
    for deal in random_states(mode, 30):
        if deal.phase is Phase.PLAY and lot.random() < 0.85:
            continue
        view = mover_view(deal)
        for world in Worlds(view, 1).draw(2):
            seen = seat_view(replayed(deal, world), view.seat)
            assert seen._replace(legal=set(seen.legal)) == view._replace(legal=set(view.legal))


def share_holding(view, seat, card):
    worlds = Worlds(view, 0)
    drawn = [world for _ in range(40) for world in worlds.draw(16)]
    return np.mean([(world.first[seat] | world.drawn[seat]) >> Card.parse(card) & 1 for world in drawn])


def test_the_declarer_is_likely_to_hold_the_trump_jack_and_a_seat_that_passed_is_not():
    view = seat_view(written_deal(HANDS, "0 pass,1 trump H"), 2)
    assert share_holding(view, 1, "JH") > 0.55
    assert share_holding(view, 0, "JH") < 0.2


def test_a_ten_thrown_under_an_opponents_ace_was_probably_alone():
    hands = (
        "AD 8S TH 7S 7D KC 8C QS",
        "JH 9H AH AS TS TD 9C QC",
        "9S KS 7H 8D KD 7C JC AC",
        "JS QH KH 9D JD TC QD 8H",
    )
    view = seat_view(written_deal(hands, "0 pass,1 trump H,0 AD,1 TD"), 2)
    assert share_holding(view, 1, "9D") < 0.1 < 0.3 < share_holding(view, 3, "9D")


def test_without_clues_a_hidden_card_is_as_likely_in_any_hand():
    worlds = Worlds(mover_view(written_deal(HANDS)), 0)
    ace = Card.parse("AC")
    owners = Counter(
        next(seat for seat in range(4) if (world.first[seat] | world.drawn[seat]) >> ace & 1)
        for _ in range(200)
        for world in worlds.draw(16)
    )
    # Seat 0 has two cards to come, and one of the dealer's is known.
    assert [owners[seat] / owners.total() for seat in range(4)] == pytest.approx(
        [0.08, 0.32, 0.32, 0.28], abs=0.04
    )
