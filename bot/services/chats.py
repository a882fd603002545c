"""What happens to chats: they close to the bot, open again, and become supergroups."""

from functools import partial

from bot.match import game, pauses, putting_away
from bot.match.table import Table
from bot.services import pads, panels, results, seating, tables
from bot.services.daily import days
from bot.services.work import Work
from bot.storage import attempts, dailies, members, people, table_reading, waiters
from bot.views.people import Chat, Setup


async def set_reachable(
    work: Work, chat_id: int, thread_id: int | None, reachable: bool, by: int | None = None
) -> None:
    """Pauses or resumes the tables in one topic, or in all. Hands leave a private chat that is closed.

    `by` is the Telegram id of whoever did it.
    """
    closer = await people.find_player(work, by) if by is not None and not reachable else None
    change = pauses.reopen if reachable else partial(pauses.suspend, by=closer.id if closer else None)
    unfinished = await table_reading.unfinished_in_chat(work, chat_id, thread_id)
    await tables.edit_each(work, unfinished, lambda table: change(table, work.now))
    if thread_id is None and (owner_id := await people.update_chat(work, chat_id, blocked=not reachable)):
        await panels.follow_player(work, owner_id)
    if reachable:
        await days.redraw_latest(work, chat_id)
        await pads.redraw_in_group(work, chat_id)


async def set_rights(
    work: Work, telegram_id: int, *, can_write: bool, is_admin: bool, by: int | None = None
) -> None:
    if chat_id := await people.find_chat_id(work, telegram_id):
        await set_reachable(work, chat_id, None, can_write, by)
        await people.update_chat(work, chat_id, bot_is_admin=is_admin)
        await work.wake_chats([chat_id])


async def member_left(work: Work, chat_telegram_id: int, user_telegram_id: int) -> None:
    chat_id = await people.find_chat_id(work, chat_telegram_id)
    player = await people.find_player(work, user_telegram_id)
    if chat_id is not None and player is not None:
        await seating.leave_tables(work, player.id, chat_id)
        await attempts.remove_unbegun(work, player.id, chat_id)
    await members.note_left(work, user_telegram_id, [chat_telegram_id])


async def change_setup(work: Work, chat: Chat, key: str, value: object) -> Setup:
    """Changes what the chat's next table starts with, and its language at once. Raises `Malformed`.

    It takes an admin, so a group's lobbies no longer change these.
    """
    setup = chat.setup.changed(key, value)
    if key == "language":
        await _redraw(work, chat.id)
    await people.save_setup(work, chat.id, setup)
    if key == "language" and not chat.private:
        await people.update_chat(work, chat.id, menu_language=setup.language)
        await work.wake_chats([chat.id])
    await people.update_chat(work, chat.id, defaults_locked=not chat.private)
    return setup


async def upgrade(work: Work, old_telegram_id: int, new_telegram_id: int) -> None:
    """Follows a group to its new id. The news may come more than once, and after updates from the new one."""
    chat_id = await people.find_chat_id(work, old_telegram_id)
    newcomer_id = await people.find_chat_id(work, new_telegram_id)
    if chat_id is None or chat_id == newcomer_id:
        return
    if newcomer_id is not None:
        await _make_way(work, newcomer_id, chat_id)
        await waiters.clear(work, newcomer_id)
        await results.merge_chats(work, newcomer_id, chat_id)
        await dailies.merge_chats(work, newcomer_id, chat_id)
        await people.absorb_chat(work, newcomer_id, chat_id)
    # Every panel is lost with the old chat, so no clock may run until its owner has a new one.
    await tables.edit_each(work, await table_reading.live_in_chat(work, chat_id), partial(_begin_anew, work))
    await members.follow_upgrade(work, old_telegram_id, new_telegram_id)
    await people.update_chat(work, chat_id, telegram_id=new_telegram_id, former_telegram_id=old_telegram_id)
    await pads.redraw_in_group(work, chat_id)
    await work.wake_chats([chat_id])


async def _make_way(work: Work, newcomer_id: int, chat_id: int) -> None:
    """Each of the two chats numbers its tables from 1, and the older has the right to its numbers."""
    if await table_reading.live_in_chat(work, chat_id, thread_id=0):
        newer = await table_reading.live_in_chat(work, newcomer_id, thread_id=0)
        await tables.edit_each(work, newer, lambda table: putting_away.make_way(table, work.now))


async def _redraw(work: Work, chat_id: int) -> None:
    live = await table_reading.live_in_chat(work, chat_id)
    await tables.edit_each(work, live, partial(tables.resume, work), redraw=True)


def _begin_anew(work: Work, table: Table) -> None:
    tables.resume(work, table)
    game.ask_anew(table, work.now)
