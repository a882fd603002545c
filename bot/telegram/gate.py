"""`DEBERTZ_ALLOWED_CHATS`: a private bot serves the listed groups, and their members in private."""

from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta

from aiogram import methods, types

from bot.services.work import Work
from bot.storage import members, people
from bot.telegram.failures import CallFailed
from bot.telegram.origin import Origin
from bot.telegram.wire import Wire
from bot.views.people import Account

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
        """For a private bot it may end the transaction, so call it before changing anything."""
        allowed, chat = self._allowed, origin.chat
        if allowed is None or chat in allowed or self._admitted.get(chat, work.now) > work.now:
            return True
        # A listed group stays listed when it becomes a supergroup.
        groups = {group for group in allowed if group < 0} | await people.upgraded_ids(work, allowed)
        await work.rollback()
        if origin.private:
            group = await _group_of(work, chat, groups, ask or self._wire.insist)
            if group is not None and origin.account is not None:
                await _remember(work, origin.account, group)
        else:
            group = chat if chat in groups else None
        if group is not None:
            self._admitted[chat] = work.now + _REMEMBER
        return group is not None

    async def vouch_for(self, work: Work, origin: Origin) -> None:
        """Whoever acts in a group that has been admitted is a member. This too ends the transaction."""
        if self._allowed is not None and not origin.private and origin.account is not None:
            await _remember(work, origin.account, origin.chat)

    async def is_member(self, work: Work, user: int, group: int) -> bool:
        """Ends the transaction, since it asks Telegram."""
        await work.rollback()
        try:
            return is_in_chat(await self._wire.insist(methods.GetChatMember(chat_id=group, user_id=user)))
        except CallFailed:
            return False


async def _group_of(work: Work, user: int, groups: set[int], ask: AskTelegram) -> int | None:
    """Telegram may not know a member whom the bot has not seen lately, and then our own note counts."""
    left = set()
    for group in groups:
        try:
            if is_in_chat(await ask(methods.GetChatMember(chat_id=group, user_id=user))):
                return group
            left.add(group)
        except CallFailed:
            continue
    await members.note_left(work, user, left)
    known = await members.last_group(work, user)
    await work.commit()
    return known if known in groups else None


async def _remember(work: Work, account: Account, group: int) -> None:
    # Committed apart, since tables are locked before players everywhere.
    await members.note(work, (await people.ensure_player(work, account)).id, group)
    await work.commit()
