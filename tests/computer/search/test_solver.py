import random
from functools import cache

import numpy as np
import pytest

from bot.computer.search.bitboard import DECK
from bot.computer.search.position import play
from bot.computer.search.setup import board_card
from bot.computer.search.solver import new_workspace, solve
from bot.rules import Mode, Phase, Play, Trick
from bot.rules.tricks import LAST_TRICK_POINTS, playable, winning_play
from tests.computer.positions import random_states
from tests.computer.search.open_cards import open_position


def plain_values(deal):
    """Minimax over the rules, with no pruning: what the mover's side takes after each legal card."""
    options, trump, mode = deal.options, deal.trump, deal.options.mode
    ours = [mode.side_of(seat) == mode.side_of(deal.waiting[0]) for seat in range(mode.seats)]
    left = [mode.left_of(seat) for seat in range(mode.seats)]

    # The same hand meets the same trick in many branches.
    allowed = cache(lambda seat, hand, plays: playable(seat, hand, plays, trump, options))
    without = cache(lambda hand, card: tuple(held for held in hand if held != card))

    @cache
    def taken(plays):
        winner = winning_play(plays, trump).seat
        return winner, Trick(plays, winner).points(trump)

    def after(hands, plays, seat, card):
        hands = (*hands[:seat], without(hands[seat], card), *hands[seat + 1 :])
        plays = (*plays, Play(seat, card))
        if len(plays) < len(hands):
            return value(hands, plays, left[seat])
        winner, points = taken(plays)
        won = points + (0 if hands[0] else LAST_TRICK_POINTS)
        return won * ours[winner] + (value(hands, (), winner) if hands[0] else 0)

    @cache
    def value(hands, plays, seat):
        values = [after(hands, plays, seat, card) for card in allowed(seat, hands[seat], plays)]
        return max(values) if ours[seat] else min(values)

    return {move.card: after(deal.hands, deal.trick, move.seat, move.card) for move in deal.legal_moves()}


def in_play(mode, deals, fewest, most):
    for deal in random_states(mode, deals):
        if deal.phase is Phase.PLAY and fewest <= sum(map(len, deal.hands)) <= most:
            yield deal


@pytest.mark.parametrize(("mode", "most_cards"), [(Mode.PAIRS, 15), (Mode.TWO, 11)])
def test_every_card_has_the_value_that_a_plain_search_of_the_rules_gives(mode, most_cards):
    # One table for all, since its entries must stay true across deals and house rules.
    workspace, values, checked = new_workspace(), np.zeros(32, np.int64), 0
    for deal in in_play(mode, 40, 1, most_cards):
        expected = plain_values(deal)
        best = solve(workspace, open_position(deal), DECK, values)
        assert {card: values[board_card(card, deal.trump)] for card in expected} == expected
        assert best == solve(workspace, open_position(deal), 0, values) == max(expected.values())
        checked += 1
    assert checked > 300


@pytest.mark.parametrize("mode", [Mode.PAIRS, Mode.TWO])
def test_perfect_play_of_a_whole_deal_takes_what_was_promised_at_the_first_lead(mode):
    lot, values, cards = random.Random(1), np.zeros(32, np.int64), mode.seats * mode.tricks
    for deal in in_play(mode, 25, cards, cards):
        p = open_position(deal)
        side = p.turn % 2
        promised = p.points[side] + solve(new_workspace(), p, 0, values)
        while p.hands[p.turn]:
            values[:] = -1
            best = solve(new_workspace(), p, DECK, values)
            assert p.turn % 2 != side or p.points[side] + best == promised
            play(p, int(lot.choice(np.flatnonzero(values == best))), False)
        assert p.points[side] == promised
