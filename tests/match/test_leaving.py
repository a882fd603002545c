"""Leaving, coming back, never coming, and the endings of tables that nobody wants."""

import pytest

from bot.match import seats, votes
from bot.views.refusals import Refused
from bot.views.table import Vote
from tests.match.room import MINUTE, Room, player


@pytest.mark.parametrize("mode", ["pairs", "two", "three", "four"])
def test_a_computer_plays_for_someone_who_leaves_until_they_return(mode):
    room = Room(2, mode=mode)
    north, east = room.people

    room.act(north, seats.give_up)
    room.wait(1)
    assert room.authors() == ["computer"]
    room.act(north, seats.take_back)

    room.play([east], until=lambda: north in room.asked())
    assert (north.presence, north.left_at) == ("present", None)


def test_nobody_who_has_seen_one_hand_takes_over_another():
    room = Room(3)
    north, east, south = room.people
    for sitter in (north, east):
        room.act(sitter, seats.give_up)
    room.happen(seats.take_over, player(3), 0)

    with pytest.raises(Refused, match="played_other_seat"):
        room.happen(seats.take_over, north.player, 1)
    assert room.refusal(south, seats.take_back) == "already_seated"
    assert [s and s.player.name for s in map(room.table.at_seat, range(4))] == ["West", "East", "South", None]


def test_a_seat_that_was_only_timed_out_of_is_not_for_others():
    room = Room(2)
    north, east = room.people
    room.play([east], until=lambda: north.presence == "away")

    with pytest.raises(Refused, match="seat_taken"):
        room.happen(seats.take_over, player(2), 0)


def test_a_lobby_that_nobody_starts_expires():
    room = Room(2, started=False)

    room.wait(15 * MINUTE - 1)
    assert room.table.ending is None
    room.wait(1)

    assert room.table.ending == "expired"


def test_a_table_of_computers_waits_for_its_people_and_then_ends():
    room = Room(1)
    (north,) = room.people

    for _ in range(2):
        room.act(north, seats.give_up)
        room.wait(299)
        assert (room.table.ending, room.authors()) == (None, [])
        room.act(north, seats.take_back)
    room.act(north, seats.give_up)
    room.wait(300)

    assert room.table.ending == "abandoned"


def late_start():
    room = Room(2, mode="two", started=False, target=301)
    room.wait(14 * MINUTE)
    room.start(absent=[1])
    return room, *room.people


@pytest.mark.parametrize("says_so", [False, True])
def test_someone_who_joined_and_went_away_is_not_rated(says_so):
    room, north, east = late_start()
    if says_so:
        room.act(east, seats.give_up)

    room.play([north], until=lambda: room.table.ending)

    assert not room.ended().rated and room.verdicts()[1] == "void"


@pytest.mark.parametrize(("deal", "rated"), [(1, True), (2, False)])
def test_a_latecomer_is_rated_only_if_they_play_in_the_first_deal(deal, rated):
    room, north, east = late_start()
    room.play([north], until=lambda: not east.present and room.table.deal_number == deal)

    room.act(east, seats.take_back)
    room.play([north, east], until=lambda: "person" in room.authors(1))
    room.act(north, votes.propose, Vote.CONCEDE)

    assert room.ended().rated is rated
