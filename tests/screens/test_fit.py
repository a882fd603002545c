"""Every screen keeps within Telegram's limits and fits a phone, in every mode and language."""

import itertools

import pytest

from bot.rules import Mode, Phase, Reason, Suit
from bot.screens import answers, board, lobby, panel, sheet
from bot.screens.guide import rulebook, settings, welcome
from bot.screens.guide.buttons import Topic
from bot.screens.words import words_in
from bot.views.people import LANGUAGES, Preferences
from bot.views.refusals import Refusal, Refused
from bot.views.table import Ending, FinalView, Pause, Presence, RatingChange, SetupPage, Vote
from tests.screens.support import (
    HARSH,
    LONGEST_NAMES,
    at,
    blocks,
    check_limits,
    columns,
    hard_standing,
    line_of,
    panel_of,
    random_deal,
    shown,
    table_for,
    units,
)

PHONE = 32
EPHEMERAL_EDIT = 1024
TAP_ANSWER = 200
# Each of these letters counts twice toward Telegram's limits.
HEAVIEST_NAMES = ("𝐍" * 64,) * 4
UNUSUAL = {"must_trump": "unless_partner_wins", "overtrump": "always", "seven_swap": False}
UNUSUAL |= {"forced_bid": False, "first_lead": "declarer", **HARSH}

pytestmark = pytest.mark.parametrize("language", LANGUAGES)
every_mode = pytest.mark.parametrize("mode", Mode)


def positions(table, seeds):
    options = table.setup.options
    return [deal for seed in seeds for deal in random_deal(options, seed, hard_standing(options.mode))]


@every_mode
def test_boards_panels_and_answers_keep_within_the_limits_at_their_worst(language, mode):
    words, table = words_in(language), table_for(language, mode, HEAVIEST_NAMES, **HARSH)
    seats = (
        occupant._replace(vote=list(Vote)[seat % 2], presence=Presence.AWAY if seat else Presence.PRESENT)
        for seat, occupant in enumerate(table.seats)
    )
    table = table._replace(seats=tuple(seats), pause=Pause.UNREACHABLE)
    deals = positions(table, range(3))
    table = table._replace(previous=line_of(deals[-1], 11))
    for deal in deals:
        view = panel_of(table, deal, 0, hints=True, tricks_shown=3)
        check_limits(board.public_screen(words, view.table))
        check_limits(panel.panel(view), EPHEMERAL_EDIT)
        assert units(f"{answers.hand(words, view)}\n{words.plain('panel-in-private')}") <= TAP_ANSWER
    view = panel_of(table, next(deal for deal in deals if deal.trick), 0)
    told = [answers.refusal(words, Refused(reason, view)) for reason in (*Reason, *Refusal)]
    told += [answers.ranks(words, trump) for trump in (None, *Suit)]
    assert max(map(units, told)) <= TAP_ANSWER


@every_mode
def test_no_line_of_a_board_or_a_panel_wraps_while_cards_are_played(language, mode):
    words, table = words_in(language), table_for(language, mode, **HARSH)
    for deal in positions(table, range(6)):
        if deal.phase is Phase.PLAY:
            for screen in (
                board.public_screen(words, at(table, deal)),
                panel.panel(panel_of(table, deal, 0)),
            ):
                assert [line for line in shown(screen).splitlines() if columns(line) > PHONE + 2] == []


@every_mode
def test_the_lines_that_change_in_play_hold_the_longest_names(language, mode):
    """A line that wrapped now and then would move the cards up and down."""
    table = table_for(language, mode, LONGEST_NAMES, **HARSH)
    playing = [deal for deal in positions(table, [0]) if deal.phase is Phase.PLAY]
    texts = [set(shown(panel.panel(panel_of(table, deal, 0))).splitlines()) for deal in playing]
    changing = set.union(*texts) - set.intersection(*texts)
    assert [line for line in changing if columns(line) > PHONE] == []


@every_mode
def test_sheets_fit_a_phone_with_penalties_and_negative_totals(language, mode):
    words, table = words_in(language), table_for(language, mode, HEAVIEST_NAMES, **HARSH)
    ended = [deal for deal in positions(table, range(12)) if deal.result]
    assert any(any(deal.result.bait_penalties) for deal in ended)
    assert any(min(deal.result.standing.totals) <= -1000 for deal in ended)
    for deal in ended:
        view = at(table, deal)
        screen = sheet.deal_sheet(words, view, view.deal, with_tip=True)
        check_limits(screen)
        assert max(map(columns, blocks(screen))) <= PHONE
        written, total = blocks(screen)[-2:]
        assert columns(blocks(screen)[0]) == columns(written) == columns(total)


@every_mode
def test_a_very_long_match_fits_its_last_sheet_and_the_score_alert(language, mode):
    words, table = words_in(language), table_for(language, mode, HEAVIEST_NAMES, **HARSH)
    ended = [deal for deal in positions(table, range(6)) if deal.result]
    lines = tuple(line_of(deal, number) for number, deal in zip(range(1, 150), itertools.cycle(ended)))
    ratings = tuple(RatingChange(occupant.player, 1000, 1234) for occupant in table.seats)
    for ending in Ending:
        view = at(table, ended[0])._replace(ending=ending)
        final = FinalView(view, lines, 0, 1 if ending is Ending.CONCEDED else None, ratings)
        screen = sheet.final_sheet(words, final)
        check_limits(screen)
        assert max(map(columns, blocks(screen))) <= PHONE
    alert = sheet.score_alert(words, table, lines)
    assert units(alert) <= TAP_ANSWER
    assert alert.splitlines()[-1].startswith("149.")


@every_mode
@pytest.mark.parametrize("options", [{}, UNUSUAL], ids=["usual", "unusual"])
def test_the_lobby_and_the_guide_keep_within_the_limits(language, mode, options):
    words, table = words_in(language), table_for(language, mode, HEAVIEST_NAMES, **options)
    for page in SetupPage:
        check_limits(lobby.lobby(words, table._replace(page=page)))
    for private in (False, True):
        pages = [rulebook.rules_page(words, table.setup, topic, private=private) for topic in Topic]
        pages += [settings.chat_defaults(words, table.setup, page, private=private) for page in SetupPage]
        pages += [settings.personal(words, Preferences(), private=private), welcome.start(words, "a_bot")]
        pages.append(settings.turns(words, Preferences()))
        pages.append(welcome.help_page(words, lambda name: f"/{name}", private=private))
        for screen in pages:
            check_limits(screen, EPHEMERAL_EDIT)
            # Replies count the markup too when they choose between an edit and a new message.
            assert len(screen.text) <= EPHEMERAL_EDIT
