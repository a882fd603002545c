import re

import pytest

from bot.match.verdict import FIRST_RULE
from bot.rules import Mode, Outcome, Suit
from bot.screens import lobby, sheet
from bot.screens.cards import card_label
from bot.screens.words import words_in
from bot.views.people import LANGUAGES
from bot.views.table import DealLine, Ending, FinalView, RatingChange
from bot.views.verdict import Cause
from tests.match.endings import THREE, ended, table_of
from tests.match.sheets import sheet_of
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
    units,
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


AHEAD = ["It counts for nobody.", "Ahead at 200:400: 🔶 East, West"]
LAPSED = "The match was put away and not finished in time."
PARTNER = "Not counted, since a partner did not play on: "
SHEETS = {
    "a pair wins without one partner": (
        ended(Ending.WON, [1], stand_ins=[1], winner=1),
        ["🏆 Won by 🔶 West", "Lost by not playing on: East", "Not counted, stood in: Sub1"],
    ),
    "agreement": (ended(Ending.STOPPED), ["✋ The match was stopped by agreement.", *AHEAD]),
    "a stop that the first release stored": (
        ended(Ending.STOPPED, rule=FIRST_RULE),
        ["✋ The match was stopped.", *AHEAD],
    ),
    "an anonymous admin": (
        ended(Ending.STOPPED, stopped_anonymously=True),
        ["✋ The match was stopped by an anonymous admin.", *AHEAD],
    ),
    "an anonymous admin, before any score": (
        ended(Ending.STOPPED, totals=(0, 0), stopped_anonymously=True),
        ["✋ The match was stopped by an anonymous admin.", AHEAD[0], "The score was level at 0:0."],
    ),
    "an admin who is behind": (
        ended(Ending.STOPPED, ended_by=0),
        [
            *("🏆 Won by 🔶 East, West", "✋ The match was stopped by an admin: North"),
            *("Lost by stopping it while behind: North", PARTNER + "South"),
        ],
    ),
    "the bot was shut out": (
        ended(Ending.UNREACHABLE, mode=Mode.TWO, ended_by=0),
        [
            "🏆 Won by 🔶 East",
            "The match was closed: North removed or muted the bot, and it was not let back.",
            "Lost by shutting the bot out while behind: North",
        ],
    ),
    "the chat closed": (ended(Ending.UNREACHABLE), [WORDS("ending-unreachable"), *AHEAD]),
    "nobody was called back": (ended(Ending.LAPSED), [LAPSED, *AHEAD]),
    "one never came back": (
        ended(Ending.LAPSED, [1]),
        ["🏆 Won by 🔵 North, South", LAPSED, "Lost by not coming back: East", PARTNER + "West"],
    ),
    "nobody came back": (
        ended(Ending.LAPSED, [(0, 1)], Mode.TWO),
        [LAPSED, "There is no winner.", "Lost by not coming back: North, East"],
    ),
    "they never came back together": (
        ended(Ending.LAPSED, winner=1),
        ["🏆 Won by 🔶 East, West", LAPSED, WORDS("final-score-decided")],
    ),
    "one never played": (
        ended(Ending.WON, [1], Mode.TWO, no_shows=[1], winner=1),
        ["🏆 Won by side 🔶", "Not counted, took a seat but missed the start: East", WORDS("final-unrated")],
    ),
    "the first rule let computers win for a leaver": (
        ended(Ending.WON, [1], **THREE, computers=[2], winner=1, rule=FIRST_RULE),
        ["🏆 Won by side 🔶", "Lost by not playing on: East"],
    ),
}


@pytest.mark.parametrize("case", SHEETS)
def test_a_final_sheet_says_what_happened(case):
    match, expected = SHEETS[case]
    assert sheet_of(table_of(match), match=match).split("\n\n")[0].splitlines() == expected


def test_the_owner_of_a_private_table_is_not_called_an_admin():
    table = table_of(ended(Ending.STOPPED, computers=[1, 2, 3], ended_by=0), private=True)
    assert sheet_of(table).startswith("✋ The match was stopped.\n")


def test_among_three_the_sides_stand_in_their_places_and_those_who_gave_up_come_last():
    match = ended(Ending.CONCEDED, [1], **THREE, winner=1, conceded_by=2)
    assert sheet_of(table_of(match)).splitlines() == [
        *("🏆 Won by 🔵 North", "🏳 Conceded by 🟩 South", "Lost by not playing on: East", ""),
        *("1. 🔵 North: 100", "2. 🟩 South: 200", "3. 🔶 🤖 East: 300"),
    ]


def test_namesakes_stay_two_on_a_final_sheet():
    text = sheet_of(table_of(ended(Ending.WON, [0], Mode.TWO, winner=0), names=["Sam", "Sam"]))
    assert text.startswith("🏆 Won by 🔶 Sam 2\nLost by not playing on: Sam 1\n")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_cause_has_its_words_and_every_sheet_fits_a_caption(language):
    words = words_in(language)
    for cause in Cause:
        assert words(f"history-remark-{cause}") and words(f"history-why-{cause}")
        assert cause is Cause.FORFEIT or words(f"final-cause-{cause}", names="North")
    for match, _ in SHEETS.values():
        assert units(sheet_of(table_of(match, ["𝐍" * 64] * 4), language, match)) < 900


def test_hex_digits_are_folded_away():
    for screen in (lobby.opening(WORDS, table_for()), sheet.seed_sheet(WORDS, bytes(32))):
        assert "expandable_blockquote" in [entity["type"] for entity in parsed(screen)[1]]
        in_the_open, _, fold = screen.text.partition("<blockquote expandable>")
        assert "0" * 64 in fold and "0" * 64 not in in_the_open
        assert not screen.keyboard
