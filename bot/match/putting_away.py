"""A match that is kept for another day: putting it away, calling it back, and what staying away costs."""

from datetime import datetime

from bot.match import attendance, game, outlook, pauses, seats, timing
from bot.match.table import Sitter, Table
from bot.views.refusals import Refusal, Refused
from bot.views.table import Ending, Pause, Presence


def put_away(table: Table, reason: Pause, now: datetime) -> None:
    pauses.begin(table, reason, now)
    table.put_away, table.keep_until = True, table.keep_until or now + timing.KEPT_FOR
    table.stop_asked_at = table.stop_asked_by = None
    for sitter in table.sitters:
        sitter.ready = False
        sitter.vote = sitter.voted_at = sitter.trigger = sitter.panel_wanted_at = None


def make_way(table: Table, now: datetime) -> None:
    """For another table. A match that anyone is still in is kept."""
    if table.deal is not None and table.present:
        put_away(table, table.pause or Pause.BREAK, now)
    else:
        game.end(table, Ending.ABANDONED if table.deal else Ending.CANCELLED, now)


def resume(table: Table, sitter: Sitter, now: datetime) -> None:
    """The person is ready to play on. That calls back a match that is put away, whose place must be free."""
    if table.pause is None:
        raise Refused(Refusal.NOT_PAUSED)
    if table.put_away:
        table.put_away = False
        table.board_wanted_at, table.board_wanted_by = now, sitter.player.id
        pauses.begin(table, Pause.CALLED, now, sitter)
    seats.welcome_back(table, sitter, now)
    pauses.get_ready(table, sitter, now)


def forget_calls(table: Table) -> None:
    """Only a person's move shows that play has gone on. A call alone wins no time."""
    table.keep_until = None
    for sitter in table.sitters:
        sitter.came_back, sitter.called_at = False, None


def owing(table: Table, now: datetime) -> list[Sitter]:
    """Those who lose by staying away: another has come back, and they are told so in good time."""
    if table.keep_until is None or not any(sitter.came_back for sitter in table.present):
        return []
    is_in_time = now <= table.keep_until - timing.LEAST_NOTICE
    absent = (sitter for sitter in table.present if not sitter.came_back and sitter.heard_at is not None)
    return [sitter for sitter in absent if sitter.called_at is not None or is_in_time]


def show_call(table: Table, now: datetime, player_ids: list[int]) -> None:
    """How any front end says that these players have been told what staying away costs."""
    for sitter in owing(table, now):
        if sitter.player.id in player_ids:
            sitter.called_at = sitter.called_at or now


def lapses_at(table: Table, now: datetime) -> datetime:
    """Never while the bot is down, nor just after a long outage has taken people's last chance."""
    assert table.keep_until is not None
    after_outage = table.back_since + timing.LAST_CHANCE if table.back_since else table.keep_until
    return max(table.keep_until, after_outage, (table.up_since or now) + timing.GRACE_AFTER_DOWNTIME)


def lapse(table: Table, now: datetime) -> None:
    for sitter in table.present:
        attendance.note_absence(sitter)
    if table.unreachable_since is not None:
        game.end(table, Ending.UNREACHABLE, now, table.closed_by)
        return
    if all(sitter.came_back for sitter in table.present):
        # Or a tap at an hour when nobody else is up would be enough to dodge a loss.
        if outlook.as_ended(table, Ending.LAPSED, now).rated:
            table.winner = game.leader(table, range(table.mode.sides))
    else:
        for sitter in owing(table, now):
            sitter.presence = Presence.AWAY
    game.end(table, Ending.LAPSED, now)
