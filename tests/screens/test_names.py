import pytest

from bot.rules import Mode
from bot.screens import board, calls, lobby, panel, sheet, voting
from bot.screens.names import NAME_LENGTH, Names, tidy_name
from bot.screens.words import words_in
from bot.views.table import Ending, FinalView, RatingChange, Vote
from tests.screens.support import at, line_of, panel_of, parsed, random_deal, shown, table_for

WORDS = words_in("en")


def screens_that_name(name):
    table = table_for(names=(name, "East", "South", "West"))
    table = table._replace(seats=(table.seats[0]._replace(vote=Vote.STOP), *table.seats[1:]))
    player, deals = table.seats[0].player, list(random_deal(table.setup.options, 1))
    ended = at(table, deals[-1])._replace(ending=Ending.WON)
    final = FinalView(ended, (line_of(deals[-1], 1),), 0, None, (RatingChange(player, 1000, 1010),))
    return [
        lobby.lobby(WORDS, table),
        board.public_screen(WORDS, at(table, deals[0], number=1)),
        board.public_screen(WORDS, at(table, deals[-6])),
        panel.panel(panel_of(table, deals[-6], 1)),
        panel.panel(panel_of(table, deals[-6], 2)),
        sheet.deal_sheet(WORDS, ended, ended.deal),
        sheet.final_sheet(WORDS, final),
        calls.reminder(WORDS, 1, player, ended.deadline),
        calls.lost_panel(WORDS, 1, player),
        calls.seat_kept(WORDS, 1, player, 0),
        voting.stop_question(WORDS, table, player),
    ]


@pytest.mark.parametrize("name", ["<b>&_*", "&amp;</a>", "{$name}", '"><i>'])
def test_markup_in_a_name_stays_text_on_every_screen(name):
    for hostile, plain in zip(screens_that_name(name), screens_that_name("North"), strict=True):
        assert name in shown(hostile)
        assert shown(hostile).replace(name, "North") == shown(plain)
        assert [e["type"] for e in parsed(hostile)[1]] == [e["type"] for e in parsed(plain)[1]]


@pytest.mark.parametrize("name", ["", " ", "\u3164", "\u2800\u200b", "\u200d\ufe0f", "\u0301\u0301", "\n"])
def test_a_name_that_looks_blank_gets_a_stand_in(name):
    assert all("Player" in shown(screen) for screen in screens_that_name(name))


def test_a_long_name_loses_whole_words_first_and_then_letters():
    assert tidy_name("North By Northwestern") == "North By"
    assert tidy_name("N" * 128) == "N" * (NAME_LENGTH - 1) + "…"
    assert tidy_name("North\nEast") == "North East"


def test_a_right_to_left_name_cannot_turn_its_line_round():
    assert tidy_name("צפון") == "\u200eצפון\u200e"
    assert tidy_name("\u202eNorth\u2067") == "North"


@pytest.mark.parametrize("name", ["/stop", "@north", "north.com", "#north"])
def test_a_name_is_never_a_link(name):
    assert name not in tidy_name(name)
    assert tidy_name(name).replace("\u2060", "") == name


@pytest.mark.parametrize(
    "names",
    [
        ("North", "North", "North\u200b", "East"),
        ("N" * 20, "N" * 21, "", "\u3164"),
        ("North", "North", "North 1", "North 2"),
        ("🤖 Gear", None, None, "East"),
    ],
)
def test_namesakes_can_be_told_apart(names):
    at_table = Names(WORDS, table_for(names=names).seats, Mode.PAIRS)
    assert len({at_table[seat] for seat in range(4)}) == 4
