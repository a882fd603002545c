"""One message that notices keep up to date: edited in place, or posted anew with the old copy removed."""

from abc import ABC, abstractmethod
from dataclasses import replace
from datetime import timedelta
from typing import ClassVar

from bot.screens.screen import Screen
from bot.services.work import Work
from bot.storage import posted
from bot.storage.notices import Notice, NoticeKind
from bot.storage.posted import Posted
from bot.telegram.failures import CallFailed, Failure
from bot.telegram.replies import Reply
from bot.telegram.visit import Visit

_REMOVAL_LIFE = timedelta(hours=1)


class KeptMessage(ABC):
    """A notice's details hold the owner's id under the name of its kind, and whether to post `anew`."""

    owner: ClassVar[posted.Owner]
    is_needed: ClassVar[bool] = False
    """People are using it, so it comes back if it is lost, and does so without a sound."""

    def __init__(self, visit: Visit, notice: Notice) -> None:
        self.visit, self.notice = visit, notice

    @property
    def key(self) -> int:
        return int(self.notice.details[self.notice.kind])

    @abstractmethod
    async def screen(self, work: Work) -> Screen: ...

    async def draw(self) -> bool:
        """One call serves every notice about the message. Returns whether a call was made."""
        visit, kind = self.visit, self.notice.kind
        served = [one for one in visit.notices if one.kind is kind and one.details[kind] == self.key]
        has_called = True
        with visit.dropping_if_faulty(self.notice):
            async with visit.workshop.autocommit() as work:
                old, screen = await posted.load(work, self.owner, self.key), await self.screen(work)
            if old.posted_in != visit.lease.telegram_id:
                old = old._replace(message_id=None)
            asks = [one for one in served if one.details["anew"] and not _is_met(one, old)]
            if asks or (old.message_id is None and self.is_needed):
                await self._post((asks or served)[-1], screen, old)
            elif old.message_id is None:
                has_called = False
            elif not await self._edit(screen, old, old.message_id) and self.is_needed:
                return True
            for one in served:
                visit.done_with(one)
        return has_called

    async def _post(self, ask: Notice, screen: Screen, old: Posted) -> None:
        visit = self.visit
        place = visit.place(ask.thread_id)
        with visit.strays.counting(self.notice.name):
            is_silent = self.is_needed and old.posted_at is not None
            message_id = await visit.wire.post(place, screen, silent=is_silent)
        visit.note_sent(place, screen)
        if old.message_id is not None:
            removal, expires_at = Reply(message_id=old.message_id).to_json(), visit.now + _REMOVAL_LIFE
            visit.added.append(replace(ask, kind=NoticeKind.REPLY, details=removal, expires_at=expires_at))
        await self._remember(Posted(ask.thread_id, message_id, place.chat, ask.due_at))

    async def _edit(self, screen: Screen, old: Posted, message_id: int) -> bool:
        """Returns whether the message is still there."""
        try:
            await self.visit.wire.edit(self.visit.place(old.thread_id), message_id, screen)
        except CallFailed as error:
            if error.failure is Failure.MESSAGE_GONE:
                await self._remember(old._replace(message_id=None))
                return False
            if error.failure is not Failure.UNCHANGED:
                raise
        return True

    async def _remember(self, message: Posted) -> None:
        async with self.visit.workshop.autocommit() as work:
            await posted.save(work, self.owner, self.key, message)


def _is_met(ask: Notice, old: Posted) -> bool:
    """It is still here if the round that posted for it never ended."""
    return (
        old.message_id is not None
        and old.posted_at is not None
        and ask.due_at <= old.posted_at <= ask.expires_at
    )
