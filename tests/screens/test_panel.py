from functools import cache

import pytest

from bot.rules import Mode, Move, Options, Phase, Suit, parse_cards
from bot.screens import answers, panel
from bot.screens.cards import arranged, cards_label
from bot.screens.words import words_in
from bot.views.people import LANGUAGES, CardOrder
from bot.views.table import Vote
from tests.screens.support import labels, panel_of, random_deal, shown, table_for

WORDS = words_in("en")


def views_in_play(table, seed):
    """Seat 0's panels, with the question about bella and with a vote wherever they could come."""
    voting = table._replace(seats=(table.seats[0], table.seats[1]._replace(vote=Vote.STOP), *table.seats[2:]))
    for deal in random_deal(table.setup.options, seed):
        if deal.phase is Phase.PLAY and deal.hands[0]:
            yield panel_of(table, deal, 0)
            yield panel_of(voting, deal, 0)
            yield from (panel_of(table, deal, 0, bella_card=m.card) for m in deal.legal_moves(0) if m.bella)


@cache
def seed_with_bella(mode):
    options = Options(mode=mode)
    return next(seed for seed in range(500) if any(deal.bella == 0 for deal in random_deal(options, seed)))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("mode", Mode)
def test_no_card_moves_and_no_line_is_added_during_play(language, mode):
    for seed in (0, 1, seed_with_bella(mode)):
        screens = [panel.panel(view) for view in views_in_play(table_for(language, mode), seed)]
        assert len({(screen.text.count("\n"), len(screen.keyboard)) for screen in screens}) == 1
        hands = ([b.text.lstrip("•") for row in screen.keyboard[:-1] for b in row] for screen in screens)
        for slot in zip(*hands, strict=True):
            assert len(set(slot) - {"·"}) == 1


@pytest.mark.parametrize("mode", Mode)
def test_exactly_the_playable_cards_are_marked_and_only_a_question_has_the_pointing_hand(mode):
    table = table_for(mode=mode)
    for deal in random_deal(table.setup.options, 3):
        screen, legal = panel.panel(panel_of(table, deal, 0)), deal.legal_moves(0)
        playable = {f"•{cards_label(WORDS, [card])}" for card in deal.hands[0] if Move.play(0, card) in legal}
        green = {button.text for row in screen.keyboard for button in row if button.style == "success"}
        assert {label for label in labels(screen) if label.startswith("•")} == playable <= green
        assert shown(screen).startswith("👉") == bool(legal)
        assert screen.private


@pytest.mark.parametrize(
    ("order", "expected"),
    [
        (CardOrder.HIGH_FIRST, "J♥ 9♥ A♥ 10♠ K♠ 7♦ 8♣"),
        (CardOrder.LOW_FIRST, "A♥ 9♥ J♥ K♠ 10♠ 7♦ 8♣"),
        (CardOrder.RUNS, "A♥ J♥ 9♥ K♠ 10♠ 7♦ 8♣"),
    ],
)
def test_trumps_come_first_and_then_suits_of_alternating_colour(order, expected):
    assert cards_label(WORDS, arranged(parse_cards("8C KS AH 7D 9H TS JH"), Suit.HEARTS, order)) == expected


def test_a_button_recalls_the_order_and_points_for_these_trumps():
    assert answers.ranks(WORDS, Suit.CLUBS).splitlines() == [
        "Trumps ♣, high to low:",
        "J=20, 9=14, A=11, 10=10, K=4, Q=3, 8=0, 7=0",
        "",
        "Other suits:",
        "A=11, 10=10, K=4, Q=3, J=2, 9=0, 8=0, 7=0",
        "",
        "The last trick: +10",
    ]
