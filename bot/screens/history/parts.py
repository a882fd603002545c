"""What several of the history's screens share."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime

from bot.rules import Mode
from bot.screens.button_data import ButtonData
from bot.screens.names import COMPUTER, player_name
from bot.screens.screen import Button, Screen, chosen
from bot.screens.table_buttons import NewTable
from bot.screens.words import Html, Words
from bot.screens.words import signed as signed
from bot.views.history import AT_THE_BOTS_TABLE, Company, Entry, Scope
from bot.views.people import Player


class Roster:
    """Plain names for the people on one screen. Namesakes are numbered, so that they stay two."""

    def __init__(self, words: Words, players: Iterable[Player | None]) -> None:
        seen: Counter[str] = Counter()
        self._names = {}
        self._computer = f"{COMPUTER} {words.plain('history-computer')}"
        for key, name in sorted({(p.id, player_name(words, p)) for p in players if p is not None}):
            seen[name] += 1
            self._names[key] = name if seen[name] == 1 else f"{name} ({seen[name]})"

    def joined(self, players: Iterable[Player | None]) -> str:
        return ", ".join(self._computer if player is None else self._names[player.id] for player in players)

    def seats(self, seats: Iterable[Sequence[Player | None]]) -> str:
        return ", ".join(" → ".join(self.joined([player]) for player in in_turn) for in_turn in seats)


def cause_of(entry: Entry) -> str | None:
    """The end of the key that explains its verdict."""
    return "latecomer" if entry.is_latecomer else entry.cause or entry.remark


def score_of(totals: Iterable[int]) -> str:
    return ":".join(str(total).replace("-", "−") for total in totals)


def local_date(moment: datetime, *, with_time: bool = False) -> Html:
    """The app shows it in the reader's time zone. One that cannot shows UTC."""
    style, fallback = ("dt", f"{moment:%d.%m.%y %H:%M} UTC") if with_time else ("d", f"{moment:%d.%m.%y}")
    return Html(f'<tg-time unix="{int(moment.timestamp())}" format="{style}">{fallback}</tg-time>')


def percent(part: int, whole: int) -> int:
    return round(100 * part / whole) if whole else 0


def no_matches(words: Words, play_command: str) -> Screen:
    start = NewTable().button(words.plain("button-new-table"), "primary")
    return Screen(words("history-none", command=play_command), [[start]])


def mode_name(words: Words, mode: Mode | None) -> str:
    return words.plain(f"mode-{mode}" if mode else "history-all-modes")


def mode_buttons(
    words: Words, current: Mode | None, to: Callable[[Mode | None], ButtonData]
) -> list[list[Button]]:
    buttons = [
        to(mode).button(chosen(words.plain(f"mode-short-{mode}" if mode else "history-all"), mode is current))
        for mode in (None, *Mode)
    ]
    return [buttons[:2], buttons[2:]]


def scope_line(words: Words, scope: Scope, recent_key: str) -> str:
    span = words.plain(recent_key if scope.recent else "history-all-time")
    return f"{span} · {words.plain(f'history-{scope.company}').lower()} · {mode_name(words, scope.mode)}"


def scope_buttons(
    words: Words, scope: Scope, recent_key: str, to: Callable[[Scope], ButtonData], *, has_pads: bool = False
) -> list[list[Button]]:
    def button(key: str, other: Scope) -> Button:
        return to(other).button(chosen(words.plain(key), other == scope))

    return [
        [
            button("history-all-time", scope._replace(recent=False)),
            button(recent_key, scope._replace(recent=True)),
        ],
        [button(f"history-{company}", scope._replace(company=company)) for company in AT_THE_BOTS_TABLE],
        *([[button("history-cards", scope._replace(company=Company.CARDS))]] if has_pads else []),
        *mode_buttons(words, scope.mode, lambda mode: to(scope._replace(mode=mode))),
    ]
