"""The demo's chats start empty while its database lives on, so a live match has to be put back on screen."""

import asyncio
import contextlib
from collections.abc import AsyncIterator

from sqlalchemy import select, update

from bot.match.table import Table
from bot.sandbox import Person, Sandbox
from bot.sandbox.demo import cast_of
from bot.screens.table_buttons import Ask, TableButton
from bot.services import panels
from bot.services.work import Workshop
from bot.storage import table_reading
from bot.storage.models import ChatRow

_TRIES = 4
_SECONDS_A_TRY = 15
_SECONDS_FOR_BOARD = 120


@contextlib.asynccontextmanager
async def resuming(sandbox: Sandbox, workshop: Workshop) -> AsyncIterator[None]:
    """To be entered before the bot starts to serve."""
    table = await _start_screens_afresh(sandbox, workshop)
    asking = [] if table is None else [asyncio.create_task(_ask_for_hands(sandbox, table))]
    try:
        yield
    finally:
        for task in asking:
            task.cancel()
        await asyncio.gather(*asking, return_exceptions=True)


async def _start_screens_afresh(sandbox: Sandbox, workshop: Workshop) -> Table | None:
    """Makes the bot forget the messages of the last run. Returns the group's live table."""
    cast, table = cast_of(sandbox), None
    async with workshop.begin() as work:
        chat_ids = (await work.execute(update(ChatRow).values(delivery={}).returning(ChatRow.id))).scalars()
        await work.wake_chats(list(chat_ids))
        found = select(ChatRow.id, ChatRow.bot_is_admin).where(ChatRow.telegram_id == cast.group.id)
        for chat_id, bot_is_admin in await work.execute(found):
            for match_id in await table_reading.live_in_chat(work, chat_id):
                cast.resume(bot_is_admin=bot_is_admin)
                await panels.bring_board(work, match_id, None)
                table = await table_reading.load(work, match_id, work.now)
        await work.commit()
    cast.awaits_bot = False
    return table


async def _ask_for_hands(sandbox: Sandbox, table: Table) -> None:
    """Taps `My cards` for each player, since a member bot may not send a hand unasked."""
    cast = cast_of(sandbox)
    people = {person.id: person for person in cast.people.values()}
    board = await sandbox.until(
        lambda: next((message for message in cast.group.messages if message.buttons), None),
        _SECONDS_FOR_BOARD,
    )

    def has_hand(person: Person) -> bool:
        return any(message.ephemeral and message.from_bot for message in person.sees(cast.group))

    async def ask(person: Person) -> None:
        for _ in range(_TRIES):
            if has_hand(person):
                return
            person.forge_tap(board, TableButton(table.id, Ask.MY_CARDS).pack())
            with contextlib.suppress(TimeoutError):
                await sandbox.until(lambda: has_hand(person), _SECONDS_A_TRY)

    async with asyncio.TaskGroup() as taps:
        for sitter in table.seated:
            person = people.get(sitter.player.telegram_id or 0)
            if person is not None and sitter.private_chat_id is None:
                # A tap under the default name would rename someone whose tab is not open yet.
                person.change_profile(first_name=sitter.player.name or person.name)
                taps.create_task(ask(person))
