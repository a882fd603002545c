import random
import subprocess
import sys

import pytest

from bot.computer import Level, choose
from bot.rules import Mode, Options, Phase, seat_view
from tests.bench.arena import Player, deal_margin, interval, seatings
from tests.computer.positions import HANDS, mover_view, random_states, written_deal


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("level", Level)
def test_every_level_moves_legally_under_any_house_rules(level, mode):
    lot = random.Random(0)
    for deal in random_states(mode, 12):
        if level is not Level.STRONG or deal.phase is not Phase.PLAY or lot.random() < 0.2:
            view = mover_view(deal)
            assert choose(view, level, seconds=0.002) in view.legal


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize(("better", "worse"), [("normal", "easy"), ("easy", "random")])
def test_easy_stands_between_random_and_normal(better, worse, mode):
    tables = list(seatings(mode, Player(better), Player(worse)))
    mean, half = interval([deal_margin(Options(mode=mode), n, tables) for n in range(160 // mode.sides)])
    assert mean > half


def test_a_seed_makes_easy_repeat_itself():
    for deal in random_states(Mode.PAIRS, 2):
        assert choose(mover_view(deal), Level.EASY, seed=3) == choose(mover_view(deal), Level.EASY, seed=3)


def test_a_seat_with_nothing_to_decide_is_refused():
    with pytest.raises(ValueError, match="seat 2 has no move"):
        choose(seat_view(written_deal(HANDS), 2), Level.NORMAL)


def test_the_bots_own_process_loads_neither_numba_nor_numpy():
    code = "import sys, bot.computer.thinker; print({'numba', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
