"""The queue, held seats, partners and the evening's score, with no database."""

from collections import Counter
from datetime import UTC, datetime, timedelta

import pytest

from bot.match import evening, game, lobby, partners, rotation, seats, timing, votes, waiting
from bot.match.evening import Counted, Line
from bot.views.people import Player
from bot.views.refusals import Refusal, Refused
from bot.views.table import Vote
from tests.match.room import Room, player

NORTH, EAST, SOUTH, WEST, FIFTH, SIXTH = map(player, range(6))
SEVENTH = Player(7, 106, "Seventh")
HOLD = timing.HOLD.total_seconds()


def conceded(*seats_that_concede, **choices):
    room = Room(**choices)
    for seat in seats_that_concede:
        room.act(room.table.at_seat(seat), votes.propose, Vote.CONCEDE)
    assert room.table.ending is not None
    return room


def rematch(before, *queue, elsewhere=()):
    after = Room(0, started=False, mode=before.table.mode.value)
    for person in queue:
        after.happen(waiting.enqueue, person)
    rotation.hold_seats(after.table, before.table, after.now, elsewhere)
    after.settle()
    return after


def held(room):
    return {hold.seat: hold.player for hold in room.table.holds}


def queue(room):
    return [waiter.player for waiter in room.table.queue]


def sit(room, person, side=None):
    return room.happen(lobby.sit, person, side, {})


def refusal(action, *arguments):
    with pytest.raises(Refused) as refused:
        action(*arguments)
    return refused.value.reason


def pairs(room):
    return {frozenset(room.table.at_seat(seat).player for seat in (side, side + 2)) for side in (0, 1)}


def test_the_same_four_keep_their_seats_and_the_queue_gets_only_one_that_comes_free():
    after = rematch(conceded(0, 2, rotation="same"), FIFTH, SIXTH)
    assert (held(after), queue(after)) == ({0: NORTH, 1: EAST, 2: SOUTH, 3: WEST}, [FIFTH, SIXTH])

    after.happen(waiting.withdraw, EAST.id)

    assert (held(after)[1], queue(after)) == (FIFTH, [SIXTH])


def test_losers_give_up_their_seats_and_join_the_end_of_the_queue():
    after = rematch(conceded(0, 2, rotation="losers"), FIFTH, SIXTH, SEVENTH)

    assert held(after) == {0: FIFTH, 1: EAST, 2: SIXTH, 3: WEST}
    assert queue(after)[0] == SEVENTH and set(queue(after)[1:]) == {NORTH, SOUTH}


def test_of_two_losers_the_one_who_has_sat_longer_makes_room_for_one():
    before = conceded(0, 2, rotation="losers")
    before.table.at_seat(2).streak = 3

    assert queue(rematch(before, FIFTH)) == [SOUTH]


def test_a_match_with_no_winner_has_no_losers_so_its_players_take_turns():
    before = Room(rotation="losers")
    before.table.at_seat(3).streak = 1
    for seat in (0, 1):
        before.act(before.table.at_seat(seat), votes.propose, Vote.STOP)

    assert queue(rematch(before, FIFTH)) == [WEST]


def test_nobody_makes_room_while_a_computer_can():
    after = rematch(conceded(0, people=2, rotation="losers"), FIFTH, SIXTH)

    assert (set(held(after).values()), queue(after)) == ({NORTH, EAST, FIFTH, SIXTH}, [])


def test_no_seat_is_held_for_someone_who_walked_out_or_sits_elsewhere():
    before = Room(rotation="same")
    before.act(before.table.at_seat(0), seats.give_up)
    before.act(before.table.at_seat(2), votes.propose, Vote.CONCEDE)

    assert held(rematch(before, elsewhere={EAST.id})) == {2: SOUTH, 3: WEST}


