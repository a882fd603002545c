"""The buttons of the deals of the day. `daily` is a day's id."""

from dataclasses import dataclass

from bot.screens.button_data import ButtonData


@dataclass
class PlayToday(ButtonData, prefix="dt"):
    """It names no day, so that it is still true on an old message."""


@dataclass
class PlayDay(ButtonData, prefix="dp"):
    daily: int


@dataclass
class OpenWeek(ButtonData, prefix="dw"):
    daily: int


@dataclass
class OpenResults(ButtonData, prefix="dr"):
    daily: int


@dataclass
class OpenDealResults(ButtonData, prefix="dd"):
    daily: int
    number: int


@dataclass
class ReplayEntry(ButtonData, prefix="de"):
    daily: int
    number: int
    match: int
    step: int = 0
