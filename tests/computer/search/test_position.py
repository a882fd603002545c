import random

import pytest

from bot.computer.reading import denied_cards
from bot.computer.search.position import settle
from bot.computer.search.setup import board_card
from bot.rules import Deal, Mode, Outcome, Standing, Takings, public_view
from bot.rules.scoring import score_deal
from tests.computer.positions import any_deal, states
from tests.computer.search.open_cards import open_position
from tests.rules.playouts import layout_with_long_rows


def finished_deals(mode, number):
    lot = random.Random(mode)
    for _ in range(number):
        *_, deal = states(any_deal(lot, mode), lambda deal: lot.choice(deal.legal_moves()))
        if deal.trump is not None:
            yield deal


@pytest.mark.parametrize("mode", Mode)
def test_the_search_plays_and_scores_a_deal_as_the_rules_do(mode):
    for deal in finished_deals(mode, 120):
        p = open_position(deal)
        settle(p)
        assert tuple(p.points[: mode.sides]) == deal.result.points
        assert tuple(p.written[: mode.sides]) == deal.result.written


@pytest.mark.parametrize("mode", Mode)
def test_ties_and_split_baits_are_written_as_the_rules_write_them(mode):
    lot = random.Random(0)
    for deal in finished_deals(mode, 60):
        p = open_position(deal)
        takings = [Takings(lot.randrange(3), lot.choice((41, 50))) for _ in range(mode.sides)]
        for side, taken in enumerate(takings):
            p.tricks[side], p.points[side] = taken.tricks, taken.points
        settle(p)
        result = score_deal(takings, deal.declarer, deal.trump, deal.dealer, deal.standing, deal.options)
        assert (tuple(p.written[: mode.sides]), p.tied) == (result.written, result.outcome is Outcome.HANGING)


@pytest.mark.parametrize("mode", Mode)
def test_the_search_reads_the_same_voids_from_the_play_as_the_rules_imply(mode):
    for deal in finished_deals(mode, 20):
        p, denied = open_position(deal), [0] * mode.seats
        for seat, card in denied_cards(public_view(deal), deal.trump):
            denied[seat] |= 1 << board_card(card, deal.trump)
        assert list(p.denied[: mode.seats]) == denied


@pytest.mark.parametrize("mode", Mode)
def test_the_search_finds_the_same_debertz_as_the_rules_and_counts_it_as_a_win(mode):
    lot, winners = random.Random(mode), []
    for _ in range(300):
        start = any_deal(lot, mode)
        layout = layout_with_long_rows(mode, start.dealer, lot)
        start = Deal.start(start.options, start.dealer, layout, start.standing)
        *_, deal = states(start, lambda deal: lot.choice(deal.legal_moves()))
        if deal.trump is not None:
            p, side = open_position(deal), deal.result.standing.debertz_side
            settle(p)
            winners.append(side)
            assert p.debertz_side == (-1 if side is None else side)
            if side is not None:
                totals = tuple(map(int, deal.standing.totals + p.written[: mode.sides]))
                assert Standing(totals, deal.standing.baits).winner(deal.options.target) == side
    assert set(winners) == {None, *range(mode.sides)}
