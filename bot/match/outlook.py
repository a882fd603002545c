"""What the verdict would be if a table ended now, so that a screen can state the cost first."""

from datetime import datetime

from bot.match.table import Sitter, Table
from bot.match.verdict import Ended, Participant, judge
from bot.views.history import Verdict
from bot.views.table import Ending


def as_ended(table: Table, ending: Ending, now: datetime, by: int | None = None) -> Ended:
    people = tuple(
        Participant(s.player.id, s.seat, s.took_over, None if s.present else s.left_at or now, s.no_show)
        for s in table.sitters
    )
    return Ended(table.id, table.mode, ending, now, people, table.totals, table.winner, table.conceded_by, by)


def losers_if_stopped(table: Table, now: datetime, by: int | None = None) -> list[Sitter]:
    """`by` is the admin whose word alone stops it."""
    rulings = judge(as_ended(table, Ending.STOPPED, now, by)).rulings
    return [sitter for sitter in table.sitters if rulings[sitter.player.id].verdict is Verdict.LOST]
