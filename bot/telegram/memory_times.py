"""Keeps the times in a chat's memory true when the clock steps back."""

from bot.clock import SLACK
from bot.telegram.memory import Memory

_SLACK = int(SLACK.total_seconds() * 1000)
_OF_THE_CHAT = (
    *("blocked_until", "shares_until", "deletes_share_until"),
    *("trial_until", "strays_until", "rights_checked_at", "contested_at", "menu_retry_at"),
)
_OF_A_MESSAGE = ("sent_at", "behind_since", "dormant_until")
"""Not `served`, which names a request and is never waited for."""


def bring_to(memory: Memory, now: int) -> None:
    """After a step back, no time is taken to have passed since the last round, so the budget still holds."""
    step = memory.as_of - now
    if step <= _SLACK:
        memory.as_of = max(memory.as_of, now)
        return
    memory.as_of = now
    memory.calls = {lane: sorted(at - step for at in log) for lane, log in memory.calls.items()}
    memory.shares = {party: [at - step for at in log] for party, log in memory.shares.items()}
    memory.optional_at = {lane: at - step for lane, at in memory.optional_at.items()}
    memory.favours = [[at - step, player] for at, player in memory.favours]
    _move_back(memory, _OF_THE_CHAT, step)
    for shown in memory.shown.values():
        _move_back(shown, _OF_A_MESSAGE, step)


def _move_back(state: object, names: tuple[str, ...], step: int) -> None:
    for name in names:
        if at := getattr(state, name):
            setattr(state, name, at - step)
