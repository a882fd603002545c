"""A person's own settings, and the options that a chat's next table starts with."""

from bot.rules import Suit, parse_cards
from bot.screens import setup as setup_text
from bot.screens.cards import arranged, cards_label
from bot.screens.guide.buttons import PREFERENCE_CHOICES, GuidePage, Page, SetPreference, ZonesOf, page_button
from bot.screens.screen import Button, Screen, chosen, in_rows_of, lines, rows, ticked
from bot.screens.table_buttons import NO_MATCH, TurnPage
from bot.screens.words import Words
from bot.screens.zones import zone_name
from bot.views.people import Preferences, Setup
from bot.views.table import SetupPage

TURN_SETTINGS = ("hand_follows", "turn_alert")
_SAMPLE_HAND = parse_cards("AS KS QS TS 9S")


def personal(words: Words, preferences: Preferences, *, private: bool) -> Screen:
    text = words(
        "settings",
        language=preferences.language or "auto",
        place=preferences.hand_place,
        sample=cards_label(words, arranged(_SAMPLE_HAND, Suit.HEARTS, preferences.card_order)),
    )
    defaults = words.plain("button-my-defaults" if private else "button-group-defaults")
    keyboard = rows(
        *in_rows_of(2, _choice(words, preferences, "language")),
        _choice(words, preferences, "hand_place"),
        *in_rows_of(2, _choice(words, preferences, "card_order")),
        _switch(words, preferences, "always_declare"),
        _switch(words, preferences, "auto_play"),
        [page_button(words, Page.TURNS)],
        [page_button(words, Page.REPLAYS)],
        [TurnPage(NO_MATCH, SetupPage.OPTIONS).button(defaults)],
        [page_button(words, Page.START) if private else None],
    )
    return Screen(text, keyboard)


def turns(words: Words, preferences: Preferences) -> Screen:
    """The settings that keep someone from missing a turn in a group that talks."""
    no_alert, *alerts = _choice(words, preferences, "turn_alert")
    keyboard = rows(
        _switch(words, preferences, "hand_follows"),
        [no_alert],
        alerts,
        [GuidePage(Page.SETTINGS).button(words.plain("button-back"))],
    )
    follows = "on" if preferences.hand_follows else "off"
    return Screen(words("settings-turns", follows=follows, alert=preferences.turn_alert), keyboard)


def replays(words: Words, preferences: Preferences) -> Screen:
    back = GuidePage(Page.SETTINGS).button(words.plain("button-back"))
    text = words("settings-replays", shares="on" if preferences.shares_replays else "off")
    return Screen(text, [_switch(words, preferences, "shares_replays"), [back]])


def has_defaults_page(page: SetupPage, *, private: bool) -> bool:
    """Partners are a lobby's own business, and a private chat has no company."""
    return page is not SetupPage.PARTNERS and not (private and page is SetupPage.COMPANY)


def chat_defaults(words: Words, setup: Setup, page: SetupPage, *, private: bool, zone: str = "UTC") -> Screen:
    heading = words("settings-my-defaults" if private else "settings-group-defaults")
    keyboard = setup_text.page_rows(words, setup, page, NO_MATCH, with_language=not private)
    if page is SetupPage.OPTIONS and not private:
        keyboard.insert(-1, [ZonesOf().button(words.plain("zone-button", zone=zone_name(words, zone)))])
    return Screen(
        lines(heading, setup_text.page_text(words, setup, page, with_language=not private)), keyboard
    )


def _choice(words: Words, preferences: Preferences, key: str) -> list[Button]:
    current = getattr(preferences, key)
    return [
        SetPreference(key, str(value)).button(chosen(_label(words, key, value), value == current))
        for value in PREFERENCE_CHOICES[key]
    ]


def _switch(words: Words, preferences: Preferences, key: str) -> list[Button]:
    is_on, label = getattr(preferences, key), words.plain(f"setting-{key.replace('_', '-')}")
    return [SetPreference(key, str(not is_on)).button(ticked(label, is_on))]


def _label(words: Words, key: str, value: object) -> str:
    if key == "language":
        return setup_text.LANGUAGE_NAMES[str(value)] if value else words.plain("setting-language-auto")
    return words.plain(f"setting-{key.replace('_', '-')}-{value}")
