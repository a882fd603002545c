import re
from collections import defaultdict
from functools import cache
from statistics import fmean

import pytest

from bot.rules import Mode, Move, Options, Outcome, Phase, Standing, Suit, parse_cards
from bot.screens import answers, panel
from bot.screens.cards import arranged, cards_label
from bot.screens.words import words_in
from bot.views.people import LANGUAGES, CardOrder
from bot.views.table import DealLine, Pause, Vote
from tests.screens.support import (
    PLAIN_NAMES,
    green,
    height,
    labels,
    line_of,
    panel_of,
    preferring,
    random_deal,
    shown,
    table_for,
)

WORDS = words_in("en")
FIRST_RELEASE_HEIGHTS = {
    Mode.PAIRS: (9.8, 16.07),
    Mode.TWO: (9.99, 15.81),
    Mode.THREE: (11.26, 18.14),
    Mode.FOUR: (10.16, 17.07),
}
"""The means of `height` over the same positions, at commit 2c49e16."""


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


def position(table, condition, seeds=range(100)):
    return next(deal for seed in seeds for deal in random_deal(table.setup.options, seed) if condition(deal))


def named(play, names):
    return f"{cards_label(WORDS, [play.card])} {names[play.seat]}"


@pytest.mark.parametrize("mode", Mode)
def test_a_panel_is_a_quarter_shorter_than_in_the_first_release(mode):
    table, heights = table_for("ru", mode), []
    for seed in range(20):
        deals = list(random_deal(table.setup.options, seed))
        later = table._replace(previous=line_of(deals[-1], 11))
        heights += [
            height(panel.panel(panel_of(later, d, seat))) for d in deals for seat in range(mode.seats)
        ]
    for measured, before in zip(zip(*heights, strict=True), FIRST_RELEASE_HEIGHTS[mode], strict=True):
        assert fmean(measured) <= 0.75 * before


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("mode", Mode)
def test_no_card_moves_during_play(language, mode):
    for seed in (0, 1, seed_with_bella(mode)):
        screens = [panel.panel(view) for view in views_in_play(table_for(language, mode), seed)]
        assert len({len(screen.keyboard) for screen in screens}) == 1
        hands = ([b.text.lstrip("•▸") for row in screen.keyboard[:-1] for b in row] for screen in screens)
        for slot in zip(*hands, strict=True):
            assert len(set(slot) - {"·"}) == 1


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("mode", Mode)
def test_after_the_first_trick_only_a_card_or_bella_adds_a_line(language, mode):
    for seed in (0, 1, seed_with_bella(mode)):
        counts = defaultdict(set)
        for view in views_in_play(table_for(language, mode), seed):
            if (deal := view.hand.public).tricks:
                counts[deal.bella].add(panel.panel(view).text.count("\n") - len(deal.trick))
        assert {len(seen) for seen in counts.values()} == {1}


@pytest.mark.parametrize("mode", Mode)
def test_exactly_the_playable_cards_are_marked_and_only_a_question_has_the_pointing_hand(mode):
    table = table_for(mode=mode)
    for deal in random_deal(table.setup.options, 3):
        screen = panel.panel(panel_of(table, deal, 0))
        legal = deal.legal_moves(0) if len(deal.hands[0]) > 1 else ()
        playable = {f"•{cards_label(WORDS, [card])}" for card in deal.hands[0] if Move.play(0, card) in legal}
        assert {label for label in labels(screen) if label.startswith("•")} == playable <= green(screen)
        assert shown(screen).splitlines()[-1].startswith("👉") == ("👉" in shown(screen)) == bool(legal)
        assert bool(green(screen)) == bool(legal)
        assert screen.private


@pytest.mark.parametrize(
    ("preference", "condition", "status"),
    [
        ("auto_play", lambda d: len(d.tricks) == 2 and len(d.legal_moves(0)) == 1, "panel-plays-itself"),
        ("always_declare", lambda d: d.phase is Phase.RUNS and 0 in d.waiting, "panel-declares-itself"),
    ],
)
def test_a_move_that_a_setting_makes_is_not_asked_for(preference, condition, status):
    table = table_for()
    view = panel_of(table, position(table, condition), 0)
    asked, spared = panel.panel(view), panel.panel(preferring(view, **{preference: True}))
    assert "👉" in asked.text and green(asked)
    assert "👉" not in spared.text and not green(spared)
    assert shown(spared).endswith(WORDS(status))


