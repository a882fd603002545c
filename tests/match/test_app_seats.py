"""What only the app does at a table: holding a seat, choosing a card ahead, and saying a phrase."""

import itertools
from datetime import timedelta

import pytest

from bot.match import app_seats, breaks, moves, phrases, timing, views
from bot.rules import Move, Phase, Reason
from bot.views.refusals import Refusal
from bot.views.table import Decision, Phrase, step_of
from tests.match.room import Room


def beat(room, sitter, seconds):
    """The app's heartbeat goes on for that long."""
    for _ in range(seconds):
        sitter.app_until = room.now + timing.APP_LEASE
        room.settle()
        room.wait(1)


def at_first_lead(seed=0):
    room = Room(seed=seed)
    room.play(room.people, lambda: room.table.deal.phase is Phase.PLAY)
    return room


def choose(room, sitter, card):
    room.act(sitter, moves.choose, choice(room, sitter, card))


def choice(room, sitter, card):
    move = Move.play(sitter.seat, card)
    return Decision(room.table.deal_number, step_of(move, room.table.deal.moves), move)


def next_to_play(room):
    """Whoever follows the leader, and the deal as it will be at their turn."""
    (leader,) = room.asked()
    return room.table.at_seat((leader.seat + 1) % 4), room.table.deal.apply(room.decision(leader).move)


def test_a_turn_runs_out_in_an_app_that_is_still_being_looked_at():
    room = Room(turn_seconds=30)
    beat(room, room.people[0], 30)
    assert room.authors() == []
    beat(room, room.people[0], 2)
    assert room.authors() == ["timeout"]


@pytest.mark.parametrize("lasts", [8, 19, 25, 30])
def test_if_the_heartbeat_stops_late_in_a_turn_the_panel_gets_a_whole_turn(lasts):
    room = Room(turn_seconds=30)
    north = room.people[0]
    beat(room, north, lasts)

    room.wait(9)
    assert (north.app_until, room.authors()) == (None, [])
    room.wait(29)
    assert room.authors() == []
    room.wait(2)
    assert room.authors() == ["timeout"]


def test_putting_the_app_aside_early_in_a_turn_brings_the_panel_and_wins_no_time():
    room = Room(turn_seconds=30)
    north, deadline = room.people[0], room.deadline()
    beat(room, north, 5)
    room.act(north, app_seats.hand_over)
    assert (north.panel_wanted_at, room.deadline()) == (room.now, deadline)


def test_no_turn_runs_out_until_the_panel_that_took_over_has_been_shown():
    room = Room(turn_seconds=30)
    beat(room, room.people[0], 28)
    room.shows = False
    room.wait(200)
    assert room.authors() == []


def test_closing_and_opening_the_app_cannot_hold_a_table_up():
    room = Room(turn_seconds=30)
    north, start = room.people[0], room.now
    while not room.authors():
        beat(room, north, 5)
        room.act(north, app_seats.hand_over)
        assert room.now - start <= timedelta(seconds=80)
    assert room.authors() == ["timeout"]


def test_a_private_question_lasts_as_long_whatever_becomes_of_the_app():
    for room in (Room(seed=seed) for seed in itertools.count()):
        room.play(room.people, lambda room=room: room.table.deal.trump is not None)
        if room.table.deal.phase is Phase.RUNS:
            break
    sitter = room.asked()[0]
    beat(room, sitter, 12)
    room.act(sitter, app_seats.hand_over)
    beat(room, sitter, 3)
    assert room.table.deal.phase is Phase.PLAY


def test_a_chosen_card_is_played_after_a_pause_like_a_thought_and_is_its_owners_move():
    pauses = set()
    for seed in range(12):
        room = at_first_lead(seed)
        sitter, then = next_to_play(room)
        card = then.legal_moves(sitter.seat)[0].card
        before = views.table_view(room.table, room.now)
        choose(room, sitter, card)
        assert views.table_view(room.table, room.now) == before

        room.move(room.asked()[0])
        asked_at = room.now
        assert room.deadline() == asked_at + timedelta(seconds=60)
        room.step(asked_at + timedelta(seconds=60))

        assert room.table.deal.moves[-1].card == card
        assert (room.authors(sitter.seat)[-1], sitter.chosen_card) == ("person", None)
        pauses.add((room.now - asked_at).total_seconds())
    assert len(pauses) > 8
    assert 1.5 <= min(pauses) < max(pauses) <= 5


def test_a_chosen_card_that_turns_out_illegal_is_dropped_for_good():
    for seed in itertools.count():
        room = at_first_lead(seed)
        sitter, then = next_to_play(room)
        if illegal := set(then.hands[sitter.seat]) - {move.card for move in then.legal_moves(sitter.seat)}:
            break
    choose(room, sitter, min(illegal))
    room.move(room.asked()[0])
    room.wait(10)

    panel = views.panel_view(room.table, sitter, room.now)
    assert (room.asked(), panel.chosen_card, bool(panel.decisions)) == ([sitter], None, True)
    assert room.refusal(sitter, moves.choose, choice(room, sitter, min(illegal))).startswith("must_")
    room.move(sitter)
    assert sitter.chosen_card is None


def test_a_chosen_card_takes_its_bella_along():
    for seed in itertools.count():
        room = at_first_lead(seed)
        sitter, then = next_to_play(room)
        if bella := next((move for move in then.legal_moves(sitter.seat) if move.bella), None):
            break
    choose(room, sitter, bella.card)
    room.move(room.asked()[0])
    room.wait(5)
    assert room.table.deal.bella == sitter.seat


def test_only_a_card_in_hand_can_be_chosen_and_only_during_play():
    room = Room()
    east, deal = room.people[1], room.table.deal
    assert room.refusal(east, moves.choose, choice(room, east, deal.hands[1][0])) is Reason.NOT_NOW

    room = at_first_lead()
    sitter, then = next_to_play(room)
    others = then.hands[(sitter.seat + 1) % 4][0]
    assert room.refusal(sitter, moves.choose, choice(room, sitter, others)) is Reason.NOT_IN_HAND

    choose(room, sitter, then.hands[sitter.seat][0])
    room.act(sitter, breaks.take)
    assert sitter.chosen_card is None
    own = choice(room, sitter, then.hands[sitter.seat][0])
    assert room.refusal(sitter, moves.choose, own) is Refusal.ALREADY_PAUSED


def test_phrases_are_limited_and_go_with_a_later_move():
    room = Room(turn_seconds=0)
    east = room.people[1]

    def say(_, sitter, phrase, now):
        phrases.say(sitter, phrase, now)

    room.act(east, say, Phrase.HELLO)
    room.wait(7)
    assert room.refusal(east, say, Phrase.HURRY) is Refusal.TOO_CHATTY
    room.wait(1)
    room.act(east, say, Phrase.HURRY)
    room.wait(45)
    assert east.phrase is Phrase.HURRY
    room.move(room.people[0])
    assert east.phrase is None
