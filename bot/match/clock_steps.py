"""When the wall clock steps back, a table's moments step with it, so that it neither freezes nor blames."""

from datetime import datetime

from bot.match import game, timing
from bot.match.table import Table

_Fields = dict[str, tuple[str, ...]]
_PAST: _Fields = {
    "table": (
        *("created_at", "started_at", "asked_at", "unreachable_since", "interrupted_at"),
        *("stop_asked_at", "paused_at", "resumed_at"),
    ),
    "sitter": (
        *("left_at", "voted_at", "seen_at", "changed_at", "warned_at", "heard_at", "called_at"),
        "phrase_at",
    ),
}
_COMING: _Fields = {"table": ("keep_until",), "sitter": ("excused_until",)}


def follow_step_back(table: Table, now: datetime) -> None:
    past = _moments(table, _PAST)
    step = max(moment for _, _, moment in past) - now
    if step <= timing.CLOCK_SKEW:
        return
    for holder, name, moment in past + _moments(table, _COMING):
        setattr(holder, name, moment - step)
    table.board_wanted_at = None
    table.waiters = [w._replace(held_at=w.held_at and min(w.held_at, now)) for w in table.waiters]
    for sitter in table.sitters:
        sitter.trigger = sitter.panel_wanted_at = sitter.app_until = None
    game.ask_anew(table, now)


def _moments(table: Table, names: _Fields) -> list[tuple[object, str, datetime]]:
    holders = [(table, "table"), *((sitter, "sitter") for sitter in table.sitters)]
    fields = ((holder, name) for holder, kind in holders for name in names[kind])
    return [(holder, name, moment) for holder, name in fields if (moment := getattr(holder, name))]