def test_auto_play_leaves_a_choice_to_its_owner():
    table = table_for()
    view = panel_of(table, position(table, lambda d: d.tricks and len(d.legal_moves(0)) > 1), 0)
    assert panel.panel(preferring(view, auto_play=True, always_declare=True)) == panel.panel(view)


def test_a_paused_table_asks_for_nothing():
    table = table_for()._replace(pause=Pause.UNREACHABLE)
    screen = panel.panel(panel_of(table, position(table, lambda d: d.tricks and d.legal_moves(0)), 0))
    assert "👉" not in screen.text and not green(screen)
    assert shown(screen).endswith(WORDS("pause-unreachable"))


def test_the_bella_question_marks_the_tapped_card_and_no_other_is_green():
    views = views_in_play(table_for(), seed_with_bella(Mode.PAIRS))
    view = next(view for view in views if view.bella_card is not None)
    screen = panel.panel(view)
    assert [label for label in labels(screen) if label[0] in "•▸"] == [
        f"▸{cards_label(WORDS, [view.bella_card])}"
    ]
    assert green(screen) == {"Declare"}


@pytest.mark.parametrize("tricks_shown", [1, 2, 3])
@pytest.mark.parametrize("mode", Mode)
def test_each_card_of_the_open_and_the_latest_tricks_stands_beside_its_players_name(mode, tricks_shown):
    table, names = table_for(mode=mode), ("you", *PLAIN_NAMES[1:])
    for deal in random_deal(table.setup.options, 2):
        text = shown(panel.panel(panel_of(table, deal, 0, tricks_shown=tricks_shown)))
        tricks = deal.tricks[-tricks_shown:]
        assert all(f"\n{named(play, names)}" in text for play in deal.trick)
        assert all(named(play, names) in text for trick in tricks for play in trick.plays)
        winning = [
            named(play, names) for trick in tricks for play in trick.plays if play.seat == trick.winner
        ]
        assert re.findall(r"✓(\S+ \w+)", text) == winning


@pytest.mark.parametrize(
    ("language", "outcome", "ours", "theirs"),
    [
        ("ru", Outcome.BAIT, "Байт у нас", "Байт у них"),
        ("ru", Outcome.MADE, "Мы сыграли", "Они сыграли"),
        ("uk", Outcome.MADE, "Ми зіграли", "Вони зіграли"),
        ("en", Outcome.BAIT, "We went bait", "They went bait"),
    ],
)
def test_a_deals_result_says_whose_it_is(language, outcome, ours, theirs):
    table = table_for(language)
    deal = position(table, lambda d: d.result and d.result.outcome is outcome)
    for seat in range(4):
        text = shown(panel.panel(panel_of(table, deal, seat)))
        assert (ours in text, theirs in text) == (
            seat % 2 == deal.declarer % 2,
            seat % 2 != deal.declarer % 2,
        )


def test_a_hand_in_the_group_has_the_previous_result_until_the_first_trick_is_taken():
    table = table_for()._replace(previous=DealLine(11, Outcome.BAIT, 1, Suit.CLUBS, (162, 0), (200, 100)))
    for deal in random_deal(table.setup.options, 1):
        in_group, in_private = (
            shown(panel.panel(panel_of(table, deal, 0, in_private=p))) for p in (False, True)
        )
        is_early = deal.phase in (Phase.BIDDING, Phase.PLAY) and not deal.tricks
        assert ("Last deal: They went bait\nWritten: we +162, they +0" in in_group) == is_early
        assert "Last deal" not in in_private


def test_among_three_each_total_has_a_name_and_ones_own_comes_first_in_bold():
    table = table_for(mode=Mode.THREE)
    deal = next(random_deal(table.setup.options, 0, Standing((10, 20, 30), (0, 0, 0))))
    assert panel.panel(panel_of(table, deal, 1)).text.startswith("<b>You 20</b> · South 30 · North 10\n")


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
