"""Keeping a group's one message with the standings of the day."""

from collections.abc import Iterator

from bot.storage.notices import Notice
from bot.telegram.budget import Want
from bot.telegram.visit import Visit


def wants(visit: Visit, notice: Notice) -> Iterator[Want]:
    visit.done_with(notice)
    yield from ()
