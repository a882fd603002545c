"""`DEBERTZ_ALLOWED_CHATS`: a private bot serves the listed groups, and their members in private."""

from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta

from aiogram import methods, types

from bot.services.work import Work
from bot.storage import people
from bot.telegram.failures import CallFailed
from bot.telegram.origin import Origin
from bot.telegram.wire import Wire

_REMEMBER = timedelta(minutes=10)

AskTelegram = Callable[[methods.GetChatMember], Awaitable[types.ResultChatMemberUnion]]


def is_in_chat(member: types.ChatMemberUnion) -> bool:
    if isinstance(member, types.ChatMemberRestricted):
        return member.is_member
    return not isinstance(member, types.ChatMemberLeft | types.ChatMemberBanned)


class Gate:
    def __init__(self, allowed: frozenset[int] | None, wire: Wire) -> None:
        self._allowed, self._wire = allowed, wire
        self._admitted: dict[int, datetime] = {}

    async def admits(self, work: Work, origin: Origin, ask: AskTelegram | None = None) -> bool:
        allowed, chat = self._allowed, origin.chat
        if allowed is None or chat in allowed or self._admitted.get(chat, work.now) > work.now:
            return True
        # A listed group stays listed when it becomes a supergroup.
        groups = {group for group in allowed if group < 0} | await people.upgraded_ids(work, allowed)
        await work.rollback()
        admitted = (
            await _is_member(chat, groups, ask or self._wire.insist) if origin.private else chat in groups
        )
        if admitted:
            self._admitted[chat] = work.now + _REMEMBER
        return admitted

    async def is_member(self, work: Work, user: int, group: int) -> bool:
        """Ends the transaction, since it asks Telegram."""
        await work.rollback()
        return await _is_member(user, {group}, self._wire.insist)


async def _is_member(user: int, groups: set[int], ask: AskTelegram) -> bool:
    for group in groups:
        try:
            if is_in_chat(await ask(methods.GetChatMember(chat_id=group, user_id=user))):
                return True
        except CallFailed:
            continue
    return False
