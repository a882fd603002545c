"""A tap is the only way to learn a stray's id, so delivery is told which of a table's messages was tapped."""

from datetime import datetime, timedelta

from bot.match.timing import NOTICE_LIFE
from bot.screens.table_buttons import NO_MATCH, Ask, Decide, Join, SetOption, TableButton, TakeSeat, TurnPage
from bot.services.work import Work
from bot.storage import notices
from bot.telegram.lines import RawUpdate
from bot.telegram.origin import Origin

_SLOW_ROUND = timedelta(seconds=1)
_AWAY_FROM_THE_TABLE = (Ask.REMATCH, Ask.SEED, Ask.LOOK_BACK, Ask.RESUME)


def old_lease(work: Work) -> datetime:
    """A lease that ends by then is that of a round which has lasted a while."""
    return work.now + work.timing.lease - _SLOW_ROUND


async def note(work: Work, origin: Origin, body: RawUpdate) -> None:
    match body:
        case {"callback_query": {"data": str(data), "message": {"reply_markup": dict(markup)} as message}}:
            # An app can send any data for any message, and that must not get the message removed.
            rows = markup.get("inline_keyboard", ())
            is_its_own = any(button.get("callback_data") == data for row in rows for button in row)
            if origin.account is not None and is_its_own and _is_of_a_live_table(data):
                ephemeral_id = message.get("ephemeral_message_id")
                message_id = message["message_id"] if ephemeral_id is None else ephemeral_id
                tapper = origin.account.telegram_id
                tap = notices.Tap(origin.chat, origin.thread, tapper, message_id, ephemeral_id is not None)
                if chat_ids := await notices.note_tap(
                    work, tap, work.now, work.now + NOTICE_LIFE, old_lease(work)
                ):
                    await work.wake_chats(chat_ids)


def _is_of_a_live_table(data: str) -> bool:
    if asking := TableButton.unpack(data):
        return asking.ask not in _AWAY_FROM_THE_TABLE
    buttons = (kind.unpack(data) for kind in (Decide, Join, TakeSeat, SetOption, TurnPage))
    return any(button is not None and button.match != NO_MATCH for button in buttons)
