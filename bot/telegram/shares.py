"""How the tables of one group divide its budget: they take turns, and a quiet one is owed its share.

A party is a table, through all of its rematches, or else everyone who sits at none.
"""

from collections.abc import Iterable

from bot.match.table import Table
from bot.telegram.memory import Memory

BYSTANDERS = ""


def party_of(table: Table) -> str:
    return f"{table.thread_id}:{table.number}"


class Shares:
    def __init__(self, memory: Memory, tables: Iterable[Table] = ()) -> None:
        """`tables` are those of one group, with any that have ended and still have messages to close."""
        self._memory = memory
        self._parties: dict[int, str] = {}
        # A live table comes last, so that it is the one that its people are counted with.
        tables = sorted(tables, key=lambda table: table.is_live)
        for table in tables:
            self._parties |= {sitter.player.id: party_of(table) for sitter in table.seated}
        self.tables = max(1, len({party_of(table) for table in tables}))
        self.are_contested = self.tables > 1

    def party_of(self, player_id: int) -> str:
        """Where there is nothing to divide, everyone is of one party."""
        return self._parties.get(player_id, BYSTANDERS) if self.are_contested else BYSTANDERS

    def last_served(self, party: str) -> int:
        return max(self._memory.shares.get(party, ()), default=0)

    def is_owed(self, party: str, ceiling: int) -> bool:
        """Whether its recent calls are fewer than its part of so many."""
        return party != BYSTANDERS and (len(self._memory.shares.get(party, ())) + 1) * self.tables <= ceiling

    def spend(self, party: str, now: int) -> None:
        if self.are_contested:
            self._memory.shares.setdefault(party, []).append(now)
