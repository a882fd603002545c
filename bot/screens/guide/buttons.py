"""The data of the guide's buttons."""

from dataclasses import dataclass
from enum import StrEnum

from bot.screens.button_data import ButtonData
from bot.screens.screen import Button
from bot.screens.words import Words
from bot.views.people import LANGUAGES, CardOrder, HandPlace, TurnAlert

PREFERENCE_CHOICES: dict[str, tuple[object, ...]] = {
    "language": (None, *LANGUAGES),
    "hand_place": tuple(HandPlace),
    "card_order": tuple(CardOrder),
    "always_declare": (False, True),
    "auto_play": (False, True),
    "hand_follows": (False, True),
    "turn_alert": tuple(TurnAlert),
    "shares_replays": (False, True),
}


class Page(StrEnum):
    START = "start"
    HELP = "help"
    SETTINGS = "settings"
    TURNS = "turns"
    REPLAYS = "replays"


class ZoneList(StrEnum):
    USUAL = "usual"
    HOURS = "hours"
    REGIONS = "regions"
    CITIES = "cities"


class Topic(StrEnum):
    """The pages of the rules, in reading order."""

    TABLE = "table"
    CARDS = "cards"
    BIDDING = "bidding"
    TRICKS = "tricks"
    RUNS = "runs"
    SCORING = "scoring"


@dataclass(frozen=True)
class GuidePage(ButtonData, prefix="g"):
    page: Page


@dataclass(frozen=True)
class RulesPage(ButtonData, prefix="gr"):
    topic: Topic = Topic.TABLE


@dataclass(frozen=True)
class SetPreference(ButtonData, prefix="gp"):
    """Names the value to have, not a toggle, so that a double tap sets it once."""

    key: str
    text: str

    @property
    def change(self) -> dict[str, object]:
        """Empty for a key or a value that is not on offer."""
        offered = {str(value): value for value in PREFERENCE_CHOICES.get(self.key, ())}
        return {self.key: offered[self.text]} if self.text in offered else {}


@dataclass(frozen=True)
class ZonesOf(ButtonData, prefix="gl"):
    which: ZoneList = ZoneList.USUAL
    region: str = ""
    page: int = 0


@dataclass(frozen=True)
class ChooseZone(ButtonData, prefix="gz"):
    zone: str
    sure: bool = False


def page_button(words: Words, page: Page) -> Button:
    return GuidePage(page).button(words.plain(f"button-page-{page}"))


def rules_button(words: Words) -> Button:
    return RulesPage().button(words.plain("button-rules"))
