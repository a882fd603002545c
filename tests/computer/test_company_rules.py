import random

import pytest

from bot.computer import Level, choose
from bot.computer.review import review_seat
from bot.computer.search.worlds import Worlds
from bot.rules import (
    PACK,
    Deal,
    DebertzWins,
    Layout,
    Mode,
    Move,
    Options,
    Phase,
    Standing,
    parse_cards,
    seat_view,
)
from tests.computer.positions import mover_view, normal_move, record_of, states, written_deal
from tests.rules.playouts import layout_with_long_rows
from tests.rules.test_company_rules import TWO_SEVENS


def deal_for_two(hand, turned):
    """Seat 0 has taken the turned suit, and holds its seven."""
    held, (turned,) = parse_cards(hand), parse_cards(turned)
    rest = tuple(card for card in PACK if card not in (*held, turned))[::2]
    layout = Layout((held[:6], rest[:6]), (held[6:], rest[6:9]), turned, rest[9])
    options = Options(mode=Mode.TWO).changed("debertz_wins", "trumps")
    return Deal.start(options, 1, layout).apply(Move.trump(0, turned.suit))


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("totals", [(0, 0), (0, 495), (495, 0)])
def test_every_level_declares_a_debertz_whatever_the_score(level, totals):
    deal = written_deal(TWO_SEVENS, "0 trump H", Standing(totals, (0, 0)), debertz_wins=DebertzWins.ANY)
    assert choose(seat_view(deal, 3), level, seed=1) == Move.parse("3 declare")


@pytest.mark.parametrize("level", Level)
def test_every_level_swaps_the_seven_to_make_a_debertz(level):
    deal = deal_for_two("7H 8H 9H TH QH KH AH 7S 9D", "JH")
    assert choose(mover_view(deal), level, seed=1) == Move.parse("0 swap")


def test_a_review_finds_a_withheld_debertz():
    answers = "0 trump H,0 withhold,1 withhold,2 withhold,3 withhold"
    deal = written_deal(TWO_SEVENS, answers, debertz_wins=DebertzWins.ANY)
    assert [mistake.better for mistake in review_seat(record_of(deal), 3)] == [Move.parse("3 declare")]


def test_once_play_has_begun_the_search_imagines_no_declared_debertz():
    """Seat 0's fifty and terz were beaten, so the others know their kinds and not their cards."""
    hands = (
        "7S 8S 9S TS 7D 8D 9D AH",
        "JD QD KD AD AS 7H 7C 9C",
        "JS KS TD 8C TC QC 8H TH",
        "QS JC KC AC 9H JH QH KH",
    )
    deal = written_deal(hands, "0 trump H,0 declare,1 declare,3 withhold", debertz_wins=DebertzWins.ANY)

    def debertzes(deal):
        worlds = Worlds(seat_view(deal, 1), 1)
        rounds = (worlds.draw(16) for _ in range(300))
        held = [int(p.first[0] | p.drawn[0]) for found in rounds if found is not None for p in found]
        return sum(any(hand >> low & 127 == 127 for low in range(32) if low % 8 < 2) for hand in held)

    assert debertzes(deal._replace(options=Options())) > 0 == debertzes(deal)


@pytest.mark.parametrize("mode", Mode)
def test_strong_bids_and_answers_legally_among_debertzes(mode):
    lot, options = random.Random(mode), Options(mode=mode).changed("debertz_wins", "any")
    for _ in range(3):
        for deal in states(Deal.start(options, 0, layout_with_long_rows(mode, 0, lot)), normal_move):
            if deal.phase not in (Phase.PLAY, Phase.OVER):
                assert choose(mover_view(deal), Level.STRONG, seed=1) in deal.legal_moves()
