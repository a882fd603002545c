import numpy as np
import pytest

from bot.computer.search.stakes import lead, worth
from bot.rules import Mode, Standing, public_view
from tests.computer.positions import HANDS, written_deal


def worth_at(totals, *outcomes):
    public = public_view(written_deal(HANDS, standing=Standing(totals, (0, 0))))
    return worth(np.array([(*written, 0, 0, tied) for *written, tied in outcomes], np.float32), public, 0)


def test_at_the_start_of_a_match_a_point_is_worth_about_a_point():
    low, high = worth_at((0, 0), (71, 91, 0), (91, 71, 0))
    assert high - low == pytest.approx(40, rel=0.15)


def test_near_the_target_the_point_that_wins_outweighs_many_that_do_not():
    short, just, far = worth_at((420, 430), (85, 77, 0), (87, 75, 0), (140, 22, 0))
    assert just - short > 5 * (far - just) > 0


def test_a_deal_that_hangs_does_not_win_the_match():
    hung, won = worth_at((480, 480), (81, 0, 1), (81, 0, 0))
    assert hung < won


def test_a_lead_is_measured_against_the_average_opponent():
    public = public_view(written_deal(HANDS, mode=Mode.FOUR))
    assert lead(np.array([90, 42, 30, 0, 0], np.float32), public, 0) == 66
