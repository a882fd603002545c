"""Stopping and conceding, by vote and at an admin's word."""

import pytest

from bot.match import admin_stop, seats, votes
from bot.views.refusals import Refused
from bot.views.table import Vote
from tests.match.room import Room

ONLOOKER = 99


def decline(table, sitter, _):
    votes.play_on(table, sitter)


def test_a_stop_needs_a_person_from_each_side():
    room = Room(score=(10, 90))
    north, east, south, _ = room.people

    room.act(north, votes.propose, Vote.STOP)
    room.act(south, votes.agree, Vote.STOP)
    assert room.table.ending is None
    room.act(east, votes.agree, Vote.STOP)

    assert (room.table.ending, room.table.winner, room.verdicts()) == ("stopped", None, ["void"] * 4)


def test_a_vote_is_declined_by_anyone_or_lapses():
    room = Room(2, turn_seconds=0)
    north, east = room.people

    room.act(north, votes.propose, Vote.STOP)
    room.act(east, decline)
    assert room.refusal(east, decline) == room.refusal(east, votes.agree, Vote.STOP) == "no_vote"
    room.act(east, votes.propose, Vote.STOP)
    room.wait(121)
    room.act(north, votes.propose, Vote.STOP)

    assert room.table.ending is None


def test_someone_who_left_does_not_stop_the_match_for_their_partner():
    room = Room(3)
    north, east, _ = room.people
    room.act(north, seats.give_up)

    for sitter in (north, east):
        room.act(sitter, votes.propose, Vote.STOP)

    assert room.table.ending is None


def test_a_side_of_computers_need_not_agree():
    room = Room(1)

    room.act(room.people[0], votes.propose, Vote.STOP)

    assert room.table.ending == "stopped"


def test_only_the_partner_answers_a_proposal_to_concede():
    room = Room()
    north, east, south, _ = room.people
    room.act(north, votes.propose, Vote.CONCEDE)

    for answer in ((votes.agree, Vote.CONCEDE), (votes.propose, Vote.CONCEDE), (decline,)):
        assert room.refusal(east, *answer) == "not_your_vote"
    room.act(south, decline)
    assert north.vote is None
    room.act(north, votes.propose, Vote.CONCEDE)
    room.act(south, votes.agree, Vote.CONCEDE)

    assert (room.table.conceded_by, room.table.winner) == (0, 1)
    assert room.verdicts() == ["lost", "won", "lost", "won"]


@pytest.mark.parametrize(("mode", "score", "winner"), [("two", (90, 10), 1), ("four", (90, 10, 50, 20), 2)])
def test_when_one_of_two_people_concedes_the_best_other_side_wins(mode, score, winner):
    room = Room(2, mode=mode, score=score)

    room.act(room.people[0], votes.propose, Vote.CONCEDE)

    assert (room.table.ending, room.table.conceded_by, room.table.winner) == ("conceded", 0, winner)


def test_among_three_whoever_concedes_first_neither_ends_the_match_nor_wins_it():
    room = Room(3, mode="three", score=(300, 200, 100))
    north, east, _ = room.people

    room.act(north, votes.propose, Vote.CONCEDE)
    assert (room.table.ending, north.presence) == (None, "left")
    room.act(east, votes.propose, Vote.CONCEDE)

    assert (room.table.ending, room.table.winner) == ("conceded", 2)
    assert room.verdicts() == ["lost", "lost", "won"]


def test_an_admin_who_answers_a_proposal_to_stop_only_votes():
    room = Room(score=(10, 90))
    north, east, *_ = room.people
    room.act(east, votes.propose, Vote.STOP)

    room.happen(admin_stop.ask, north.player.id)

    assert (room.table.ending, room.verdicts()) == ("stopped", ["void"] * 4)


@pytest.mark.parametrize(("admin", "at_risk"), [(1, {0}), (2, set()), (ONLOOKER, set())])
def test_an_admin_is_told_the_cost_and_asked_first(admin, at_risk):
    room = Room(score=(10, 90))

    for _ in range(2):
        room.happen(admin_stop.ask, admin)
    assert room.table.ending is None and admin_stop.at_risk(room.table, room.now) == at_risk
    room.happen(admin_stop.confirm, admin, frozenset(at_risk))

    assert (room.table.ending, room.table.ended_by) == ("stopped", admin)
    assert {seat for seat, verdict in enumerate(room.verdicts()) if verdict == "lost"} == at_risk


def test_another_admin_does_not_pay_a_cost_that_was_not_stated():
    room = Room(score=(10, 90))
    room.happen(admin_stop.ask, ONLOOKER)

    with pytest.raises(Refused, match="cost_changed"):
        room.happen(admin_stop.confirm, 1, frozenset())

    assert room.table.ending is None and admin_stop.at_risk(room.table, room.now) == {0}


@pytest.mark.parametrize(("tapper", "named", "norths"), [(1, 1, "lost"), (2, None, "void")])
def test_asking_anonymously_hides_an_admin_but_not_from_a_loss(tapper, named, norths):
    room = Room(score=(10, 90))
    room.happen(admin_stop.ask, None)

    room.happen(admin_stop.confirm, tapper, admin_stop.at_risk(room.table, room.now))

    assert (room.table.ended_by, room.table.stopped_anonymously) == (named, named is None)
    assert room.verdicts()[0] == norths


def test_the_question_to_an_admin_becomes_a_vote_or_lapses():
    room = Room(turn_seconds=0)
    north, *_ = room.people
    room.happen(admin_stop.ask, north.player.id)
    room.wait(121)
    assert room.refusal(north, admin_stop.put_to_vote) == "no_vote"

    room.happen(admin_stop.ask, north.player.id)
    room.act(north, admin_stop.put_to_vote)

    assert (north.vote, room.table.stop_asked_at, room.table.ending) == ("stop", None, None)
