"""The data of a table's buttons. None names a person: whoever taps is the one that Telegram names."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from bot.rules import Malformed, Move
from bot.screens.button_data import ButtonData
from bot.screens.cards import seatless
from bot.screens.screen import Button
from bot.screens.words import Words
from bot.views.evening import Pairing
from bot.views.people import SETUP_CHOICES
from bot.views.table import Decision, SetupPage, Vote

ANY_SIDE = -1
ANY_COMPUTER = -1
"""In place of a seat, for a latecomer."""
NO_MATCH = 0
"""In place of a match, for the options that a chat's next table starts with."""


class Ask(StrEnum):
    START = "start"
    LEAVE = "leave"
    MY_CARDS = "cards"
    SCORE = "score"
    RANKS = "ranks"
    HINT = "hint"
    TO_PRIVATE = "private"
    TO_GROUP = "group"
    STOP = "stop"
    CONCEDE = "concede"
    PLAY_ON = "go"
    REMATCH = "again"
    SEED = "seed"
    LOOK_BACK = "back"
    EMPTY_SLOT = "slot"
    PAUSE = "pause"
    RESUME = "resume"
    FINISH_LATER = "later"
    PUT_AWAY = "away"
    """Agrees to finish later, and never proposes it."""
    QUEUE = "next"


class AdminAnswer(StrEnum):
    STOP = "stop"
    VOTE = "vote"
    PLAY_ON = "go"


AGREEING = {Vote.STOP: Ask.STOP, Vote.CONCEDE: Ask.CONCEDE, Vote.PUT_AWAY: Ask.PUT_AWAY}


@dataclass(frozen=True)
class TableButton(ButtonData, prefix="t"):
    match: int
    ask: Ask


@dataclass(frozen=True)
class AdminStop(ButtonData, prefix="as"):
    match: int
    answer: AdminAnswer
    at_risk: int = 0
    """One bit for each seat whose loss the question stated."""

    @property
    def stated(self) -> frozenset[int]:
        return frozenset(seat for seat in range(self.at_risk.bit_length()) if self.at_risk >> seat & 1)


@dataclass(frozen=True)
class NewTable(ButtonData, prefix="n"):
    """What `/play` does. In a private chat, `lobby` stops at the options first."""

    lobby: bool = False


@dataclass(frozen=True)
class Join(ButtonData, prefix="j"):
    match: int
    side: int = ANY_SIDE


@dataclass(frozen=True)
class TakeSeat(ButtonData, prefix="s"):
    match: int
    seat: int


@dataclass(frozen=True)
class MakePairs(ButtonData, prefix="ep"):
    match: int
    arrangement: int
    pairing: Pairing


@dataclass(frozen=True)
class SwapSeats(ButtonData, prefix="es"):
    match: int
    arrangement: int
    first: int
    second: int


@dataclass(frozen=True)
class TurnPage(ButtonData, prefix="p"):
    match: int
    page: SetupPage


@dataclass(frozen=True)
class SetOption(ButtonData, prefix="o"):
    """Names the value to have, not a toggle, so that a double tap sets it once."""

    match: int
    key: str
    text: str

    @property
    def value(self) -> object:
        return next((value for value in SETUP_CHOICES.get(self.key, ()) if str(value) == self.text), None)


@dataclass(frozen=True)
class Decide(ButtonData, prefix="m"):
    match: int
    deal: int
    step: int
    move: str
    """In the record's notation, without the seat."""
    bella_answered: bool = False

    @staticmethod
    def of(match: int, decision: Decision) -> "Decide":
        return Decide(match, decision.deal, decision.step, seatless(decision.move), decision.bella_answered)

    @property
    def decision(self) -> Decision | None:
        try:
            return Decision(self.deal, self.step, Move.parse(f"0 {self.move}"), self.bella_answered)
        except Malformed:
            return None


@lru_cache(maxsize=1024)
def ask_button(words: Words, match: int, ask: Ask, style: str | None = None) -> Button:
    return TableButton(match, ask).button(words.plain(f"button-{ask.name.lower().replace('_', '-')}"), style)
