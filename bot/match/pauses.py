"""Play stops, and goes on once those whom it waits for are ready."""

from datetime import datetime

from bot.match import attendance, clocks, game, timing
from bot.match.table import Sitter, Table
from bot.views.refusals import Refusal, Refused
from bot.views.table import Pause


def begin(table: Table, pause: Pause, now: datetime, by: Sitter | None = None) -> None:
    """A break waits only for whoever took it. Any other pause is a gathering, and waits for everyone."""
    if pause in (Pause.SILENCE, Pause.OUTAGE, Pause.UNREACHABLE):
        attendance.forgive_silence(table)
    table.pause, table.paused_at, table.paused_by = pause, now, by.player.id if by else None
    for sitter in table.sitters:
        sitter.ready = pause is Pause.BREAK and sitter is not by
        sitter.bella_card = sitter.chosen_card = sitter.excused_until = None
    game.ask_anew(table, now)


def is_gathering(table: Table) -> bool:
    return table.pause is not None and table.pause.is_gathering and not table.put_away


def ends_at(table: Table, now: datetime) -> datetime:
    """When a break is over, or a gathering is given up."""
    assert table.paused_at is not None
    if table.pause is Pause.BREAK:
        return table.paused_at + timing.BREAK
    return clocks.end_of_wait(table, table.paused_at, timing.GATHERING_LIFE, now)


def get_ready(table: Table, sitter: Sitter, now: datetime) -> None:
    if table.pause is Pause.BREAK and table.paused_by != sitter.player.id:
        raise Refused(Refusal.ON_A_BREAK)
    mark_ready(table, sitter)
    if is_everyone_ready(table):
        go_on(table, now)


def mark_ready(table: Table, sitter: Sitter) -> None:
    sitter.ready = True
    sitter.came_back = sitter.came_back or is_gathering(table)


def is_everyone_ready(table: Table) -> bool:
    return all(sitter.ready for sitter in table.present)


def go_on(table: Table, now: datetime) -> None:
    """Those who were told of a longer break, or have waited a while, get time to notice."""
    excused_until = ends_at(table, now) if table.pause is Pause.BREAK else now + timing.BREAK
    table.pause, table.paused_at, table.paused_by, table.resumed_at = None, None, None, now
    for sitter in table.sitters:
        sitter.ready = sitter.silent = False
        sitter.excused_until = excused_until if sitter.present and now < excused_until else None
    game.ask_anew(table, now)


def suspend(table: Table, now: datetime, by: int | None = None) -> None:
    """The bot cannot write to the table's chat. `by` is the player who shut it out."""
    table.unreachable_since = table.unreachable_since or now
    if by is not None and not table.private and table.sitter(by) is not None:
        table.closed_by = table.closed_by or by


def reopen(table: Table, now: datetime) -> None:
    """The chat may be open again. Whatever waited for its people gets time anew."""
    if table.unreachable_since is None:
        return
    if now > table.unreachable_since + timing.LONG_OUTAGE:
        table.interrupted_at = now
        table.keep_until = table.keep_until and max(table.keep_until, now + timing.LEAST_NOTICE)
    if table.pause is Pause.UNREACHABLE:
        table.pause = Pause.OUTAGE
    if table.put_away or is_gathering(table):
        table.paused_at = now
    table.unreachable_since = table.closed_by = None
    game.ask_anew(table, now)
