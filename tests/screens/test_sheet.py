import re

import pytest

from bot.rules import Mode, Outcome, Suit
from bot.screens import lobby, sheet
from bot.screens.cards import card_label
from bot.screens.words import words_in
from bot.views.table import DealLine, Ending, FinalView, RatingChange
from tests.screens.support import (
    HARSH,
    PLAIN_NAMES,
    at,
    blocks,
    hard_standing,
    parsed,
    random_deal,
    shown,
    table_for,
)

WORDS = words_in("en")
DEALS = (
    DealLine(1, Outcome.MADE, 0, Suit.HEARTS, (100, 62), (100, 62)),
    DealLine(2, Outcome.BAIT, 2, Suit.CLUBS, (0, 162), (100, 224)),
    DealLine(3, Outcome.REDEAL, None, None, (0, 0), (100, 224)),
    DealLine(4, Outcome.HANGING, 3, Suit.SPADES, (81, 0), (181, 224)),
)


def finished(table, seed):
    *_, deal = random_deal(table.setup.options, seed)
    return at(table, deal)


@pytest.mark.parametrize("mode", Mode)
def test_a_sheets_column_adds_up_to_what_is_written(mode):
    """The exception is a declarer who did not make it, whose own points are shown but not written."""
    table, seen = table_for(mode=mode, **HARSH), set()
    for seed in range(40):
        *_, deal = random_deal(table.setup.options, seed, hard_standing(mode))
        view, result = at(table, deal), deal.result
        _, *parts, written, total = blocks(sheet.deal_sheet(words_in("en"), view, view.deal))
        seen.update(line.split()[0] for line in parts)
        assert tuple(map(int, total.split()[1:])) == result.standing.totals
        end = len("Last trick")
        for side, figure in enumerate(written.split()[1:]):
            start, end = end, written.index(figure, end) + len(figure)
            lost = result.points[side] * (result.outcome != "made" and side == mode.side_of(result.declarer))
            assert sum(int(line[start:end].strip() or 0) for line in parts) - lost == int(figure)
    assert seen >= {"Cards", "Last", "Terz", "Bella", "From", "Hanging", "Penalty"}


@pytest.mark.parametrize("mode", Mode)
def test_a_sheet_has_every_card_beside_its_players_name_and_the_last_trick_first(mode):
    view = finished(table_for(mode=mode), 1)
    text = shown(sheet.deal_sheet(WORDS, view, view.deal))
    assert all(f"{card_label(WORDS, play.card)} {PLAIN_NAMES[play.seat]}" in text for play in view.deal.plays)
    winners = [PLAIN_NAMES[trick.winner] for trick in reversed(view.deal.tricks)]
    assert re.findall(r"✓\S+ (\w+)", text) == winners


@pytest.mark.parametrize("mode", Mode)
def test_a_sheet_writes_bait_beside_the_side_that_went_bait(mode):
    views = (finished(table_for(mode=mode), seed) for seed in range(12))
    baited = [view for view in views if view.deal.result.outcome is Outcome.BAIT]
    assert len({mode.side_of(view.deal.declarer) for view in baited}) > 1
    for view in baited:
        _, *body = shown(sheet.deal_sheet(WORDS, view, view.deal)).splitlines()
        (line,) = [line for line in body if line.endswith(": bait")]
        assert PLAIN_NAMES[view.deal.declarer] in line


def test_the_running_totals_say_so_and_have_each_bait_beside_its_side():
    assert sheet.deal_table(WORDS, DEALS).splitlines() == [
        "Totals after each deal",
        "<pre>             🔵          🔶",
        " 1 ♥        100          62",
        " 2 ♣   bait 100         224",
        " 3 – redeal",
        " 4 ♠        181   hangs 224</pre>",
    ]
    assert sheet.score_alert(WORDS, table_for(), DEALS).splitlines() == [
        "Totals after each deal",
        "🔵 : 🔶",
        "1. ♥ 100 : 62",
        "2. ♣ bait 100 : 224",
        "3. redeal",
        "4. ♠ 181 : hangs 224",
    ]


def test_among_three_a_bait_is_a_letter_that_is_explained():
    line = DealLine(1, Outcome.BAIT, 1, Suit.CLUBS, (120, 0, 9), (120, 0, 9))
    assert sheet.deal_table(WORDS, [line]).splitlines()[2:] == [" 1 ♣  120   B0    9</pre>", "B — bait"]


@pytest.mark.parametrize(
    ("ending", "winner", "has_quitter", "reasons"),
    [
        (Ending.WON, 1, False, ["They reached 101 points."]),
        (Ending.WON, 0, True, ["Lost by not playing on: East"]),
        (Ending.IDLE, 0, True, [WORDS("ending-idle"), "Lost by not playing on: East"]),
        (Ending.ABANDONED, 0, True, [WORDS("ending-abandoned"), "Lost by not playing on: East"]),
    ],
)
def test_a_final_sheet_names_the_winner_and_the_reason(ending, winner, has_quitter, reasons):
    table = finished(table_for(target=101), 1)._replace(ending=ending)
    east = table.seats[1].player
    final = FinalView(table, DEALS, winner, None, (RatingChange(east, 1500, 1461),), (east,) * has_quitter)
    verdict, *_, ratings = shown(sheet.final_sheet(WORDS, final)).split("\n\n")
    assert verdict.splitlines() == [f"🏆 Won by {('🔵 North, South', '🔶 East, West')[winner]}", *reasons]
    assert ratings == "East: rating 1461 (−39)"


def test_hex_digits_are_folded_away():
    for screen in (lobby.opening(WORDS, table_for()), sheet.seed_sheet(WORDS, bytes(32))):
        assert "expandable_blockquote" in [entity["type"] for entity in parsed(screen)[1]]
        in_the_open, _, fold = screen.text.partition("<blockquote expandable>")
        assert "0" * 64 in fold and "0" * 64 not in in_the_open
        assert not screen.keyboard
