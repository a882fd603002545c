from datetime import timedelta

import pytest
from structlog.testing import capture_logs

from bot.storage.database import DatabaseUnavailableError
from bot.telegram.failures import CallFailed
from bot.telegram.outcomes import SENDING, Outcomes
from bot.troubles import Troubles
from tests.support.clock import ManualClock


@pytest.fixture
def clock():
    return ManualClock()


@pytest.fixture
def troubles(clock):
    return Troubles(clock)


def wait(clock, seconds):
    clock.move_to(clock.now() + timedelta(seconds=seconds))


def test_sends_that_hang_show_within_30_seconds_and_one_alone_does_not(clock, troubles):
    def hang():
        with pytest.raises(CallFailed), Outcomes(troubles, clock).watching(SENDING):
            wait(clock, 12)
            raise CallFailed(TimeoutError())

    hang()
    wait(clock, 5)
    assert troubles.problems == {}
    hang()
    assert list(troubles.problems) == [SENDING]


def test_a_short_outage_never_shows_even_after_it_is_over(clock, troubles):
    with capture_logs():
        for second in range(40):
            if second < 10:
                troubles.failed("inbox", DatabaseUnavailableError())
            assert troubles.problems == {}
            wait(clock, 1)


def test_the_log_gets_a_cause_once_then_its_count_and_then_its_return(clock, troubles):
    with capture_logs() as logs:
        for pause in (120, 120, 301, 0):
            troubles.failed("inbox", DatabaseUnavailableError("no route"))
            wait(clock, pause)
            troubles.review()

    assert [(entry["log_level"], entry.get("repeats")) for entry in logs] == [
        ("warning", None),
        ("info", 2),
        ("warning", None),
    ]
    assert "no route" in logs[0]["cause"]
