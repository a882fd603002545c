"""A person's own settings, and the options that a chat's next table starts with."""

from bot.rules import Suit, parse_cards
from bot.screens import setup as setup_text
from bot.screens.cards import arranged, cards_label
from bot.screens.guide.buttons import PREFERENCE_CHOICES, Page, SetPreference, page_button
from bot.screens.screen import Button, Screen, chosen, in_rows_of, paragraphs, rows, ticked
from bot.screens.table_buttons import NO_MATCH, TurnPage
from bot.screens.words import Words
from bot.views.people import Preferences, Setup
from bot.views.table import SetupPage

_SAMPLE_HAND = parse_cards("AS KS QS TS 9S")


def personal(words: Words, preferences: Preferences, *, private: bool) -> Screen:
    def choice(key: str) -> list[Button]:
        current = getattr(preferences, key)
        return [
            SetPreference(key, str(value)).button(chosen(_label(words, key, value), value == current))
            for value in PREFERENCE_CHOICES[key]
        ]

    def switch(key: str, label_key: str) -> list[Button]:
        is_on = getattr(preferences, key)
        return [SetPreference(key, str(not is_on)).button(ticked(words.plain(label_key), is_on))]

    text = words(
        "settings",
        language=preferences.language or "auto",
        place=preferences.hand_place,
        sample=cards_label(words, arranged(_SAMPLE_HAND, Suit.HEARTS, preferences.card_order)),
    )
    defaults = words.plain("button-my-defaults" if private else "button-group-defaults")
    keyboard = rows(
        *in_rows_of(2, choice("language")),
        choice("hand_place"),
        choice("card_order"),
        switch("always_declare", "setting-always-declare"),
        switch("auto_play", "setting-auto-play"),
        [TurnPage(NO_MATCH, SetupPage.OPTIONS).button(defaults)],
        [page_button(words, Page.START) if private else None],
    )
    return Screen(text, keyboard)


def chat_defaults(words: Words, setup: Setup, page: SetupPage, *, private: bool) -> Screen:
    heading = words("settings-my-defaults" if private else "settings-group-defaults")
    return Screen(
        paragraphs(heading, setup_text.page_text(words, setup, page)),
        setup_text.page_rows(words, setup, page, NO_MATCH, with_language=not private),
    )


def _label(words: Words, key: str, value: object) -> str:
    if key == "language":
        return setup_text.LANGUAGE_NAMES[str(value)] if value else words.plain("setting-language-auto")
    return words.plain(f"setting-{key.replace('_', '-')}-{value}")
