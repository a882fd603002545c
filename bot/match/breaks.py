"""What a person's wish to stop for a while comes to."""

from datetime import datetime

from bot.match import game, pauses, putting_away, seats, timing, votes
from bot.match.table import Sitter, Table
from bot.views.refusals import Refusal, Refused
from bot.views.table import Pause, Vote


def breaks_left(sitter: Sitter) -> int:
    return timing.BREAKS_EACH - sitter.breaks_taken


def take(table: Table, sitter: Sitter, now: datetime) -> None:
    """Someone who plays alone, or has no break left, asks to finish later instead."""
    _require_play(table)
    if table.pause is not None:
        raise Refused(Refusal.ALREADY_PAUSED)
    seats.welcome_back(table, sitter, now)
    if table.present == [sitter] or not breaks_left(sitter):
        finish_later(table, sitter, now)
    else:
        sitter.breaks_taken += 1
        pauses.begin(table, Pause.BREAK, now, sitter)


def finish_later(table: Table, sitter: Sitter, now: datetime) -> None:
    """A gathering cannot succeed without them, so there one word is enough."""
    _require_play(table)
    if pauses.is_gathering(table) and sitter.present:
        putting_away.put_away(table, Pause.CALLED, now)
    else:
        seats.welcome_back(table, sitter, now)
        votes.propose(table, sitter, Vote.PUT_AWAY, now)


def _require_play(table: Table) -> None:
    game.require_started(table)
    if table.unreachable_since is not None:
        raise Refused(Refusal.PAUSED)
