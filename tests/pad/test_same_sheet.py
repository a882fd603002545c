"""A pad that is given a played match's totals writes the sheet that `replay` writes."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.rules import CHOICES, Deal, DealRecord, Mode, Options, Outcome, Record, Standing, replay
from bot.rules.scoring import next_dealer
from tests.cli.test_records import cases
from tests.computer.positions import normal_move, states
from tests.pad.paper import Paper, answers_about_tricks, taps_for, typed_for
from tests.rules.playouts import all_options, layout_with_long_rows, positions, random_deal

_MOST_DEALS = 10


def sheet_of(results):
    return [(r.dealer, r.declarer, r.outcome, r.points, r.written, r.standing) for r in results]


def check_same_sheet(record, is_typed):
    played, paper = replay(record), Paper(record.options, first_dealer=record.first_dealer)
    for deal in (deal for deal in played.deals if deal.result):
        if is_typed and deal.tricks:
            paper.enter(deal.declarer, typed_for(deal))
            paper.tap(*answers_about_tricks(deal))
        else:
            paper.tap(*taps_for(deal))
    assert sheet_of(paper.pad.results) == sheet_of(played.results)
    assert (paper.pad.winner, paper.pad.ended_at is None) == (played.winner, played.winner is None)
    return played


def eventful_match(options, random):
    """Random moves, and now and then hands with long runs."""
    standing, dealer, deals = Standing.opening(options.mode), random.randrange(options.mode.seats), []
    while standing.winner(options.target) is None and len(deals) < _MOST_DEALS:
        deal = random_deal(options, random, dealer, standing)
        if random.random() < 0.15:
            deal = Deal.start(options, dealer, layout_with_long_rows(options.mode, dealer, random), standing)
        *_, deal = positions(deal, random)
        deals.append(deal)
        standing, dealer = deal.result.standing, next_dealer(options, deal.result)
    return Record(options, deals[0].dealer, tuple(DealRecord(deal.layout, deal.moves) for deal in deals))


def test_random_matches_in_every_mode_and_under_every_option():
    chosen, outcomes = set(), set()

    @settings(derandomize=True, deadline=None, max_examples=200, database=None)
    @given(all_options, st.integers().map(Random), st.booleans())
    def check(options, random, is_typed):
        played = check_same_sheet(eventful_match(options, random), is_typed)
        chosen.update((key, getattr(options, key)) for key in CHOICES)
        outcomes.update(result.outcome for result in played.results)

    check()
    assert chosen == {(key, value) for key, values in CHOICES.items() for value in values}
    assert outcomes >= {Outcome.MADE, Outcome.BAIT, Outcome.DEBERTZ}


@pytest.mark.parametrize("is_typed", [False, True])
def test_the_worked_matches_which_are_rich_in_ties_and_redeals(is_typed):
    records = [Record.from_json(case["record"]) for name in ("house", "company") for case in cases(name)]
    results = [result for record in records for result in check_same_sheet(record, is_typed).results]
    assert {result.outcome for result in results} == set(Outcome)


def test_a_usual_deal_of_pairs_takes_at_most_five_taps():
    random, taps = Random(0), Counter()
    for _ in range(500):
        *_, deal = states(random_deal(Options(mode=Mode.PAIRS), random), normal_move)
        (paper := Paper()).tap(*taps_for(deal))
        assert paper.pad.results[0].written == deal.result.written
        taps[len(taps_for(deal))] += 1
    assert min(taps) == 3 and sum(count for size, count in taps.items() if size <= 5) >= 0.9 * 500
