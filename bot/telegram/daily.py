"""Keeping a group's one message with the standings of the day. It is posted only when someone asks."""

from collections.abc import Iterator

from bot.screens.daily.standings import standings
from bot.screens.screen import Screen
from bot.screens.words import words_in
from bot.services.daily import results
from bot.services.work import Work
from bot.storage import dailies, people
from bot.storage.models.daily import DailyRow
from bot.storage.notices import Notice
from bot.telegram.budget import Rank, Want, with_patience
from bot.telegram.kept_message import KeptMessage
from bot.telegram.memory import to_millis
from bot.telegram.visit import Visit


def wants(visit: Visit, notice: Notice) -> Iterator[Want]:
    want = Want(Rank.ASKED, to_millis(notice.due_at), _Standings(visit, notice).draw)
    if not visit.strays.allow(notice.name):
        visit.done_with(notice)
    elif notice.details["anew"]:
        yield want
    else:
        yield from with_patience(want._replace(rank=Rank.CLOSING))


class _Standings(KeptMessage):
    owner = DailyRow

    async def screen(self, work: Work) -> Screen:
        daily = (await dailies.by_id(work, [self.key]))[self.key]
        words = words_in(await people.language_of(work, self.visit.lease.chat_id))
        return standings(words, await results.standings(work, daily))
