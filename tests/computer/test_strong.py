import random

import pytest

from bot.computer import Level, choose
from bot.rules import Mode, Move, seat_view
from tests.computer.positions import HANDS, mover_view, random_states, redealt, written_deal


def strong_move(deal, seed=0):
    return choose(mover_view(deal), Level.STRONG, seed=seed)


@pytest.mark.parametrize("mode", Mode)
def test_strong_makes_the_same_move_when_the_cards_it_cannot_see_are_redealt(mode):
    lot = random.Random(0)
    open_choices = [deal for deal in random_states(mode, 3) if len(mover_view(deal).legal) > 1]
    twins = [
        (deal, other)
        for deal in lot.sample(open_choices, 5)
        if (other := redealt(deal, deal.waiting[0], lot))
    ]
    assert len(twins) >= 3
    for deal, other in twins:
        seat = deal.waiting[0]
        assert strong_move(deal, 7) == choose(seat_view(other, seat), Level.STRONG, seed=7)


@pytest.mark.parametrize(
    ("moves", "expected"),
    [("", "0 pass"), ("0 pass", "1 trump H"), ("0 pass,1 trump H,0 AD,1 8D", "2 TD")],
)
def test_strong_finds_the_plain_move(moves, expected):
    assert strong_move(written_deal(HANDS, moves)) == Move.parse(expected)


@pytest.mark.parametrize("seed", [-1, 2**70])
def test_any_whole_number_is_a_seed(seed):
    assert strong_move(written_deal(HANDS, "0 pass"), seed) == Move.parse("1 trump H")


def test_strong_withholds_a_run_that_a_sure_bait_would_hand_to_the_opponents():
    hands = (
        "JH 9H AH AS TS AD TD AC",
        "TH KH 8H KS JS KD JD TC",
        "QH 7H QS QD 9D KC JC 7D",
        "7S 8S 9S 7C 9C 8D QC 8C",
    )
    passes = "0 pass,1 pass,2 pass,3 pass,0 pass,1 pass,2 pass,"
    assert strong_move(written_deal(hands, passes + "3 trump H", mode=Mode.FOUR)) == Move.parse("3 withhold")
    assert strong_move(written_deal(hands, "0 pass,1 trump C")) == Move.parse("3 declare")
