"""Word of what a unit of work has changed, for the apps that are open on this copy and on others."""

import secrets
from typing import NamedTuple, Protocol

from bot.match.table import Table


class Audience(Protocol):
    def table_changed(self, match_id: int, table: Table | None) -> None:
        """With no table, it has to be loaded."""

    def player_forgotten(self, player_id: int) -> None: ...


class Changes(NamedTuple):
    tables: dict[int, Table | None]
    forgotten: set[int]


class Herald:
    """Its own copy's audience is told directly, which spares it a load."""

    def __init__(self, audience: Audience) -> None:
        self._audience, self._copy = audience, secrets.token_hex(4)

    def words_for(self, changes: Changes) -> list[str]:
        return [
            *(f"{self._copy} table {match_id}" for match_id in changes.tables),
            *(f"{self._copy} forgotten {player_id}" for player_id in changes.forgotten),
        ]

    def tell(self, changes: Changes) -> None:
        for match_id, table in changes.tables.items():
            self._audience.table_changed(match_id, table)
        for player_id in changes.forgotten:
            self._audience.player_forgotten(player_id)

    def hear(self, word: str) -> None:
        """What another version may say is passed over."""
        match word.split():
            case [copy, "table", number] if copy != self._copy and number.isdecimal():
                self._audience.table_changed(int(number), None)
            case [copy, "forgotten", number] if copy != self._copy and number.isdecimal():
                self._audience.player_forgotten(int(number))
