import pytest

from bot.rules import Mode, Phase
from bot.screens import board, panel
from bot.screens.cards import card_label
from bot.screens.words import words_in
from bot.views.people import LANGUAGES
from bot.views.table import Pause, Presence, Vote
from tests.screens.support import (
    PLAIN_NAMES,
    at,
    hard_standing,
    labels,
    panel_of,
    random_deal,
    shown,
    table_for,
)

WORDS = words_in("en")


def boards(table, standing=None, number=12):
    words = words_in(table.setup.language)
    deals = random_deal(table.setup.options, 1, standing)
    return [board.public_screen(words, at(table, deal, number)) for deal in deals]


def with_first_seat(table, **changes):
    return table._replace(seats=(table.seats[0]._replace(**changes), *table.seats[1:]))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("mode", Mode)
def test_a_board_that_cannot_keep_up_is_four_lines_and_changes_once(language, mode):
    table = table_for(language, mode)._replace(keeps_up=False)
    for screens, most_lines in (
        (boards(table), 4),
        (boards(table, number=1), 5),
        (boards(table, hard_standing(mode)), 5),
        (boards(table._replace(pause=Pause.DESERTED), hard_standing(mode)), 5),
    ):
        assert len({screen.text for screen in screens}) == 2
        for screen in screens:
            assert len(shown(screen).splitlines()) <= most_lines
            assert "\n\n" not in screen.text and "tg-time" not in screen.text
            assert [len(row) for row in screen.keyboard] == [1, 2 if "⏸" in screen.text else 3]


def test_the_first_deal_calls_its_players_until_trumps_are_chosen():
    first, *_, last = boards(table_for(), number=1)
    assert (first.text.count("tg://user"), last.text.count("tg://user")) == (4, 0)


def test_a_board_that_keeps_up_shows_the_trick_and_the_turn_in_six_lines():
    table = table_for()
    for deal in random_deal(table.setup.options, 1):
        text = shown(board.public_screen(WORDS, at(table, deal)))
        plays = deal.trick or (deal.tricks[-1].plays if deal.tricks else ())
        assert all(f"{card_label(WORDS, play.card)} {PLAIN_NAMES[play.seat]}" in text for play in plays)
        if deal.phase in (Phase.BIDDING, Phase.PLAY):
            assert PLAIN_NAMES[deal.waiting[0]] in text.splitlines()[-1]
        # The runs are shown during the first trick.
        assert len(text.splitlines()) <= 6 or (deal.phase is Phase.PLAY and not deal.tricks)


def test_a_vote_changes_neither_the_board_nor_a_panel():
    table = table_for()
    voting, deal = with_first_seat(table, vote=Vote.STOP), next(random_deal(table.setup.options, 1))
    assert boards(voting) == boards(table)
    assert panel.panel(panel_of(voting, deal, 1)) == panel.panel(panel_of(table, deal, 1))


def test_a_kept_seat_has_a_row_of_its_own():
    screen = boards(with_first_seat(table_for(), presence=Presence.AWAY))[0]
    assert labels(screen) == ["I'm next", "🃏 My cards", "Play in private", "⏸ Break", "North: I’m back"]