@pytest.mark.parametrize(("company", "longest_wait"), [(5, 1), (6, 1), (7, 1), (8, 1), (10, 2), (12, 2)])
def test_taking_turns_gives_everyone_the_same_number_of_matches_whoever_wins(company, longest_wait):
    people = [Player(number + 1, 100 + number, str(number)) for number in range(company)]
    room, waiting_now, played, waits = Room(0, started=False), people[4:], Counter(), Counter()
    for person in people[:4]:
        sit(room, person)
    for _ in range(company):
        room.happen(game.start)
        played.update(sitter.player for sitter in room.table.seated)
        waits = Counter({person: waits[person] + 1 for person in waiting_now})
        assert max(waits.values()) <= longest_wait
        for seat in (0, 2):
            room.act(room.table.at_seat(seat), votes.propose, Vote.CONCEDE)
        before, room = room.table, rematch(room, *waiting_now)
        for person in held(room).values():
            sit(room, person).streak = rotation.streak_after(before, person.id)
        waiting_now = queue(room)

    assert played == dict.fromkeys(people, 4)


def test_a_held_seat_is_its_owners_until_the_time_is_up_and_then_the_next_in_the_queues():
    after = rematch(conceded(0, 2, rotation="same"), FIFTH)
    for person in (NORTH, EAST, SOUTH):
        sit(after, person)

    after.wait(HOLD - 1)
    assert refusal(sit, after, SIXTH) is Refusal.SEATS_HELD
    assert refusal(sit, after, FIFTH) is Refusal.STILL_QUEUED
    assert refusal(lobby.require_no_holds, after.table) is Refusal.WAITING_FOR_OWNERS
    after.wait(2)
    assert held(after) == {3: FIFTH}
    after.wait(HOLD)
    assert sit(after, SIXTH).seat == 3


def test_the_time_that_the_bot_was_down_is_not_taken_from_a_hold():
    after = rematch(conceded(0, 2))

    after.outage(3 * HOLD)
    after.wait(HOLD - 1)

    assert len(held(after)) == 4


def test_changing_sides_at_a_rematch_moves_a_hold_and_loses_none():
    after = rematch(conceded(0, 2))

    assert sit(after, NORTH, side=1).seat in (1, 3)
    assert set(held(after).values()) == {EAST, SOUTH, WEST}
    assert sorted([*held(after), after.table.sitter(NORTH.id).seat]) == [0, 1, 2, 3]


def test_a_latecomer_evens_the_sides_and_a_closed_table_keeps_its_computers():
    room, closed = Room(3), Room(3, latecomers=False)
    lone = Room(1)

    assert (seats.seat_for_latecomer(room.table), seats.seat_for_latecomer(lone.table)) == (3, 1)
    assert refusal(closed.happen, seats.take_over, FIFTH, 3) is Refusal.NO_LATECOMERS
    assert room.happen(seats.take_over, FIFTH, 3).took_over
    assert refusal(seats.seat_for_latecomer, room.table) is Refusal.SEAT_TAKEN


def test_a_lot_can_give_each_of_the_three_pairings():
    drawn = Counter()
    for seed in range(150):
        room = Room(seed=seed, started=False)
        room.happen(partners.draw_lots)
        drawn[frozenset(pairs(room))] += 1

    assert len(drawn) == 3 and min(drawn.values()) > 30


def test_balancing_pairs_the_strongest_with_the_weakest():
    room = Room(started=False)

    room.happen(partners.balance, {NORTH.id: 30, SOUTH.id: 28, EAST.id: 24, WEST.id: 20})

    assert pairs(room) == {frozenset((NORTH, WEST)), frozenset((SOUTH, EAST))}


def test_the_evening_is_scored_by_pair_until_partners_change():
    def match(winners, losers):
        return [Counted(a, [b], a in winners) for pair in (winners, losers) for a, b in (pair, pair[::-1])]

    fixed = match((1, 3), (2, 4)) + match((1, 3), (5, 6))

    assert evening.score(fixed) == [Line((1, 3), 2, 2), Line((2, 4), 0, 1), Line((5, 6), 0, 1)]
    assert evening.score(fixed + match((1, 2), (3, 4))) == [
        Line((1,), 3, 3),
        Line((3,), 2, 3),
        Line((2,), 1, 2),
        Line((5,), 0, 1),
        Line((6,), 0, 1),
        Line((4,), 0, 2),
    ]
    assert evening.score([Counted(1, [None], True), Counted(2, [None], False)])[0] == Line((1,), 1, 1)


def test_an_evening_goes_past_midnight_and_ends_at_a_long_gap():
    last = datetime(2026, 3, 2, 1, tzinfo=UTC)

    assert evening.length([last - timedelta(hours=hours) for hours in (0, 2, 4.5, 7.5, 8)]) == 3
    assert evening.length([]) == 0
