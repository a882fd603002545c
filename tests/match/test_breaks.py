"""Breaks, the pause of an empty room, and matches that are put away."""

from datetime import timedelta

import pytest

from bot.match import breaks, moves, pauses, putting_away, seats, votes
from bot.views.table import Vote
from tests.match.room import DAY, HOUR, MINUTE, Room


def put_away_by_agreement(**choices):
    room = Room(score=(187, 197), **choices)
    for sitter in room.people:
        room.act(sitter, breaks.finish_later)
    assert room.table.put_away
    return room


def call_in_vain(room, caller, *others):
    room.act(caller, putting_away.resume)
    for sitter in others:
        room.act(sitter, putting_away.resume)
    room.wait(30 * MINUTE)
    assert room.table.put_away


def test_a_break_stops_people_and_computers_for_five_minutes_and_gives_a_whole_turn():
    room = Room(2)
    north, east = room.people
    room.wait(59)

    room.act(east, breaks.take)
    assert room.refusal(north, moves.decide, room.decision(north)) == "on_a_break"
    assert room.refusal(north, putting_away.resume) == "on_a_break"
    assert room.refusal(north, breaks.take) == "already_paused"
    room.wait(5 * MINUTE)

    assert (room.table.pause, room.authors()) == (None, [])
    assert room.deadline() == room.now + timedelta(seconds=60)


def test_a_break_that_is_cut_short_starts_no_clock_for_someone_who_was_told_five_minutes():
    room = Room(2)
    north, east = room.people
    room.act(east, breaks.take)
    room.wait(MINUTE)

    room.act(east, putting_away.resume)
    assert room.deadline() == room.now + timedelta(minutes=4, seconds=60)
    room.wait(2 * MINUTE)
    room.tap(north)

    assert room.deadline() == room.now + timedelta(seconds=60)


def test_a_move_by_whoever_took_the_break_ends_it():
    room = Room(2)
    room.act(room.people[0], breaks.take)

    room.move(room.people[0])

    assert (room.table.pause, room.authors()) == (None, ["person"])


def test_each_has_two_breaks_and_after_them_can_only_ask_to_finish_later():
    room = Room(2)
    north, east = room.people
    for _ in range(2):
        room.act(north, breaks.take)
        room.act(north, putting_away.resume)

    room.act(north, breaks.take)
    assert (room.table.pause, north.vote) == (None, "put_away")
    room.act(east, breaks.take)

    assert room.table.pause == "break"


def test_putting_away_takes_everyone_but_whoever_is_on_their_own_break():
    room = Room()
    north, east, south, west = room.people
    room.act(north, breaks.take)

    room.act(east, breaks.finish_later)
    room.act(south, votes.agree, Vote.PUT_AWAY)
    assert room.table.is_live
    room.act(west, votes.agree, Vote.PUT_AWAY)

    assert (room.table.put_away, room.table.keep_until) == (True, room.now + timedelta(days=30))


@pytest.mark.parametrize("private", [False, True])
def test_a_match_against_computers_is_put_away_and_resumed_at_one_word(private):
    room = Room(1, private=private)
    (north,) = room.people

    room.act(north, breaks.take)
    assert room.table.put_away
    room.wait(29 * DAY)
    room.act(north, putting_away.resume)

    assert (room.table.pause, room.asked(), room.authors()) == (None, [north], [])


def test_a_match_goes_on_from_the_same_card_once_all_are_ready():
    room = Room()
    room.play(room.people, until=lambda: len(room.table.deal.tricks) == 2 and room.table.deal.trick)
    deal, (north, *others) = room.table.deal, room.people
    for sitter in room.people:
        room.act(sitter, breaks.finish_later)
    room.wait(DAY)
    room.outage(HOUR)
    (mover,) = (sitter for sitter in room.people if sitter.seat == deal.waiting[0])
    assert room.refusal(mover, moves.decide, room.decision(mover)) == "put_away"

    room.act(north, putting_away.resume)
    for sitter in others:
        room.wait(5 * MINUTE)
        assert room.table.pause == "called"
        room.act(sitter, putting_away.resume)

    assert (room.table.pause, room.table.deal, room.asked()) == (None, deal, [mover])


@pytest.mark.parametrize(
    ("people", "mode"), [(4, "pairs"), (2, "pairs"), (1, "pairs"), (3, "three"), (2, "two")]
)
@pytest.mark.parametrize("after", [0, 7, 20])
def test_when_everyone_steps_away_the_table_pauses_and_nobody_pays(people, mode, after):
    room = Room(people, mode=mode)
    room.play(room.people, until=lambda: len(room.authors()) >= after)

    room.wait(14 * MINUTE)
    assert room.table.pause == "silence" and room.table.deal_number <= 2
    assert [(sitter.presence, sitter.strikes) for sitter in room.people] == [("present", 0)] * people
    made = room.authors()
    room.wait(30 * MINUTE)
    assert room.table.put_away
    room.wait(30 * DAY)

    assert (room.table.ending, room.authors(), room.verdicts()) == ("lapsed", made, ["void"] * people)


