"""Keeping a score pad's message."""

from collections.abc import Iterator

from bot.screens.pad import pad_screen
from bot.screens.screen import Screen
from bot.screens.words import words_in
from bot.services.work import Work
from bot.storage import pads, people
from bot.storage.models.pads import PadRow
from bot.storage.notices import Notice
from bot.telegram.budget import Rank, Want, with_patience
from bot.telegram.kept_message import KeptMessage
from bot.telegram.memory import to_millis
from bot.telegram.visit import Visit


def wants(visit: Visit, notice: Notice) -> Iterator[Want]:
    """Beside a live table a person has only a few prompt calls, so none is spent on what can wait."""
    if not visit.strays.allow(notice.name):
        visit.done_with(notice)
        return
    want = Want(Rank.ASKED, to_millis(notice.due_at), _PadMessage(visit, notice).draw)
    is_prompt = not (notice.details.get("can_wait") and visit.budget.guards_a_table)
    if is_prompt:
        yield want._replace(asker=notice.details.get("asker", 0))
    yield from with_patience(want._replace(rank=Rank.BOARD))


class _PadMessage(KeptMessage):
    owner = PadRow
    is_needed = True

    async def screen(self, work: Work) -> Screen:
        pad = await pads.load(work, self.key)
        assert pad is not None
        language = (
            self.notice.details["language"] if pad.private else await people.language_of(work, pad.chat_id)
        )
        return pad_screen(words_in(language), pad)
