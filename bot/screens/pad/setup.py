"""A pad before its start: who sits where, and by which rules they count."""

from bot.rules import CHOICES, RULES, Options, Subject
from bot.screens import house
from bot.screens.history.parts import score_of
from bot.screens.names import SIDE_MARKS
from bot.screens.pad import parts
from bot.screens.pad.buttons import ChooseDealer, PadAsk, SetPadOption, TurnPadPage
from bot.screens.screen import Button, Row, Screen, lines, paragraphs, rows
from bot.screens.words import Words, escaped
from bot.views.pad import Pad, PadPage

# How cards are bid on and played is the table's own business.
_SUBJECTS = {PadPage.OPTIONS: Subject.DEALING, PadPage.RUNS: Subject.RUNS, PadPage.SCORING: Subject.SCORING}
_TABS = {PadPage.OPTIONS: "tab-house", PadPage.RUNS: "tab-runs", PadPage.SCORING: "tab-scoring"}


def setup_page(words: Words, pad: Pad) -> Screen:
    if pad.ended_at is not None:
        return Screen(words("pad-closed-unused"))
    return _places(words, pad) if pad.page is PadPage.SETUP else _options(words, pad)


def unusual_rules(words: Words, options: Options) -> list[str]:
    keys = (key for key in house.differing(options) if RULES[key].subject in _SUBJECTS.values())
    return [f"{house.UNUSUAL} {house.rule(words, options, key)}" for key in keys]


def _places(words: Words, pad: Pad) -> Screen:
    names, mode = parts.names_of(words, pad), pad.mode

    def place_line(seat: int) -> str:
        place, name = pad.places[seat], escaped(names[seat])
        told = name if place.member else words("pad-guest", name=name) if place.guest else words("lobby-free")
        return f"{seat + 1}. {SIDE_MARKS[mode.side_of(seat)]} {told}"

    how = words("pad-how-private" if pad.private else "pad-how-group", **parts.examples(mode))
    text = paragraphs(
        lines(parts.title(words, pad), words("pad-about"), *unusual_rules(words, pad.options)),
        lines(
            *map(place_line, range(mode.seats)),
            words("pad-opening", score=score_of(pad.opening)) if any(pad.opening) else None,
        ),
        how,
    )
    dealer = words.plain("pad-button-dealer", name=names[pad.first_dealer])
    has_guests = any(place.guest for place in pad.places)
    keyboard = rows(
        *parts.place_rows(words, pad),
        [ChooseDealer(pad.id, mode.left_of(pad.first_dealer)).button(dealer)],
        [
            parts.page_button(words, pad, PadPage.OPTIONS, "button-options"),
            parts.ask_button(words, pad, PadAsk.REMOVE_GUESTS) if has_guests else None,
            parts.ask_button(words, pad, PadAsk.CLOSE),
        ],
        [
            parts.ask_button(words, pad, PadAsk.LEAVE),
            parts.page_button(words, pad, PadPage.SHEET, "button-start", "success"),
        ],
    )
    return Screen(text, keyboard)


def _options(words: Words, pad: Pad) -> Screen:
    options = pad.options
    keys = house.with_refinements(house.rules_about(_SUBJECTS[pad.page], options), options)

    def setting(key: str, value: object, label: str, style: str | None = None) -> Button:
        return SetPadOption(pad.id, key, str(value)).button(label, style)

    def choices(key: str, labels: list[str]) -> Row:
        return [
            setting(key, value, f"✓{label}", "primary")
            if value == getattr(options, key)
            else setting(key, value, label)
            for value, label in zip(CHOICES[key], labels, strict=True)
        ]

    basics = [
        choices("mode", [words.plain(f"mode-short-{mode}") for mode in CHOICES["mode"]]),
        choices("target", list(map(str, CHOICES["target"]))),
    ]
    keyboard = rows(
        [
            TurnPadPage(pad.id, tab).button(house.tab_label(words.plain(key), tab is pad.page))
            for tab, key in _TABS.items()
        ],
        *(basics if pad.page is PadPage.OPTIONS else []),
        *([setting(key, *house.next_choice(words, options, key))] for key in keys),
        [parts.page_button(words, pad, PadPage.SETUP, "button-done", "primary")],
    )
    return Screen(lines(parts.title(words, pad), house.explained(words, options, keys)), keyboard)
