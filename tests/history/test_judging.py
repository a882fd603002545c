"""The walk-out rule, case by case. Players are numbered by seat, and side 0 is behind."""

from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.match.verdict import Ended, Participant, judge
from bot.rules import Mode
from bot.services.history.rating import rate
from bot.storage.history.ratings import Skill
from bot.views.history import Remark, Verdict
from bot.views.table import Ending

END = datetime(2027, 3, 15, tzinfo=UTC)


def ended(ending, left=(), mode=Mode.PAIRS, totals=(200, 400), stand_ins=(), **facts):
    """`left` lists the seats that were given up, in that order."""
    times = {seat: END - timedelta(minutes=10 - order) for order, seat in enumerate(left)}
    people = [Participant(seat, seat, left_at=times.get(seat)) for seat in range(mode.seats)]
    people += [Participant(10 + seat, seat, took_over=True) for seat in stand_ins]
    return Ended(1, mode, ending, END, tuple(people), totals, **facts)


def outcome(match):
    """For each person: W, L or V for the verdict, and +, - or = for the rating."""
    judgement = judge(match)
    after = rate(match, judgement, {person.player_id: Skill() for person in match.starters})
    moves = {key: "+" if skill.points > 1500 else "-" for key, skill in after.items()}
    return " ".join(r.verdict[0].upper() + moves.get(key, "=") for key, r in judgement.rulings.items())


THREE = {"mode": Mode.THREE, "totals": (100, 300, 200)}
CASES = {
    "played out": (ended(Ending.WON, winner=1), "L- W+ L- W+"),
    "conceded while ahead": (ended(Ending.CONCEDED, winner=0, conceded_by=1), "W+ L- W+ L-"),
    "stopped by agreement": (ended(Ending.STOPPED), "V= V= V= V="),
    "the chat closed": (ended(Ending.UNREACHABLE), "V= V= V= V="),
    "left, and the side lost": (ended(Ending.WON, [0], winner=1), "L- W+ V= W+"),
    "left, and the side won": (ended(Ending.WON, [1], winner=1), "L- L- L- W+"),
    "left, and the rest stopped": (ended(Ending.STOPPED, [0]), "L- W+ V= W+"),
    "left, and the partner conceded": (ended(Ending.CONCEDED, [0], winner=1, conceded_by=0), "L- W+ V= W+"),
    "left, and then everyone did": (ended(Ending.ABANDONED, [0, 2, 1, 3]), "L- W+ V= W+"),
    "left while ahead, and then everyone did": (ended(Ending.ABANDONED, [1, 0, 2, 3]), "W+ L- W+ V="),
    "left, and was replaced": (ended(Ending.WON, [0], stand_ins=[0], winner=1), "L- W+ V= W+ V="),
    "the stand-in won": (ended(Ending.WON, [1], stand_ins=[1], winner=1), "L- L- L- W+ V="),
    "an admin stopped it while behind": (ended(Ending.STOPPED, ended_by=2), "V= W+ L- W+"),
    "an admin stopped it while ahead": (ended(Ending.STOPPED, ended_by=1), "V= V= V= V="),
    "an admin who was not playing stopped it": (ended(Ending.STOPPED, ended_by=99), "V= V= V= V="),
    "an abandoned admin stopped it": (ended(Ending.STOPPED, [0], ended_by=2), "L- W+ V= W+"),
    "never moved at a table with no clock": (ended(Ending.IDLE, stalling=(0,)), "L- W+ V= W+"),
    "the computer won for the only opponent": (ended(Ending.WON, [1], Mode.TWO, winner=1), "W+ L-"),
    "the leader of three left": (ended(Ending.STOPPED, [1], **THREE), "L+ L- W+"),
    "the last of three left second": (ended(Ending.STOPPED, [1, 0], **THREE), "L- L- W+"),
}


@pytest.mark.parametrize("case", CASES)
def test_each_ending_gives_the_stated_verdicts_and_moves_the_stated_ratings(case):
    match, expected = CASES[case]
    assert outcome(match) == expected


def test_an_unrated_match_that_is_stopped_counts_for_nobody():
    match = ended(Ending.STOPPED, ended_by=0)._replace(people=(Participant(0, 0),))
    assert not match.rated
    assert judge(match).rulings == {0: (Verdict.VOID, None)}


@settings(deadline=None)
@given(st.data(), st.sampled_from(Mode))
def test_walking_out_first_never_beats_staying_and_never_costs_the_partner(data, mode):
    skills = {
        seat: Skill(data.draw(st.floats(5, 45)), data.draw(st.floats(1, 8.3))) for seat in range(mode.seats)
    }
    totals = tuple(
        data.draw(st.lists(st.integers(-100, 600), min_size=mode.sides, max_size=mode.sides, unique=True))
    )
    stayed = ended(Ending.WON, mode=mode, totals=totals, winner=totals.index(max(totals)))
    order = data.draw(st.permutations(range(mode.seats)))[: data.draw(st.integers(1, mode.seats))]
    walked = ended(Ending.WON, order, mode, totals, winner=stayed.winner)
    if data.draw(st.booleans()):
        walked = walked._replace(ending=Ending.STOPPED, winner=None)

    after, leaver = skills | rate(walked, judge(walked), skills), order[0]

    assert judge(walked).rulings[leaver] == (Verdict.LOST, Remark.WALKED_OUT)
    assert after[leaver].mu < skills[leaver].mu
    if len(order) == 1:  # More leavers reorder the other sides, which is not this one's doing.
        assert after[leaver].mu <= rate(stayed, judge(stayed), skills)[leaver].mu + 1e-9
    for partner in set(mode.seats_of(mode.side_of(leaver))) - {leaver}:
        assert after[partner].mu >= skills[partner].mu
