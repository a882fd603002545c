"""Nobody loses a turn for time in which they could not have played, or without a warning."""

from datetime import timedelta

import pytest

from bot.match import pauses, schedule, seats
from bot.rules import Phase
from tests.match.room import DAY, HOUR, MINUTE, PAUSE, Room

MODES = ["pairs", "two", "three", "four"]
ALL_PASS = 2
"""Nobody takes the turned suit."""


@pytest.mark.parametrize(("seconds", "lead"), [(30, 15), (60, 20), (300, 60)])
@pytest.mark.parametrize("mode", MODES)
def test_a_reminder_comes_first_and_then_a_computer_moves(seconds, lead, mode):
    room = Room(2, turn_seconds=seconds, mode=mode)
    north, east = room.people

    room.wait(seconds - lead - 1)
    assert north.warned_at is None
    room.wait(lead)
    assert (room.authors(), north.warned_at is None, east.warned_at) == ([], False, None)
    room.wait(1)

    assert (room.authors(), north.presence) == (["timeout"], "present")


@pytest.mark.parametrize("mode", MODES)
def test_two_misses_in_a_row_hand_the_seat_to_a_computer_until_it_is_taken_back(mode):
    room = Room(2, mode=mode, turn_seconds=30)
    north, east = room.people

    room.play([east], until=lambda: len(room.authors(0)) == 5)
    assert north.presence == "away"
    room.act(north, seats.take_back)

    assert (north.presence, north.strikes) == ("present", 0)
    assert room.authors(0)[:2] == ["timeout"] * 2 and room.authors(0)[-1] == "computer"


def test_a_move_between_two_misses_keeps_the_seat():
    room = Room(2, mode="two", turn_seconds=30)
    north, east = room.people

    for count, players in enumerate(([east], [north, east], [east]), 1):
        room.play(players, until=lambda: len(room.authors(0)) == count)  # noqa: B023

    assert (room.authors(0), north.presence) == (["timeout", "person", "timeout"], "present")


def test_a_question_that_was_never_shown_has_no_clock():
    room = Room(2, mode="two")
    room.shows = False
    room.move(room.people[0])

    room.wait(DAY)

    assert (room.authors(), room.table.put_away) == (["person"], True)


def test_no_turn_runs_out_until_its_reminder_has_been_in_sight():
    room = Room(2)
    room.shows = False
    room.wait(4 * MINUTE)
    room.shows = True
    room.settle()

    room.wait(9)
    assert room.authors() == []
    room.wait(1)

    assert room.authors() == ["timeout"]


@pytest.mark.parametrize("mode", MODES)
def test_a_short_outage_starts_the_clock_afresh(mode):
    room = Room(2, mode=mode)
    room.wait(55)

    room.outage(2 * MINUTE)
    room.wait(59)
    assert room.authors() == []
    room.wait(1)

    assert room.authors() == ["timeout"]


def down(room, seconds):
    room.outage(seconds)


def deaf(room, seconds):
    room.deafness(seconds)


def mute(room, seconds):
    room.shows = False
    room.wait(seconds)
    room.shows = True
    room.settle()


def shut_out(room, seconds):
    room.happen(pauses.suspend)
    room.wait(seconds)
    room.happen(pauses.reopen)


LONG_OUTAGES = [
    (down, 13 * MINUTE),
    (down, 12 * HOUR),
    (down, 40 * DAY),
    (deaf, 13 * MINUTE),
    (mute, 13 * MINUTE),
    (shut_out, 8 * MINUTE),
]


@pytest.mark.parametrize(("fail", "seconds"), LONG_OUTAGES)
def test_after_a_long_outage_no_clock_runs_for_people_who_may_have_left(fail, seconds):
    room = Room()
    room.wait(5)

    fail(room, seconds)
    assert room.deadline() is None
    room.wait(2 * MINUTE)
    assert room.table.pause == "outage"
    room.wait(30 * MINUTE)

    assert (room.table.put_away, room.authors()) == (True, [])


@pytest.mark.parametrize(("fail", "seconds"), LONG_OUTAGES)
def test_after_a_long_outage_each_clock_comes_back_with_its_owner(fail, seconds):
    room = Room(seed=ALL_PASS)
    north, east, *_ = room.people
    fail(room, seconds)
    room.wait(90)

    room.tap(north)
    assert room.deadline() == room.now + timedelta(seconds=60)
    room.wait(60)

    assert (room.authors(), room.asked(), room.deadline()) == (["timeout"], [east], None)


def test_a_tap_that_waited_out_the_outage_does_not_show_that_its_author_is_still_there():
    room = Room()
    room.outage(12 * HOUR)

    room.tap(room.people[0])
    room.wait(HOUR)

    assert (room.table.put_away, room.authors()) == (True, [])


def test_a_private_question_waits_after_an_outage_only_while_nobody_is_heard():
    room = next(r for r in map(taken, range(50)) if r.table.deal.phase is not Phase.PLAY)
    before = room.table.deal

    room.outage(HOUR)
    room.wait(90)
    assert room.table.deal == before
    room.tap(next(sitter for sitter in room.people if sitter not in room.asked()))
    room.wait(15)

    assert room.table.deal != before and not any(sitter.strikes for sitter in room.people)


def taken(seed):
    room = Room(seed=seed)
    room.play(room.people, until=lambda: room.table.deal.trump is not None)
    return room


@pytest.mark.parametrize("step", [40, 10 * MINUTE, 3 * HOUR, 400 * DAY])
def test_a_clock_that_steps_back_neither_freezes_the_table_nor_shortens_a_turn(step):
    room = Room(2, seed=ALL_PASS)
    north, east = room.people
    room.play([north, east], until=lambda: len(room.authors()) == 2)

    room.step_clock_back(step)
    room.wait(1)
    assert len(room.authors()) == 3, "the computer's move comes at its usual pace"
    room.play([], until=lambda: room.deadline() is not None)
    made = len(room.authors())
    room.wait(30)
    room.step_clock_back(step)
    room.wait(59)
    assert len(room.authors()) == made
    room.wait(1)

    assert room.authors()[made] == "timeout"


def test_with_no_clock_a_silent_table_is_put_away_after_an_hour():
    room = Room(2, turn_seconds=0)

    room.wait(HOUR - 1)
    assert room.table.is_live and room.people[0].reminded_question
    room.wait(1)

    assert (room.table.put_away, room.table.ending, room.authors()) == (True, None, [])


def test_a_turn_that_has_run_out_waits_for_whoever_can_vouch_for_the_silence():
    room = Room(2)
    room.wait(59)
    later = room.now + timedelta(seconds=5)

    schedule.advance(room.table, later, PAUSE, may_blame=False)

    assert (room.authors(), room.table.due_at <= later) == ([], True)
    assert schedule.about_to_be_blamed(room.table, later, PAUSE) == room.people[:1]
