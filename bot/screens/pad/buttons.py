"""The data of a pad's buttons."""

from dataclasses import dataclass
from enum import StrEnum

from bot.rules import CHOICES
from bot.screens.button_data import ButtonData
from bot.views.pad import PadPage, Step


class PadAsk(StrEnum):
    LEAVE = "leave"
    REMOVE_GUESTS = "no_guests"
    CLOSE = "close"
    REOPEN = "reopen"
    AGAIN = "again"


@dataclass(frozen=True)
class PadButton(ButtonData, prefix="k"):
    pad: int
    ask: PadAsk


@dataclass(frozen=True)
class TurnPadPage(ButtonData, prefix="kp"):
    pad: int
    page: PadPage


@dataclass(frozen=True)
class TakePlace(ButtonData, prefix="ks"):
    pad: int
    seat: int


@dataclass(frozen=True)
class ChooseDealer(ButtonData, prefix="kd"):
    pad: int
    seat: int


@dataclass(frozen=True)
class SetPadOption(ButtonData, prefix="ko"):
    pad: int
    key: str
    text: str

    @property
    def value(self) -> object:
        return next((value for value in CHOICES.get(self.key, ()) if str(value) == self.text), None)


@dataclass(frozen=True)
class EnterStep(ButtonData, prefix="ke"):
    pad: int
    number: int
    step: Step
    subject: int = 0
    value: int = 0


@dataclass(frozen=True)
class UndoDeal(ButtonData, prefix="ku"):
    pad: int
    writings_seen: int
