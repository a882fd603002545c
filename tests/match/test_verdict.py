"""The walk-out rule, case by case. Players are numbered by seat, and side 0 is behind."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.match.final import tell
from bot.match.verdict import FIRST_RULE, RULE, Participant, judge
from bot.rules import Mode
from bot.services.history.rating import rate, weight_of
from bot.storage.history.ratings import Skill
from bot.views.history import Remark, Verdict
from bot.views.table import Ending
from tests.match.endings import THREE, ended, table_of
from tests.match.sheets import disagreements, ended_of, sheet_of


def outcome(match):
    """For each person: W, L or V for the verdict, and +, - or = for the rating."""
    judgement = judge(match)
    after = rate(match, judgement, {p.player_id: Skill() for p in match.starters}) if match.rated else {}
    moves = {key: "+" if skill.points > 1500 else "-" for key, skill in after.items()}
    return " ".join(r.verdict[0].upper() + moves.get(key, "=") for key, r in judgement.rulings.items())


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


NEW_ENDINGS = {
    "an anonymous admin stopped it": (ended(Ending.STOPPED, stopped_anonymously=True), "V= V= V= V="),
    "shut the bot out while behind": (ended(Ending.UNREACHABLE, ended_by=0), "L- W+ V= W+"),
    "shut the bot out while ahead": (ended(Ending.UNREACHABLE, ended_by=1), "V= V= V= V="),
    "nobody was called back": (ended(Ending.LAPSED), "V= V= V= V="),
    "a leader never came back": (ended(Ending.LAPSED, [1]), "W+ L- W+ V="),
    "one of each pair never came back": (ended(Ending.LAPSED, [(0, 1)]), "L- L- V= W+"),
    "they never came back together": (ended(Ending.LAPSED, winner=1), "L- W+ L- W+"),
    "one never played": (ended(Ending.WON, [1], no_shows=[1], winner=1), "L= V= L= W="),
}
# What the first rule gave, and what the present one gives.
CHANGED = {
    "conceded to someone who had left": (
        ended(Ending.CONCEDED, [0], Mode.TWO, winner=0, conceded_by=1),
        *("L- W+", "L- V="),
    ),
    "left second, and the side won": (ended(Ending.WON, [0, 1], winner=1), "L- W+ V= W+", "L- V= V= W+"),
    "computers won for a whole pair": (ended(Ending.WON, [1, 3], winner=1), "L- L- L- W+", "W+ L- W+ V="),
    "the leader of three left second": (
        ended(Ending.WON, [0, 1], **THREE, winner=1),
        *("L- W+ L+", "L- L+ W+"),
    ),
    "all of three left": (ended(Ending.ABANDONED, [0, 1, 2], **THREE), "L- W+ L+", "L- L+ W+"),
    "two of three were level": (ended(Ending.STOPPED, [0], Mode.THREE, (0, 0, 0)), "L- V+ V+", "L- V= V="),
    "computers won an unrated match for a leaver": (
        ended(Ending.WON, [1], computers=[2, 3], winner=1),
        *("L= L=", "W= L="),
    ),
}


@pytest.mark.parametrize("case", CASES | NEW_ENDINGS)
def test_each_ending_gives_the_stated_verdicts_and_moves_the_stated_ratings(case):
    match, expected = (CASES | NEW_ENDINGS)[case]
    assert outcome(match) == outcome(match._replace(rule=FIRST_RULE)) == expected


@pytest.mark.parametrize("case", CHANGED)
def test_a_match_is_judged_by_the_rule_that_it_ended_under(case):
    match, first, present = CHANGED[case]
    assert (outcome(match._replace(rule=FIRST_RULE)), outcome(match)) == (first, present)


def test_a_longer_match_moves_a_rating_further_both_ways_and_teaches_more():
    match, before = ended(Ending.WON, winner=1), dict.fromkeys(range(4), Skill())
    after = [
        rate(match._replace(rating_weight=weight_of(target)), judge(match), before)
        for target in (101, 301, 501, 1001)
    ]

    assert [skills[1].points - 1500 for skills in after] == [18, 30, 39, 56]
    assert [skills[0].points - 1500 for skills in after] == [-18, -30, -39, -56]
    sigmas = [Skill().sigma, *(skills[0].sigma for skills in after)]
    assert sigmas == sorted(set(sigmas), reverse=True)
    assert after[2] == rate(match, judge(match), before)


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


@st.composite
def any_ending(draw):
    mode, ending = draw(st.sampled_from(Mode)), draw(st.sampled_from(Ending))
    seats = st.integers(0, mode.seats - 1)
    computers = draw(st.just(set()) | st.sets(seats, max_size=mode.seats - 1))
    people = draw(st.permutations([seat for seat in range(mode.seats) if seat not in computers]))
    left = people[: draw(st.integers(0, len(people)))]
    totals = draw(st.tuples(*[st.sampled_from([0, 100, 200, 300])] * mode.sides))
    facts = {"computers": computers, "no_shows": draw(st.just(()) | st.sets(seats, max_size=1))}
    facts["stand_ins"] = left[: draw(st.integers(0, 1))]
    sides = list(range(mode.sides))
    if ending is Ending.CONCEDED:
        facts["conceded_by"] = sides.pop(mode.side_of(people[-1]))
    leaders = [side for side in sides if totals[side] == max(totals[other] for other in sides)]
    if ending in (Ending.WON, Ending.CONCEDED) or (ending is Ending.LAPSED and draw(st.booleans())):
        facts["winner"] = leaders[0] if len(leaders) == 1 else None
    if ending in (Ending.STOPPED, Ending.UNREACHABLE):
        facts["ended_by"] = draw(st.sampled_from([None, *people]))
    return ended(ending, [tuple(left)] if draw(st.booleans()) else left, mode, totals, **facts)


@settings(deadline=None, max_examples=400, derandomize=True)
@given(any_ending())
def test_the_sheet_gives_everyone_the_verdict_of_their_history(match):
    table = table_of(match)
    assert ended_of(table) == match
    for rule in (FIRST_RULE, RULE):
        assert disagreements(table, match._replace(rule=rule)) == []

    told = tell(match)
    for person in match.people:
        result, side = told.results[person.player_id], match.mode.side_of(person.seat)
        if result.verdict is Verdict.WON:
            assert side == told.winner != match.conceded_by and result.place in (None, 1)
            # All that a leaver can win is a match which every other side had given up before them.
            assert person.left_at is None or (not match.played_out and _left_after_all_rivals(match, person))
        elif result.verdict is Verdict.VOID and told.decided:
            assert result.cause is not None, sheet_of(table)


def _left_after_all_rivals(match, person):
    earlier = [p for p in match.starters if p.left_at and p.left_at <= person.left_at]
    return {match.mode.side_of(p.seat) for p in earlier} == set(range(match.mode.sides))
