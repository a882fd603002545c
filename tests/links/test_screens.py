"""What the app adds to boards and panels."""

from datetime import UTC, datetime, timedelta

import pytest

from bot.rules import Mode, Phase
from bot.screens import board, panel
from bot.screens.app_links import AppLinks
from bot.screens.cards import card_label
from bot.screens.words import words_in
from bot.telegram.placement import IN_SIGHT, height
from bot.views.people import LANGUAGES
from bot.views.table import Pause, Phrase
from tests.screens.support import PLAIN_NAMES, at, columns, green, panel_of, random_deal, shown, table_for

LINKS = AppLinks("https://example.org/app", "a_bot", has_main_app=True)
WORDS = words_in("en")
NOON = datetime(2030, 1, 1, 12, tzinfo=UTC)
PHONE = 32


def saying(table, seat, phrase, seconds=0):
    seats = list(table.seats)
    seats[seat] = seats[seat]._replace(phrase=phrase, phrase_at=NOON + timedelta(seconds=seconds))
    return table._replace(seats=tuple(seats))


def first_lead(table):
    return next(deal for deal in random_deal(table.setup.options, 1) if deal.phase is Phase.PLAY)


def test_the_button_moves_no_card_of_a_hand_in_private_and_is_never_on_one_in_a_group():
    table = table_for()
    for deal in random_deal(table.setup.options, 1):
        view = panel_of(table, deal, 0, in_private=True)
        (*above, last), plain = panel.panel(view, LINKS).keyboard, panel.panel(view).keyboard
        assert [*above, last[:-1]] == plain
        assert last[-1].web_app
        for in_group in (panel_of(table, deal, 0), panel_of(table._replace(pause=Pause.BREAK), deal, 0)):
            assert panel.panel(in_group, LINKS) == panel.panel(in_group)
    on_a_break = panel_of(table._replace(pause=Pause.BREAK), first_lead(table), 0, in_private=True)
    assert panel.panel(on_a_break, LINKS).keyboard[-1][0].web_app


@pytest.mark.parametrize("mode", Mode)
def test_a_hand_above_a_slow_board_with_the_button_is_still_in_sight(mode):
    table = table_for(mode=mode)._replace(keeps_up=False)
    assert height(board.public_screen(WORDS, at(table, first_lead(table)), LINKS)) <= IN_SIGHT


def test_the_latest_phrase_tops_a_panel_and_a_board_that_keeps_up():
    quiet = table_for(names=("<b>", *PLAIN_NAMES[1:]))
    loud, deal = saying(saying(quiet, 0, Phrase.WELL_PLAYED, 1), 3, Phrase.HELLO), first_lead(quiet)
    for draw in (
        lambda table: panel.panel(panel_of(table, deal, 1)),
        lambda table: board.public_screen(WORDS, at(table, deal)),
    ):
        assert shown(draw(loud)) == f"💬 <b>: Well played!\n{shown(draw(quiet))}"
    assert "💬" not in board.public_screen(WORDS, at(loud._replace(keeps_up=False), deal)).text


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_phrase_and_a_chosen_card_fit_a_phones_line(language):
    table = table_for(language)
    deal = first_lead(table)
    for phrase in Phrase:
        for seat in range(2):
            view = panel_of(saying(table, 0, phrase), deal, (deal.waiting[0] + seat) % 4)
            lines = shown(panel.panel(view._replace(chosen_card=view.hand.hand[0]))).splitlines()
            assert max(map(columns, [lines[0], *lines[-2:]])) <= PHONE


def test_a_chosen_card_is_named_while_it_waits_and_as_it_is_played():
    table = table_for()
    deal = first_lead(table)
    for seat, line in ((deal.waiting[0], "Playing your chosen"), (deal.waiting[0] - 1, "Chosen ahead:")):
        view = panel_of(table, deal, seat % 4)
        screen = panel.panel(view._replace(chosen_card=view.hand.hand[0]))
        assert f"{line} {card_label(WORDS, view.hand.hand[0])}" in shown(screen).splitlines()
        assert "👉" not in screen.text and green(screen) == set()
