"""Telling comments under a channel's post from a plain chain of replies, which is part of the main chat.

Telegram gives both a thread id, and a reply to a reply does not say what its chain began with.
"""

from aiogram import methods

from bot.services import threads
from bot.services.work import Work
from bot.storage import people, table_reading
from bot.telegram.exchange import Exchange
from bot.telegram.failures import CallFailed
from bot.telegram.origin import Origin


async def placed_by_table(work: Work, origin: Origin) -> Origin:
    """A chain in which a table stands is a thread."""
    if origin.reply_chain is None or (chat_id := await people.find_chat_id(work, origin.chat)) is None:
        return origin
    has_table = await table_reading.live_in_chat(work, chat_id, origin.reply_chain)
    return origin._replace(thread=origin.reply_chain, reply_chain=None) if has_table else origin


async def placed_by_channel(ex: Exchange) -> Origin:
    """In a channel's discussion group a chain is taken for comments: the main chat shows those too."""
    origin = ex.origin
    if origin.reply_chain is None:
        return origin
    try:
        chat = await ex.ask(methods.GetChat(chat_id=origin.chat))
    except CallFailed:
        return origin
    return origin._replace(thread=origin.reply_chain if chat.linked_chat_id else threads.MAIN)
