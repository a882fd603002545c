from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.match import matchpoints
from bot.match.daily import Daily, next_day, rules_from
from bot.rules import Options
from bot.views.day import Day
from bot.views.people import Player

KYIV = ZoneInfo("Europe/Kyiv")
NORTH, EAST, SOUTH = (Player(number, number, name) for number, name in enumerate(("N", "E", "S"), 1))
MIDNIGHT = datetime(2027, 3, 16, tzinfo=UTC)


def daily(seed=b"one"):
    return Daily(Day(1, date(2027, 3, 15), MIDNIGHT), 1, 0, seed, rules_from(Options()), "normal")


def lines(placings):
    return [(one.place, one.player, one.points, one.most) for one in placings]


def test_a_deal_gives_one_for_each_result_beaten_and_a_half_for_a_tie_however_wide_the_gap():
    field = {
        NORTH: [300, 10, 0, -20, 5, 40],
        EAST: [-162, 11, 0, -20, 6, 41],
        SOUTH: [-163, 12, 0, -90, 7, 41],
    }
    # North 2+0+1+1½+0+0, East 1+1+1+1½+1+1½, South 0+2+1+0+2+1½.
    assert lines(matchpoints.of_day(field)) == [(1, EAST, 7, 12), (2, SOUTH, 6.5, 12), (3, NORTH, 4.5, 12)]


def test_giving_up_on_a_bad_deal_is_no_better_than_the_worst_play_of_it():
    field = {NORTH: [-500] * 6, EAST: [10, 10], SOUTH: [10]}
    # North 0+1+2+2+2+2, East 1½+2, South 1½.
    assert lines(matchpoints.of_day(field)) == [(1, NORTH, 9, 12), (2, EAST, 3.5, 12), (3, SOUTH, 1.5, 12)]


def test_the_strong_computer_stands_only_beside_someone_alone_and_never_in_the_week():
    par = [1] * 6
    alone = matchpoints.of_day(matchpoints.field_of({NORTH: [2, 2, 1, 0, 0, 0], EAST: []}, par))
    company = matchpoints.of_day(matchpoints.field_of({NORTH: [0] * 6, EAST: [1, 1, 0, 0, 0, -1]}, par))

    assert lines(alone) == [(1, None, 3.5, 6), (2, NORTH, 2.5, 6)]
    assert lines(company) == [(1, EAST, 3.5, 6), (2, NORTH, 2.5, 6)]
    assert lines(matchpoints.of_week([alone, company])) == [(1, NORTH, 5, 12), (2, EAST, 3.5, 6)]


def test_those_who_are_level_share_a_place():
    placings = matchpoints.of_day({NORTH: [1] * 6, EAST: [1] * 6, SOUTH: [0] * 6})
    assert [one.place for one in placings] == [1, 1, 3]


@pytest.mark.parametrize(
    ("now", "day", "ends_at"),
    [
        ("2027-03-27T22:00Z", "2027-03-28", "2027-03-28T21:00Z"),  # 23 hours
        ("2027-10-30T21:00Z", "2027-10-31", "2027-10-31T22:00Z"),  # 25 hours
        ("2027-03-31T20:59Z", "2027-03-31", "2027-03-31T21:00Z"),
        ("2027-03-31T21:00Z", "2027-04-01", "2027-04-01T21:00Z"),
    ],
)
def test_a_day_ends_at_the_groups_midnight(now, day, ends_at):
    found = next_day(datetime.fromisoformat(now), KYIV, None)
    assert found == (date.fromisoformat(day), datetime.fromisoformat(ends_at))


def test_a_move_to_the_west_brings_no_date_twice():
    day, ends_at = next_day(MIDNIGHT, ZoneInfo("America/New_York"), date(2027, 3, 15))
    assert (day, ends_at) == (date(2027, 3, 16), datetime(2027, 3, 17, 4, tzinfo=UTC))


@pytest.mark.parametrize(("last_move", "closes"), [(-60, 0), (-1, 4), (10, 15), (29, 30)])
def test_someone_who_is_playing_at_midnight_gets_a_bounded_overtime(last_move, closes):
    moved_at = MIDNIGHT + timedelta(minutes=last_move)
    assert daily().closes_at(moved_at) == MIDNIGHT + timedelta(minutes=closes)


def test_each_deal_is_new_starts_from_nothing_and_passes_the_deal_on():
    deals = [daily().dealt(number) for number in range(1, 7)]

    assert len({deal.layout for deal in deals} | {daily(b"two").dealt(1).layout}) == 7
    assert {deal.standing.totals for deal in deals} == {(0, 0)}
    assert [(deal.dealer - deals[0].dealer) % 4 for deal in deals] == [0, 1, 2, 3, 0, 1]


def test_rules_about_a_whole_match_do_not_reach_the_deals_of_the_day():
    company = Options.from_json({"debertz_wins": "any", "next_dealer": "winner", "tie": "keep"})
    assert rules_from(company) == rules_from(Options.from_json({"tie": "keep"})) != rules_from(Options())
