"""One's matches as files, which go to the private chat alone."""

import asyncio
import re
from collections.abc import Sequence
from functools import partial

from aiogram import Router, types
from aiogram.filters import CommandObject

from bot.handlers.filters import Tapped, command, in_private
from bot.handlers.history.lane import Lane
from bot.screens.history import files, own_data, parts
from bot.screens.history.buttons import ExportAll, ExportMatch, ExportMenu, FileKind
from bot.services.history import browsing, exporting
from bot.telegram.exchange import Exchange
from bot.views.history import Entry

MOST_IN_A_FILE = {FileKind.CSV: 5000, FileKind.RECORDS: 300}
"""Matches. A button under the file fetches the next."""
_MOST_WAITING = 3
_LINK = "export"
_PAYLOAD = re.compile(rf"{_LINK}(?:-([0-9]{{1,18}})|-({'|'.join(FileKind)}))?")


def router() -> Router:
    routes, lane = Router(name="exports"), Lane(_MOST_WAITING)
    routes.message.register(menu, command("export"))
    routes.message.register(partial(arrive, lane=lane), command("start"), in_private, _followed_link)
    routes.callback_query.register(menu, Tapped(ExportMenu))
    routes.callback_query.register(one_match, Tapped(ExportMatch))
    routes.callback_query.register(partial(all_matches, lane=lane), Tapped(ExportAll))
    return routes


async def menu(_: types.TelegramObject, ex: Exchange) -> None:
    if ex.origin.account is None:
        return await ex.offer(ExportMenu(), "button-open")
    if ex.origin.tap_id is not None and not ex.origin.private:
        return ex.answer(url=ex.link(_LINK))
    words, has_matches = await ex.words(), await browsing.has_matches(ex.work, await ex.player())
    screen = own_data.export_menu(words) if has_matches else parts.no_matches(words, ex.command("play"))
    return await ex.show(screen, reopen=ExportMenu())


async def arrive(
    message: types.Message,
    ex: Exchange,
    match_id: str | None,
    kind: str | None = None,
    lane: Lane | None = None,
) -> None:
    """By a link that may name a match, or the kind of file that was chosen in a group."""
    if match_id:
        await one_match(message, ex, ExportMatch(int(match_id)))
    elif kind and lane:
        await all_matches(message, ex, ExportAll(FileKind(kind)), lane)
    else:
        await menu(message, ex)


async def one_match(_: types.TelegramObject, ex: Exchange, button: ExportMatch) -> None:
    entry = await browsing.own_entry(ex.work, await ex.player(), button.match)
    if not ex.origin.private:
        return ex.answer(url=ex.link(f"{_LINK}-{button.match}"))
    await ex.chat()
    caption = own_data.file_caption(await ex.words(), FileKind.RECORDS, 1)
    await ex.send_file(f"debertz-{button.match}.json", await _records(ex, [entry]), caption)
    return None


async def all_matches(_: types.TelegramObject, ex: Exchange, button: ExportAll, lane: Lane) -> None:
    if not ex.origin.private:
        return ex.answer(url=ex.link(f"{_LINK}-{button.kind}"))
    await ex.chat()
    player, words, kind, most = await ex.player(), await ex.words(), button.kind, MOST_IN_A_FILE[button.kind]
    async with lane.turn(ex) as admitted:
        if not admitted:
            return None
        found = await exporting.entries_after(
            ex.work, player, button.after, most + 1, with_pads=kind is FileKind.CSV
        )
        if not (own := found[:most]):
            return await ex.tell(
                words.plain("history-no-such" if kind is FileKind.CSV else "export-no-records")
            )
        if kind is FileKind.CSV:
            data = await asyncio.to_thread(files.spreadsheet, words, own)
        else:
            data = await _records(ex, own)
    rest = ExportAll(kind, own[-1].id) if len(found) > most else None
    name = f"debertz-{files.number_of(own[0])}-{files.number_of(own[-1])}.{kind}"
    await ex.send_file(name, data, own_data.file_caption(words, kind, len(own), rest))
    return None


async def _records(ex: Exchange, own: Sequence[Entry]) -> bytes:
    batches = exporting.records_of(ex.work, own)
    return b"".join([await asyncio.to_thread(files.json_lines, batch) async for batch in batches])


async def _followed_link(_: types.Message, command: CommandObject) -> bool | dict[str, str | None]:
    found = _PAYLOAD.fullmatch(command.args or "")
    return {"match_id": found[1], "kind": found[2]} if found else False
