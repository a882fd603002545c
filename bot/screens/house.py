"""The rules on which companies differ, in words. Everything here is read from the rows of `Options`."""

from collections.abc import Iterable

from bot.rules import RULES, Options, Subject
from bot.screens.screen import lines, ticked
from bot.screens.words import Html, Words
from bot.views.table import SetupPage

UNUSUAL = "❗"
EVERYDAY_RULES = ("forced_bid", "first_lead")
"""These stand among a table's main options. Every other rule with a subject is a house rule."""
PAGES = (SetupPage.HOUSE, SetupPage.RUNS, SetupPage.SCORING)
_PAGE_OF_SUBJECT = {
    Subject.DEALING: SetupPage.HOUSE,
    Subject.BIDDING: SetupPage.HOUSE,
    Subject.TRICKS: SetupPage.HOUSE,
    Subject.RUNS: SetupPage.RUNS,
    Subject.SCORING: SetupPage.SCORING,
}


def page_of(key: str) -> SetupPage | None:
    subject = RULES[key].subject if key in RULES and key not in EVERYDAY_RULES else None
    return None if subject is None else _PAGE_OF_SUBJECT[subject]


def rules_on(page: SetupPage, options: Options) -> list[str]:
    """Those that leave this table a choice."""
    return with_refinements((key for key in _main_rules(options) if page_of(key) is page), options)


def with_refinements(keys: Iterable[str], options: Options) -> list[str]:
    return [key for main in keys for key in (main, *_refinements(options, main))]


def rules_about(subject: Subject, options: Options) -> list[str]:
    return [key for key in _main_rules(options) if RULES[key].subject is subject]


def differing(options: Options) -> list[str]:
    """The rules by which this table plays otherwise than the defaults."""
    return [key for key in _main_rules(options) if options.in_effect(key) != RULES[key].default]


def rule(words: Words, options: Options, key: str) -> Html:
    """How the table plays one rule, in a sentence. A refinement's sentence says more, so it stands in."""
    key = next(iter(_refinements(options, key)), key)
    return words(f"rule-{dashed(key)}-{dashed(options.in_effect(key))}")


def house_rules(words: Words, options: Options) -> list[Html]:
    """A sentence for each house rule in which the table differs from the defaults."""
    return [rule(words, options, key) for key in differing(options) if key not in EVERYDAY_RULES]


def explained(words: Words, options: Options, keys: Iterable[str]) -> str:
    """What the buttons that turn through choices have no room to say."""
    return lines(*(rule(words, options, key) for key in keys if not _is_switch(key)))


def next_choice(words: Words, options: Options, key: str) -> tuple[object, str]:
    """The value that a tap on a rule's button sets, and the button's label, which shows the present one."""
    choices, current = options.on_offer(key), options.in_effect(key)
    following = choices[(choices.index(current) + 1) % len(choices)]
    if _is_switch(key):
        label = f"option-{dashed(key)}" if key in EVERYDAY_RULES else f"house-{dashed(key)}"
        return following, ticked(words.plain(label), bool(current))
    return following, f"🔄 {words.plain(f'choice-{dashed(key)}-{dashed(current)}')}"


def tab_label(label: str, is_current: bool) -> str:
    return f"• {label} •" if is_current else label


def dashed(value: object) -> str:
    return str(value).lower().replace("_", "-")


def _main_rules(options: Options) -> list[str]:
    return [key for key in _open_rules(options) if RULES[key].subject and not RULES[key].refines]


def _refinements(options: Options, main: str) -> list[str]:
    return [key for key in _open_rules(options) if RULES[key].refines == main]


def _open_rules(options: Options) -> list[str]:
    return [key for key in RULES if len(options.on_offer(key)) > 1]


def _is_switch(key: str) -> bool:
    return isinstance(RULES[key].default, bool)
