"""How the tables of one group divide its budget."""

from collections import Counter
from itertools import pairwise

import pytest

from bot.match import lobby
from bot.telegram.budget import MINUTE, USUAL_CALLS, Allowance, Budget, Rank, Want
from bot.telegram.memory import Memory
from bot.telegram.shares import Shares, party_of
from bot.telegram.visit import TRIGGER_LIFE
from bot.views.people import Player
from tests.match.room import Room

START = 10**12
MINUTES = 5


def tables(count):
    """The people of table 2 have the ids 20 to 23."""
    made = []
    for number in range(1, count + 1):
        room = Room(0, started=False)
        room.table.number = number
        for player_id in range(10 * number, 10 * number + 4):
            lobby.sit(room.table, Player(player_id, player_id, "Guest"), None, {}, room.now)
        made.append(room.table)
    return made


def wanted_by(table, rank, since=0):
    return Want(rank, since, None, party=party_of(table))


def served(among, wants):
    """The time and want of each call, in a group where all of these are wanted again and again."""
    memory, now, calls = Memory(), START, []
    while now < START + MINUTES * MINUTE:
        budget = Budget(Allowance(), memory, private=False)
        budget.carries_panels = budget.guards_a_table = True
        budget.shares = Shares(memory, among)
        want, due = budget.choose(wants, now)
        if want is None:
            now = due
        else:
            budget.spend(want, now)
            calls.append((now, want))
        budget.forget_old_calls(now)
    return calls


@pytest.mark.parametrize("count", [2, 3, 4])
def test_tables_take_turns_however_urgent_and_old_the_first_ones_wants_are(count):
    first, *others = among = tables(count)
    wants = [wanted_by(first, Rank.SHEET), *(wanted_by(other, Rank.DECIDING, START) for other in others)]

    calls = served(among, wants)

    times, shares = [at for at, _ in calls], Counter(want.party for _, want in calls)
    assert len(shares) == count and max(shares.values()) - min(shares.values()) <= 1
    assert len(calls) >= 0.95 * MINUTES * USUAL_CALLS
    assert all(later - earlier >= MINUTE for earlier, later in zip(times, times[USUAL_CALLS:], strict=False))
    assert max(later - earlier for earlier, later in pairwise(times)) < TRIGGER_LIFE


def test_a_table_that_wants_only_what_can_wait_is_not_starved_by_a_busy_one():
    busy, quiet = among = tables(2)

    calls = served(among, [wanted_by(busy, Rank.DECIDING), wanted_by(quiet, Rank.NEW_CARDS)])

    assert 0.35 < sum(want.party == party_of(quiet) for _, want in calls) / len(calls) <= 0.5


def test_what_one_tables_people_ask_for_comes_out_of_its_own_share():
    noisy, calm = among = tables(2)
    favours = [Want(Rank.ASKED, 0, None, asker=sitter.player.id) for sitter in noisy.seated]

    calls = served(among, [*favours, wanted_by(noisy, Rank.DECIDING), wanted_by(calm, Rank.DECIDING)])

    assert any(want.asker for _, want in calls)
    assert abs(2 * sum(want.party == party_of(calm) for _, want in calls) - len(calls)) <= 1
