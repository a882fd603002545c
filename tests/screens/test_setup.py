import pytest

from bot.rules import CHOICES, Mode, Options
from bot.screens import lobby
from bot.screens.guide import rulebook
from bot.screens.guide.buttons import Topic
from bot.screens.table_buttons import SetOption
from bot.screens.words import words_in
from bot.views.people import LANGUAGES
from bot.views.table import SetupPage
from tests.screens.support import height, shown, table_for

HOUSE_RULES = (
    "must_trump",
    "overtrump",
    "melds_need_trick",
    "bait_penalty",
    "no_trick_penalty",
    "seven_swap",
)


def marked(screen):
    return [line for line in shown(screen).splitlines() if line.startswith("❗")]


def differences(table):
    """What the lobby, the first page of the rules and its other pages mark."""
    words = words_in(table.setup.language)
    first, *others = (
        marked(rulebook.rules_page(words, table.setup, topic, private=False)) for topic in Topic
    )
    return marked(lobby.lobby(words, table)), first, [line for page in others for line in page]


@pytest.mark.parametrize("mode", Mode)
def test_a_table_with_the_usual_rules_marks_nothing(mode):
    assert differences(table_for(mode=mode)) == ([], [], [])


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_lobby_and_the_rules_name_each_house_rule_that_differs(language):
    told = []
    for key in HOUSE_RULES:
        for value in set(CHOICES[key]) - {getattr(Options(), key)}:
            mode = Mode.TWO if key == "seven_swap" else Mode.PAIRS
            in_lobby, on_first_page, in_its_place = differences(table_for(language, mode, **{key: value}))
            assert in_lobby == on_first_page == in_its_place
            told += in_lobby
    assert len(set(told)) == len(told) == 8


def test_a_rule_that_cannot_apply_in_this_mode_is_no_difference():
    assert differences(table_for(mode=Mode.PAIRS, seven_swap=False)) == ([], [], [])
    assert differences(table_for(mode=Mode.THREE, must_trump="unless_partner_wins")) == ([], [], [])


def test_the_rules_follow_the_mode():
    def bidding(mode):
        setup = table_for(mode=mode).setup
        return shown(rulebook.rules_page(words_in("en"), setup, Topic.BIDDING, private=False))

    assert "2 more cards" in bidding(Mode.FOUR) and "seven" not in bidding(Mode.FOUR)
    assert "3 more cards" in bidding(Mode.THREE) and "seven may be swapped" in bidding(Mode.THREE)


def page_of(table, page):
    return lobby.lobby(words_in(table.setup.language), table._replace(page=page))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("page", [page for page in SetupPage if page is not SetupPage.MAIN])
def test_no_page_of_options_is_taller_than_a_phone(language, mode, page):
    short_messages, _ = height(page_of(table_for(language, mode), page))
    assert short_messages <= 11


def test_each_row_of_values_begins_with_its_label():
    _, *rows = page_of(table_for(), SetupPage.OPTIONS).keyboard
    assert [[button.text for button in row] for row in rows[:4]] == [
        ["Mode:", "✓2 v 2", "Two", "Three", "Four"],
        ["To:", "101", "301", "✓501", "1001"],
        ["Turn:", "30 s", "✓60 s", "5 min", "∞"],
        ["Bots:", "Easy", "✓Normal", "Strong"],
    ]


@pytest.mark.parametrize("mode", Mode)
def test_only_choices_that_mean_something_in_this_mode_are_offered(mode):
    offered = set()
    for must_trump in CHOICES["must_trump"]:
        keyboard = page_of(table_for(mode=mode, must_trump=must_trump), SetupPage.HOUSE).keyboard
        offered |= {(data.key, data.text) for row in keyboard if (data := SetOption.unpack(row[0].data))}
    assert {("must_trump", "always"), ("must_trump", "never")} <= offered
    assert (("must_trump", "unless_partner_wins") in offered) == (mode is Mode.PAIRS)
    assert (("seven_swap", "False") in offered) == mode.has_stock
