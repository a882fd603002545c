"""A table's options in words, and the tick boxes that change them."""

from bot.screens import house
from bot.screens.house import EVERYDAY_RULES as EVERYDAY_RULES
from bot.screens.house import UNUSUAL as UNUSUAL
from bot.screens.house import dashed
from bot.screens.house import differing as differing
from bot.screens.house import house_rules as house_rules
from bot.screens.house import rule as rule
from bot.screens.screen import Button, Row, chosen, lines, rows, ticked
from bot.screens.table_buttons import SetOption, TurnPage
from bot.screens.words import Html, Words
from bot.views.people import SETUP_CHOICES, Rotation, Setup
from bot.views.table import SetupPage

LANGUAGE_NAMES = {"ru": "Русский", "uk": "Українська", "en": "English"}
_COMPANY_OPTIONS = ("rotation", "latecomers")


def title(words: Words, setup: Setup) -> Html:
    return words("setup-title", mode=words(f"mode-{setup.options.mode}"), target=setup.options.target)


def summary(words: Words, setup: Setup) -> str:
    """The everyday options on two short lines, and then whatever differs from the usual rules."""
    options = setup.options
    bid = words("summary-forced-bid" if options.forced_bid else "summary-redeal")
    return lines(
        f"{bid} · {_clock(words, setup)}",
        words(f"summary-lead-{options.first_lead}"),
        *(f"{UNUSUAL} {sentence}" for sentence in house_rules(words, options)),
    )


def page_of(key: str) -> SetupPage:
    if key in _COMPANY_OPTIONS:
        return SetupPage.COMPANY
    return house.page_of(key) or SetupPage.OPTIONS


def page_text(words: Words, setup: Setup, page: SetupPage, *, with_language: bool = False) -> str:
    """Says what the buttons have no room to say."""
    if page in house.PAGES:
        return house.explained(words, setup.options, house.rules_on(page, setup.options))
    if page is SetupPage.COMPANY:
        return words("options-company")
    return words("options-language", language=LANGUAGE_NAMES[setup.language]) if with_language else ""


def page_rows(words: Words, setup: Setup, page: SetupPage, match: int, *, with_language: bool) -> list[Row]:
    boxes = _Boxes(words, setup, match)
    if page in house.PAGES:
        back = TurnPage(match, SetupPage.OPTIONS).button(words.plain("button-back"))
        return rows(
            [
                TurnPage(match, tab).button(house.tab_label(words.plain(f"tab-{tab}"), tab is page))
                for tab in house.PAGES
            ],
            *([boxes.house_rule(key)] for key in house.rules_on(page, setup.options)),
            [back, company_button(words, match) if with_language else None],
        )
    if page is SetupPage.COMPANY:
        return [
            *([boxes.one_of("rotation", rotation)] for rotation in Rotation),
            [boxes.switch("latecomers", words.plain("option-latecomers"), True, False)],
            [
                TurnPage(match, SetupPage.HOUSE).button(words.plain("button-back")),
                TurnPage(match, SetupPage.MAIN).button(words.plain("button-done"), "primary"),
            ],
        ]
    return [
        boxes.labelled("mode", "mode-tiny"),
        boxes.labelled("target", None),
        boxes.labelled("turn_seconds", "turn"),
        boxes.labelled("level", "level"),
        [boxes.switch("forced_bid", words.plain("option-forced-bid"), True, False)],
        [boxes.switch("first_lead", words.plain("option-declarer-leads"), "declarer", "left")],
        *([boxes.choice("language", None)] if with_language else []),
        [
            TurnPage(match, SetupPage.HOUSE).button(words.plain("button-house-rules")),
            TurnPage(match, SetupPage.MAIN).button(words.plain("button-done"), "primary"),
        ],
    ]


def company_button(words: Words, match: int) -> Button:
    return TurnPage(match, SetupPage.COMPANY).button(words.plain("button-company"))


def _clock(words: Words, setup: Setup) -> Html:
    seconds = setup.turn_seconds
    return words("summary-clock", span=words(f"turn-{seconds}")) if seconds else words("summary-no-clock")


class _Boxes:
    def __init__(self, words: Words, setup: Setup, match: int) -> None:
        self.words, self.setup, self.match = words, setup, match

    def choice(self, key: str, message: str | None) -> Row:
        def label(value: object) -> str:
            return (
                self.words.plain(f"{message}-{value}")
                if message
                else LANGUAGE_NAMES.get(str(value), str(value))
            )

        current = self.setup.value(key)
        # A row of five has no room for a tick box.
        return [
            self._set(key, value, f"✓{label(value)}", "primary")
            if value == current
            else self._set(key, value, label(value))
            for value in SETUP_CHOICES[key]
        ]

    def labelled(self, key: str, message: str | None) -> Row:
        """Telegram puts no text between rows, so the label is a button that leads to this very page."""
        label = TurnPage(self.match, page_of(key)).button(self.words.plain(f"label-{dashed(key)}"))
        return [label, *self.choice(key, message)]

    def switch(self, key: str, label: str, on: object, off: object) -> Button:
        is_on = self.setup.value(key) == on
        return self._set(key, off if is_on else on, ticked(label, is_on))

    def one_of(self, key: str, value: object) -> Button:
        """For choices whose labels need a row each."""
        label = self.words.plain(f"choice-{dashed(key)}-{dashed(value)}")
        return self._set(key, value, chosen(label, self.setup.value(key) == value))

    def house_rule(self, key: str) -> Button:
        return self._set(key, *house.next_choice(self.words, self.setup.options, key))

    def _set(self, key: str, value: object, label: str, style: str | None = None) -> Button:
        return SetOption(self.match, key, str(value)).button(label, style)
