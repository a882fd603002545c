"""The buttons of a group's months, and their names."""

from dataclasses import dataclass

from bot.screens.button_data import ButtonData
from bot.screens.history.buttons import TopPage, pack_scope, unpack_scope
from bot.screens.screen import Button
from bot.screens.words import Words
from bot.views.season import ALL_TIME, THIS_MONTH, TopChoice


@dataclass(frozen=True)
class TopMonth(ButtonData, prefix="htm"):
    month: int = ALL_TIME
    scope: str = ""
    """Empty for the month's main table."""
    pairs: bool = False
    page: int = 0


@dataclass(frozen=True)
class RollPage(ButtonData, prefix="htr"):
    page: int = 0


def button_for(choice: TopChoice) -> TopMonth:
    scope = pack_scope(choice.scope._replace(recent=False)) if choice.scope else ""
    return TopMonth(choice.month, scope, choice.pairs, choice.page)


def choice_of(button: TopPage | TopMonth) -> TopChoice:
    scope = unpack_scope(button.scope)
    if isinstance(button, TopMonth):
        return TopChoice(button.month, scope, button.pairs, button.page)
    return TopChoice(THIS_MONTH if scope and scope.recent else ALL_TIME, scope, button.pairs, button.page)


def roll_button(words: Words) -> Button:
    return RollPage().button(words.plain("season-button-roll"))


def month_name(words: Words, month: int) -> str:
    year, number = divmod(month, 100)
    return f"{words.plain('season-months').split()[number - 1]} {year}"
