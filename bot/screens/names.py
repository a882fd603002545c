"""People's names, made safe and short enough for a phone's line."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from bot.rules import Mode
from bot.screens.words import Html, Words, escaped
from bot.views.people import Player
from bot.views.table import Presence, Seating

NAME_LENGTH = 14
COMPUTER = "🤖"
# They differ in shape as well as in colour.
SIDE_MARKS = ("🔵", "🔶", "🟩", "🔺")

_LOOKS_BLANK = "\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0"
_EMOJI_JOINER = "\u200d"
_WORD_JOINER = "\u2060"
_LEFT_TO_RIGHT = "\u200e"
# Telegram makes links of commands, mentions, tags and addresses even in plain text.
_LINK_STARTS = re.compile(r"((?<!\S)[/@#$]|(?<=\w)\.|://)(?=\w)")


@lru_cache(maxsize=1024)
def tidy_name(raw: str) -> str:
    """Plain text, or empty if nothing of the name can be seen."""
    kept = "".join(char for char in " ".join(raw.split()) if _may_stay(char))
    words = [word for word in kept.split() if any(unicodedata.category(char)[0] in "LNPS" for char in word)]
    while len(words) > 1 and len(" ".join(words)) > NAME_LENGTH:
        words.pop()
    name = " ".join(words)
    if len(name) > NAME_LENGTH:
        name = name[: NAME_LENGTH - 1] + "…"
    if any(unicodedata.bidirectional(char) in ("R", "AL") for char in name):
        name = _LEFT_TO_RIGHT + name + _LEFT_TO_RIGHT
    return _LINK_STARTS.sub(rf"\1{_WORD_JOINER}", name)


def player_name(words: Words, player: Player) -> str:
    if player.name is None:
        return words.plain("name-forgotten")
    return tidy_name(player.name) or words.plain("name-blank")


def computer_name(words: Words, seat: int) -> str:
    return f"{COMPUTER} {words.plain('name-computers').split()[seat]}"


def mention(player: Player, name: str) -> Html:
    if player.telegram_id is None:
        return escaped(name)
    return Html(f'<a href="tg://user?id={player.telegram_id}">{escaped(name)}</a>')


class Names:
    """The names at one table, by seat, as plain text. Namesakes get their seat's number."""

    def __init__(self, words: Words, seats: Seating, mode: Mode) -> None:
        self._seats, self._mode = seats, mode
        names = [
            player_name(words, occupant.player) if occupant else computer_name(words, seat)
            for seat, occupant in enumerate(seats)
        ]
        # A numbered name may in turn be the name of someone else.
        while len(set(names)) < len(names):
            names = [
                f"{name} {seat + 1}" if seats[seat] and names.count(name) > 1 else name
                for seat, name in enumerate(names)
            ]
        self._names = [
            f"{COMPUTER} {name}" if occupant and occupant.presence is not Presence.PRESENT else name
            for name, occupant in zip(names, seats, strict=True)
        ]

    def __getitem__(self, seat: int) -> str:
        return self._names[seat]

    def joined(self, seats: Iterable[int]) -> str:
        return ", ".join(self._names[seat] for seat in seats)

    def side(self, side: int) -> str:
        return f"{SIDE_MARKS[side]} {self.joined(self._mode.seats_of(side))}"

    def with_mark(self, seat: int) -> str:
        return f"{SIDE_MARKS[self._mode.side_of(seat)]} {self._names[seat]}"

    def mention(self, seat: int) -> Html:
        occupant = self._seats[seat]
        return mention(occupant.player, self._names[seat]) if occupant else escaped(self._names[seat])

    def mention_side(self, side: int) -> Html:
        return Html(f"{SIDE_MARKS[side]} {', '.join(map(self.mention, self._mode.seats_of(side)))}")


def _may_stay(char: str) -> bool:
    is_control = unicodedata.category(char) in ("Cc", "Cf", "Cs", "Co")
    return char == _EMOJI_JOINER or not (is_control or char in _LOOKS_BLANK)
