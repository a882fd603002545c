"""A table's options in words, and the tick boxes that change them."""

from bot.rules import MustTrump, Options
from bot.screens.screen import Button, Row, chosen, lines, ticked
from bot.screens.table_buttons import SetOption, TurnPage
from bot.screens.words import Html, Words
from bot.views.people import SETUP_CHOICES, Rotation, Setup
from bot.views.table import SetupPage

LANGUAGE_NAMES = {"ru": "Русский", "uk": "Українська", "en": "English"}
UNUSUAL = "❗"
EVERYDAY_RULES = ("forced_bid", "first_lead")
_HOUSE_CHOICES = ("must_trump", "overtrump")
_HOUSE_SWITCHES = ("melds_need_trick", "bait_penalty", "no_trick_penalty", "seven_swap")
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


def differing(options: Options) -> list[str]:
    """The rules by which this table plays otherwise than the defaults."""
    usual = Options()
    keys = (*EVERYDAY_RULES, *_house_keys(options))
    return [key for key in keys if _in_effect(options, key) != getattr(usual, key)]


def rule(words: Words, options: Options, key: str) -> Html:
    """How the table plays one rule, in a sentence."""
    return words(f"rule-{_dashed(key)}-{_dashed(_in_effect(options, key))}")


def house_rules(words: Words, options: Options) -> list[Html]:
    """A sentence for each house rule in which the table differs from the defaults."""
    return [rule(words, options, key) for key in differing(options) if key not in EVERYDAY_RULES]


def page_of(key: str) -> SetupPage:
    if key in _COMPANY_OPTIONS:
        return SetupPage.COMPANY
    return SetupPage.HOUSE if key in _HOUSE_CHOICES + _HOUSE_SWITCHES else SetupPage.OPTIONS


def page_text(words: Words, setup: Setup, page: SetupPage, *, with_language: bool = False) -> str:
    """Says what the buttons have no room to say."""
    if page is SetupPage.HOUSE:
        return lines(*(rule(words, setup.options, key) for key in _HOUSE_CHOICES))
    if page is SetupPage.COMPANY:
        return words("options-company")
    return words("options-language", language=LANGUAGE_NAMES[setup.language]) if with_language else ""


def page_rows(words: Words, setup: Setup, page: SetupPage, match: int, *, with_language: bool) -> list[Row]:
    boxes = _Boxes(words, setup, match)
    if page is SetupPage.HOUSE:
        switches = (key for key in _house_keys(setup.options) if key in _HOUSE_SWITCHES)
        return [
            *([boxes.cycle(key)] for key in _HOUSE_CHOICES),
            *([boxes.switch(key, words.plain(f"house-{_dashed(key)}"), True, False)] for key in switches),
            *([[company_button(words, match)]] if with_language else []),
            [TurnPage(match, SetupPage.OPTIONS).button(words.plain("button-back"))],
        ]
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


def _house_keys(options: Options) -> list[str]:
    return [key for key in _HOUSE_CHOICES + _HOUSE_SWITCHES if key != "seven_swap" or options.mode.has_stock]


def _in_effect(options: Options, key: str) -> object:
    value = getattr(options, key)
    return value if _applies(options, value) else MustTrump.ALWAYS


def _applies(options: Options, value: object) -> bool:
    """A rule about partners changes nothing where there are none."""
    return value is not MustTrump.UNLESS_PARTNER_WINS or options.mode.sides < options.mode.seats


def _clock(words: Words, setup: Setup) -> Html:
    seconds = setup.turn_seconds
    return words("summary-clock", span=words(f"turn-{seconds}")) if seconds else words("summary-no-clock")


def _dashed(value: object) -> str:
    return str(value).lower().replace("_", "-")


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
        label = TurnPage(self.match, page_of(key)).button(self.words.plain(f"label-{_dashed(key)}"))
        return [label, *self.choice(key, message)]

    def switch(self, key: str, label: str, on: object, off: object) -> Button:
        is_on = self.setup.value(key) == on
        return self._set(key, off if is_on else on, ticked(label, is_on))

    def one_of(self, key: str, value: object) -> Button:
        """For choices whose labels need a row each."""
        label = self.words.plain(f"choice-{_dashed(key)}-{_dashed(value)}")
        return self._set(key, value, chosen(label, self.setup.value(key) == value))

    def cycle(self, key: str) -> Button:
        options = self.setup.options
        values = [value for value in SETUP_CHOICES[key] if _applies(options, value)]
        current = _in_effect(options, key)
        label = self.words.plain(f"choice-{_dashed(key)}-{_dashed(current)}")
        return self._set(key, values[(values.index(current) + 1) % len(values)], f"🔄 {label}")

    def _set(self, key: str, value: object, label: str, style: str | None = None) -> Button:
        return SetOption(self.match, key, str(value)).button(label, style)
