import pytest

from bot.rules import CHOICES, RULES, Mode, Options
from bot.screens import house, lobby
from bot.screens.guide import rulebook
from bot.screens.guide.buttons import Topic
from bot.screens.table_buttons import SetOption
from bot.screens.words import words_in
from bot.views.people import LANGUAGES
from bot.views.table import SetupPage
from tests.screens.support import columns, height, shown, table_for

HOUSE_RULES = [key for key in RULES if house.page_of(key)]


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
            chosen = {key: value} | ({RULES[key].refines: True} if RULES[key].refines else {})
            in_lobby, on_first_page, in_its_place = differences(table_for(language, mode, **chosen))
            assert in_lobby == on_first_page == in_its_place
            told += in_lobby
    assert len(set(told)) == len(told) == sum(len(CHOICES[key]) - 1 for key in HOUSE_RULES) > 8


def test_a_rule_that_cannot_apply_in_this_mode_is_no_difference():
    assert differences(table_for(mode=Mode.PAIRS, seven_swap=False)) == ([], [], [])
    assert differences(table_for(mode=Mode.THREE, must_trump="unless_partner_wins")) == ([], [], [])
    assert differences(table_for(bait_penalty_when="from_second")) == ([], [], [])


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
    for penalties in (False, True):
        table = table_for(language, mode, bait_penalty=penalties, no_trick_penalty=penalties)
        short_messages, _ = height(page_of(table, page))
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


def rules_offered(table):
    buttons = (button for page in house.PAGES for row in page_of(table, page).keyboard for button in row)
    return [data.key for button in buttons if (data := SetOption.unpack(button.data))]


def test_every_house_rule_has_one_button_and_a_penalty_has_its_details_only_while_it_is_on():
    with_penalties = rules_offered(table_for(mode=Mode.TWO, bait_penalty=True, no_trick_penalty=True))
    assert sorted(with_penalties) == sorted(HOUSE_RULES)
    assert with_penalties[with_penalties.index("bait_penalty") + 1] == "bait_penalty_when"
    assert set(HOUSE_RULES) - set(rules_offered(table_for(mode=Mode.TWO))) == {
        key for key in RULES if RULES[key].refines
    }


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("key", HOUSE_RULES)
def test_taps_on_a_rules_button_go_through_all_its_choices_under_labels_that_fit(language, key):
    mode = Mode.TWO if key == "seven_swap" else Mode.PAIRS
    options, labels = Options(mode=mode, bait_penalty=True, no_trick_penalty=True), set()
    for _ in CHOICES[key]:
        following, label = house.next_choice(words_in(language), options, key)
        options, labels = options.changed(key, following), labels | {label}
    assert len(labels) == len(CHOICES[key]) and max(map(columns, labels)) <= 34


@pytest.mark.parametrize(
    ("tie", "example"), [("hangs", "0 and 81"), ("bait", "0 and 162"), ("keep", "81 and 81")]
)
def test_the_rules_work_through_a_tie_as_this_table_plays_it(tie, example):
    page = shown(rulebook.rules_page(words_in("en"), table_for(tie=tie).setup, Topic.SCORING, private=False))
    assert page.count("81 against 81") == 1 and f"81 against 81: {example}" in page
