import hashlib
import random

import pytest

from bot.rules import Mode, Move
from bot.rules.options import FIRST_RULES
from tests.computer.positions import HANDS, any_deal, normal_move, states, written_deal


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        pytest.param("", "0 pass", id="passes on a weak hand"),
        pytest.param("0 pass", "1 trump H", id="bids on strength"),
        pytest.param("0 pass,1 trump H,0 7S,1 AS,2 9S,3 JS", "1 JH", id="draws trumps as declarer"),
        pytest.param("0 pass,1 trump H,0 AD,1 8D", "2 TD", id="feeds its partner's trick"),
        pytest.param("0 pass,1 trump H,0 8C,1 9C,2 AC", "3 QC", id="saves its ten"),
        pytest.param("0 pass,1 trump H", "0 AD", id="leads an ace, not a trump, in defence"),
    ],
)
def test_normal_plays_as_a_partner_would_expect(moves, expected):
    assert normal_move(written_deal(HANDS, moves)) == Move.parse(expected)


def test_normal_announces_bella():
    deal = written_deal(HANDS, "0 pass,1 trump H,0 TH,1 JH,2 7H,3 8H,1 9H,2 7C")
    assert normal_move(deal) == Move.parse("3 KH bella")


def test_normal_is_frozen_as_the_baseline_of_the_arena():
    """If this fails, the figures in docs/computer.md no longer hold. Make a new level instead."""
    lot = random.Random(0)
    ends = [
        list(states(any_deal(lot, mode, FIRST_RULES), normal_move))[-1] for mode in Mode for _ in range(50)
    ]
    moves = " ".join(str(move) for deal in ends for move in deal.moves)
    assert hashlib.sha256(moves.encode()).hexdigest()[:16] == "bb231a2d0991a244"
