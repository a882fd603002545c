"""Whatever else people write in a group. Only its length is kept, to tell when a hand is out of sight."""

from aiogram import Router, types

from bot.services import panels
from bot.telegram.exchange import Exchange
from bot.telegram.placement import IN_SIGHT, height_of

_PHONE_LINE = 32


def router() -> Router:
    routes = Router(name="chatter")
    routes.message.register(count)
    return routes


async def count(message: types.Message, ex: Exchange) -> None:
    if not ex.origin.private and message.ephemeral_message_id is None:
        await panels.note_chatter(ex.work, ex.origin.chat, ex.origin.is_seen_in, _height(message))


def _height(message: types.Message) -> int:
    if (
        message.photo
        or message.video
        or message.animation
        or message.sticker
        or message.poll
        or message.video_note
    ):
        return IN_SIGHT + 1
    text = message.text or message.caption or ""
    return height_of(1 + text.count("\n") + len(text) // _PHONE_LINE)
