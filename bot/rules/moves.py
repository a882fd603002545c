"""A move and its notation, such as `0 trump H` or `2 KH bella`."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from bot.rules.cards import Card, Suit
from bot.rules.errors import Malformed, quoted


class Action(StrEnum):
    PASS = "pass"
    TRUMP = "trump"
    SWAP = "swap"
    KEEP = "keep"
    DECLARE = "declare"
    WITHHOLD = "withhold"
    PLAY = "play"


class Move(NamedTuple):
    seat: int
    action: Action
    card: Card | None = None
    suit: Suit | None = None
    bella: bool = False

    @staticmethod
    def play(seat: int, card: Card, bella: bool = False) -> "Move":
        return Move(seat, Action.PLAY, card, None, bella)

    @staticmethod
    def trump(seat: int, suit: Suit) -> "Move":
        return Move(seat, Action.TRUMP, None, suit)

    @staticmethod
    def parse(text: str) -> "Move":
        """The inverse of `str`. Case and spacing do not matter."""
        return _parse(text)

    def __str__(self) -> str:
        if self.card is not None:
            return f"{self.seat} {self.card!r}{' bella' if self.bella else ''}"
        if self.suit is not None:
            return f"{self.seat} trump {self.suit.letter}"
        return f"{self.seat} {self.action}"


@lru_cache(maxsize=512)
def _parse(text: str) -> Move:
    match text.lower().split():
        case ["0" | "1" | "2" | "3" as seat, *words]:
            match words:
                case ["pass" | "swap" | "keep" | "declare" | "withhold" as word]:
                    return Move(int(seat), Action(word))
                case ["trump", suit]:
                    return Move.trump(int(seat), Suit.parse(suit))
                case [card] | [card, "bella"] if len(card) <= 3:
                    return Move.play(int(seat), Card.parse(card), bella=len(words) == 2)
    raise Malformed(f"{quoted(text)} is not a move: expected one like '0 pass', '1 trump H' or '2 KH'")
