"""What stands before every handler: the host's list of chats, the flood limit, and refusals in words."""

from collections.abc import Awaitable, Callable
from typing import Any

from aiogram import BaseMiddleware, types

from bot.screens import answers
from bot.screens.table_buttons import Decide, NewTable
from bot.screens.words import words_in
from bot.telegram.exchange import Exchange
from bot.telegram.flood import FloodLimit, Verdict
from bot.telegram.gate import Gate
from bot.views.refusals import Refusal, Refused

Handler = Callable[[types.TelegramObject, dict[str, Any]], Awaitable[Any]]


class Guard(BaseMiddleware):
    def __init__(self, gate: Gate, flood: FloodLimit) -> None:
        self._gate, self._flood = gate, flood

    async def __call__(self, handler: Handler, event: types.TelegramObject, data: dict[str, Any]) -> None:
        ex: Exchange = data["ex"]
        # A move that counts is never a flood, and a flooder's table must not wait for them.
        is_move = isinstance(event, types.CallbackQuery) and (event.data or "").startswith(
            f"{Decide.prefix}:"
        )
        if not is_move and (verdict := self._count(ex, data["event_update"])) is not Verdict.ALLOW:
            await _warn(ex, verdict)
            return
        if not await self._gate.admits(ex.work, ex.origin):
            await ex.tell((await ex.words()).plain("answer-private-bot", chat=ex.origin.chat), alert=True)
            return
        try:
            await handler(event, data)
        except Refused as refused:
            await _explain(ex, refused)
            if is_move and (verdict := self._count(ex, data["event_update"])) is not Verdict.ALLOW:
                await _warn(ex, verdict)
                # A stale tap asks for a fresh panel, which a flooder does not get.
                await ex.work.rollback()

    def _count(self, ex: Exchange, update: types.Update) -> Verdict:
        sender = ex.origin.account.telegram_id if ex.origin.account else ex.origin.chat
        return self._flood.count(sender, update.update_id, ex.origin.received_at)


async def _warn(ex: Exchange, verdict: Verdict) -> None:
    if verdict is Verdict.WARN:
        await ex.tell((await ex.words()).plain("answer-flood"), alert=True)


async def _explain(ex: Exchange, refused: Refused) -> None:
    words = words_in(refused.panel.language) if refused.panel else await ex.words()
    offer = (NewTable(), words.plain("button-new-table")) if refused.reason is Refusal.NO_TABLE else None
    await ex.tell(answers.refusal(words, refused), button=offer)
