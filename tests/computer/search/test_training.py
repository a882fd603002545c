import numpy as np

from bot.computer.search.features import PASS
from bot.computer.search.instinct import first_impression
from bot.computer.search.training import train
from bot.computer.search.worlds import Worlds
from bot.rules import Mode, Suit
from tests.computer.positions import HANDS, mover_view, written_deal


def test_a_little_practice_teaches_taking_with_the_top_trumps_and_passing_without():
    weights, values = train(Mode.PAIRS, 800), np.zeros(32, np.float32)

    def gain_from_taking(moves):
        first_impression(weights, Worlds(mover_view(written_deal(HANDS, moves)), 0).position, values)
        return values[Suit.HEARTS] - values[PASS]

    assert gain_from_taking("0 pass") > 0 > gain_from_taking("0 pass,1 pass")
