"""What stands before every handler: who may ask and how late, the flood limit, and refusals in words."""

from collections.abc import Awaitable, Callable
from datetime import timedelta
from typing import Any

from aiogram import BaseMiddleware, types
from aiogram.dispatcher.event.bases import SkipHandler
from aiogram.filters import CommandObject

from bot.handlers.month_watch import MonthWatch
from bot.screens import answers
from bot.screens.guide.commands import COMMANDS
from bot.screens.table_buttons import Decide, NewTable
from bot.screens.words import words_in
from bot.telegram import reply_chains
from bot.telegram.exchange import Exchange
from bot.telegram.flood import FloodLimit, Verdict
from bot.telegram.gate import Gate
from bot.views.refusals import Refusal, Refused

Handler = Callable[[types.TelegramObject, dict[str, Any]], Awaitable[Any]]

REQUEST_LIFE = timedelta(minutes=5)
"""Long enough for a restart. After it, whoever asked has moved on."""
_ACTING = frozenset(command.name for command in COMMANDS if command.acts)


class Guard(BaseMiddleware):
    def __init__(self, gate: Gate, flood: FloodLimit) -> None:
        self._gate, self._flood, self._months = gate, flood, MonthWatch()

    async def __call__(self, handler: Handler, event: types.TelegramObject, data: dict[str, Any]) -> None:
        ex: Exchange = data["ex"]
        if not ex.origin.can_command:
            raise SkipHandler
        # A move that counts is never a flood, and a flooder's table must not wait for them.
        is_move = isinstance(event, types.CallbackQuery) and (event.data or "").startswith(
            f"{Decide.prefix}:"
        )
        if not is_move and (verdict := self._count(ex, data["event_update"])) is not Verdict.ALLOW:
            await _warn(ex, verdict)
            return
        if not await self._admits(ex, is_move=is_move):
            await _turn_away(ex)
            return
        try:
            if not is_move:
                await self._gate.vouch_for(ex.work, ex.origin)
                ex.origin = await reply_chains.placed_by_channel(ex)
                _require_standing(ex, data.get("command"))
            await handler(event, data)
        except Refused as refused:
            await _explain(ex, refused)
            if is_move and (verdict := self._count(ex, data["event_update"])) is not Verdict.ALLOW:
                await _warn(ex, verdict)
                # A stale tap asks for a fresh panel, which a flooder does not get.
                await ex.work.rollback()
                return
        await self._months.note(ex, is_move=is_move)

    async def _admits(self, ex: Exchange, *, is_move: bool) -> bool:
        # A move takes a seat, which the gate has let its owner take. It must not wait for Telegram again.
        return (is_move and ex.origin.private) or await self._gate.admits(ex.work, ex.origin, ex.ask)

    def _count(self, ex: Exchange, update: types.Update) -> Verdict:
        origin = ex.origin
        sender = origin.account.telegram_id if origin.account else origin.sender_chat or origin.chat
        return self._flood.count(sender, update.update_id, origin.sent_at)


def _require_standing(ex: Exchange, command: CommandObject | None) -> None:
    """What only shows something is answered whoever asked, and however long ago."""
    origin = ex.origin
    acts = command is not None and command.command.lower() in _ACTING
    if (acts or origin.tap_id) and ex.work.now - origin.sent_at > REQUEST_LIFE:
        raise Refused(Refusal.TOO_LATE)
    if acts and origin.is_channel:
        raise Refused(Refusal.AS_CHANNEL)


async def _turn_away(ex: Exchange) -> None:
    words = await ex.words()
    text = words.plain("answer-private-bot", chat=ex.origin.chat)
    if ex.origin.private:
        text += "\n" + words.plain("answer-private-bot-member")
    await ex.tell(text, alert=True, fleeting=False)


async def _warn(ex: Exchange, verdict: Verdict) -> None:
    if verdict is Verdict.WARN:
        await ex.tell((await ex.words()).plain("answer-flood"), alert=True)


async def _explain(ex: Exchange, refused: Refused) -> None:
    words = words_in(refused.panel.language) if refused.panel else await ex.words()
    offer = (NewTable(), words.plain("button-new-table")) if refused.reason is Refusal.NO_TABLE else None
    await ex.tell(answers.refusal(words, refused), button=offer)
