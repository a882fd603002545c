"""People and chats."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from bot.rules import CHOICES, Malformed, Options

LANGUAGES = ("ru", "uk", "en")
TURN_SECONDS = (30, 60, 300, 0)
"""The turn clocks on offer. 0 is no clock."""
LEVELS = ("easy", "normal", "strong")

# Telegram has no interface in some of these, and the game is known there by its Russian words.
_READS_RUSSIAN = ("be", "kk", "ky", "uz", "tg", "hy", "az")


def language_for(client_code: str | None) -> str:
    """The language to try first with someone whose Telegram app reports this code."""
    code = (client_code or "ru").lower().partition("-")[0]
    return code if code in LANGUAGES else "ru" if code in _READS_RUSSIAN else "en"


class Account(NamedTuple):
    """Someone as Telegram names them in an update."""

    telegram_id: int
    name: str
    language_code: str | None = None


class HandPlace(StrEnum):
    GROUP = "group"
    PRIVATE = "private"


class TurnAlert(StrEnum):
    """Where a person is notified of each of their turns at a group's table."""

    OFF = "off"
    GROUP = "group"
    PRIVATE = "private"


class CardOrder(StrEnum):
    HIGH_FIRST = "high"
    LOW_FIRST = "low"
    RUNS = "runs"
    """Ace down to seven, in the order that runs are made of."""


class Rotation(StrEnum):
    """Who makes room for the queue at a rematch."""

    TURNS = "turns"
    LOSERS = "losers"
    SAME = "same"
    """Nobody."""


class Preferences(NamedTuple):
    language: str | None = None
    """None follows the chat."""
    hand_place: HandPlace = HandPlace.GROUP
    always_declare: bool = False
    card_order: CardOrder = CardOrder.HIGH_FIRST
    auto_play: bool = False
    hand_follows: bool = True
    """The hand moves down the chat as people talk, rather than staying where it is."""
    turn_alert: TurnAlert = TurnAlert.OFF
    four_colours: bool = False
    tap_twice: bool = False
    """This and the pack's colours are for the app."""
    shares_replays: bool = True
    """The group may replay the finished matches in which they sat."""


class Player(NamedTuple):
    """Someone as we keep them. Both the name and the Telegram id are None once they are forgotten."""

    id: int
    telegram_id: int | None
    name: str | None
    preferences: Preferences = Preferences()

    def language_at(self, setup: "Setup") -> str:
        """Their own choice, or else the table's."""
        return self.preferences.language or setup.language


@dataclass(frozen=True, slots=True)
class Setup:
    """All that a lobby lets people choose, and that a chat remembers."""

    options: Options
    turn_seconds: int
    level: str
    language: str
    rotation: Rotation = Rotation.TURNS
    latecomers: bool = True
    """Someone may take a computer's seat in mid-match."""

    def value(self, key: str) -> object:
        return getattr(self if key in _TABLE_CHOICES else self.options, key)

    def changed(self, key: str, value: object) -> "Setup":
        """Raises `Malformed` for a key or a value that is not on offer."""
        if key not in _TABLE_CHOICES:
            return replace(self, options=self.options.changed(key, value))
        choices = _TABLE_CHOICES[key]
        if value not in choices:
            raise Malformed(f"{key} cannot be {value!r}")
        return replace(self, **{key: choices[choices.index(value)]})  # type: ignore[arg-type]


_TABLE_CHOICES: dict[str, tuple[object, ...]] = {
    "turn_seconds": TURN_SECONDS,
    "level": LEVELS,
    "language": LANGUAGES,
    "rotation": tuple(Rotation),
    "latecomers": (True, False),
}
SETUP_CHOICES: dict[str, tuple[object, ...]] = {**CHOICES, **_TABLE_CHOICES}


class Chat(NamedTuple):
    id: int
    private: bool
    setup: Setup
    """What its next table starts with. The language is the chat's own."""
    defaults_locked: bool = False