def test_a_second_miss_that_came_in_an_empty_room_does_not_cost_the_seat():
    room = Room(2, mode="two")
    north, east = room.people
    room.play([east], until=lambda: "person" in room.authors(1))

    room.wait(10 * MINUTE)

    assert room.authors(0).count("timeout") >= 2
    assert (room.table.pause, north.presence, north.left_at) == ("silence", "present", None)


def test_any_card_says_that_its_owner_is_back_and_the_last_one_back_may_play_it():
    room = Room(2, mode="two")
    room.wait(5 * MINUTE)
    (mover,) = (sitter for sitter in room.people if sitter.seat == room.table.deal.waiting[0])
    (other,) = (sitter for sitter in room.people if sitter is not mover)

    assert room.refusal(other, moves.decide, room.decision(mover)) == "gathering"
    room.move(mover)

    assert room.table.unsaved.moves[-1].author == "person"


def test_a_gathering_goes_on_without_someone_who_leaves():
    room = put_away_by_agreement(people=2)
    north, east = room.people
    room.act(north, putting_away.resume)

    room.act(east, seats.give_up)

    assert (room.table.pause, room.asked()) == (None, [north])


@pytest.mark.parametrize("says_no", [False, True])
def test_whoever_is_called_and_never_comes_loses(says_no):
    room = put_away_by_agreement()
    north, east, south, west = room.people

    room.act(east, putting_away.resume)
    room.act(west, putting_away.resume)
    room.act(south, putting_away.resume)
    if says_no:
        room.act(north, breaks.finish_later)
    room.wait(30 * DAY - 1)
    assert room.table.ending is None
    room.wait(1)

    assert (room.table.ending, room.verdicts()) == ("lapsed", ["lost", "won", "void", "won"])


def test_coming_back_only_when_nobody_else_is_there_dodges_no_loss():
    room = put_away_by_agreement(people=2, mode="two")

    for sitter in reversed(room.people):
        call_in_vain(room, sitter)
        room.wait(DAY)
    room.wait(28 * DAY)

    assert (room.table.ending, room.verdicts()) == ("lapsed", ["lost", "won"])


@pytest.mark.parametrize("why", ["called on the last days", "the call never got out"])
def test_nobody_loses_by_a_call_that_gave_no_fair_warning(why):
    room = put_away_by_agreement(people=2, mode="two")
    room.wait(28 * DAY if why == "called on the last days" else DAY)
    room.shows = why != "the call never got out"

    call_in_vain(room, room.people[1])
    room.wait(30 * DAY)

    assert (room.table.ending, room.verdicts()) == ("lapsed", ["void", "void"])


def test_calls_win_no_time_but_a_move_does():
    room = put_away_by_agreement(people=1)
    (north,), kept_until = room.people, room.table.keep_until
    room.wait(DAY)

    room.act(north, putting_away.resume)
    room.act(north, breaks.take)
    assert room.table.keep_until == kept_until
    room.act(north, putting_away.resume)
    room.move(north)
    room.act(north, breaks.take)

    assert room.table.keep_until == kept_until + timedelta(days=1)


def test_an_outage_over_the_last_day_leaves_one_more():
    room = put_away_by_agreement()
    room.wait(29 * DAY)

    room.outage(5 * DAY)
    room.wait(DAY - 1)
    assert room.table.put_away
    room.wait(1)

    assert room.table.ending == "lapsed"


@pytest.mark.parametrize(("by", "norths"), [(1, "lost"), (2, "void"), (99, "void"), (None, "void")])
def test_shutting_the_bot_out_keeps_the_match_and_dodges_no_loss(by, norths):
    room = Room(2, mode="two", score=(187, 197))

    pauses.suspend(room.table, room.now, by)
    room.settle()
    room.wait(10 * MINUTE)
    assert room.table.put_away
    room.wait(30 * DAY)

    assert (room.table.ending, room.verdicts()[0]) == ("unreachable", norths)


def test_a_chat_that_opens_again_on_the_last_day_leaves_time_to_come_back():
    room = put_away_by_agreement(people=2, mode="two")
    call_in_vain(room, room.people[1])
    room.happen(pauses.suspend)
    room.wait(29 * DAY)

    room.happen(pauses.reopen)
    room.wait(3 * DAY - 1)

    assert room.table.put_away
