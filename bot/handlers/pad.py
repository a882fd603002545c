"""`/score`, a pad's buttons, and what people type to it."""

from collections.abc import Callable
from typing import Any

from aiogram import Router, types
from aiogram.filters import CommandObject

from bot.handlers.filters import Tapped, command
from bot.match.pad import drafting, setting_up, writing
from bot.screens.pad import form, parts, sheet
from bot.screens.pad.buttons import (
    ChooseDealer,
    EnterStep,
    PadAsk,
    PadButton,
    SetPadOption,
    TakePlace,
    TurnPadPage,
    UndoDeal,
)
from bot.services import pads
from bot.services.pads import Access, Asker, Change, EntryRefused
from bot.telegram.exchange import Exchange
from bot.views.pad import Pad, PadPage, Step

Rule = Callable[[Pad], Pad]


def router() -> Router:
    """It comes before the router that answers whatever is not understood in private."""
    routes = Router(name="score pad")
    routes.message.register(score, command("score"))
    routes.message.register(type_in, _is_for_a_pad)
    routes.callback_query.register(enter, Tapped(EnterStep))
    routes.callback_query.register(undo, Tapped(UndoDeal))
    routes.callback_query.register(ask, Tapped(PadButton))
    routes.callback_query.register(turn_page, Tapped(TurnPadPage))
    routes.callback_query.register(take_place, Tapped(TakePlace))
    routes.callback_query.register(choose_dealer, Tapped(ChooseDealer))
    routes.callback_query.register(set_option, Tapped(SetPadOption))
    return routes


async def score(_: types.Message, ex: Exchange, command: CommandObject) -> None:
    """Whatever follows the command counts as typed to the pad."""
    asker = await _asker(ex)
    if (pad_id := await pads.find(ex.work, asker)) is None:
        pad_id = await pads.open_pad(ex.work, asker)
    elif not command.args:
        await pads.show(ex.work, asker, pad_id)
    if command.args:
        await _type(ex, pad_id, command.args, None, may_be_target=True)


async def type_in(message: types.Message, ex: Exchange, pad_id: int, number: int | None) -> None:
    await _type(ex, pad_id, message.text or "", number)


async def enter(_: types.CallbackQuery, ex: Exchange, button: EnterStep) -> None:
    by, number = await ex.player(), button.number
    tap = drafting.Tap(number, button.step, button.subject, button.value)
    change = await _change(ex, button.pad, lambda pad: drafting.take_step(pad, tap, by, ex.work.now))
    if change is None or button.step is Step.CANCEL:
        return
    words, (before, after) = await ex.words(), change
    if after.draft is not None:
        ex.answer(form.so_far(words, after, after.draft))
    elif after.writings == before.writings:
        ex.answer(words.plain("refused-already-written"))
    else:
        ex.answer(sheet.written(words, after, number))


async def undo(_: types.CallbackQuery, ex: Exchange, button: UndoDeal) -> None:
    by = await ex.player()
    if change := await _change(
        ex, button.pad, lambda pad: writing.undo(pad, button.writings_seen, by, ex.work.now)
    ):
        ex.answer((await ex.words()).plain("pad-answer-undone", number=change.after.next_number))


async def ask(_: types.CallbackQuery, ex: Exchange, button: PadButton) -> None:
    player = await ex.player()
    if button.ask is PadAsk.AGAIN:
        await pads.open_again(ex.work, await _asker(ex), button.pad)
        return ex.answer((await ex.words()).plain("pad-answer-again"))
    rules: dict[PadAsk, Rule] = {
        PadAsk.LEAVE: lambda pad: setting_up.leave(pad, player),
        PadAsk.REMOVE_GUESTS: setting_up.remove_guests,
        PadAsk.CLOSE: lambda pad: writing.close(pad, player, ex.work.now),
        PadAsk.REOPEN: writing.reopen,
    }
    return await _save(ex, button.pad, rules[button.ask])


async def turn_page(_: types.CallbackQuery, ex: Exchange, button: TurnPadPage) -> None:
    player = await ex.player()
    await _change(ex, button.pad, lambda pad: setting_up.turn_page(pad, button.page, player), Access.ANYONE)


async def take_place(_: types.CallbackQuery, ex: Exchange, button: TakePlace) -> None:
    player = await ex.player()
    await _save(ex, button.pad, lambda pad: setting_up.take_place(pad, player, button.seat), Access.ANYONE)


async def choose_dealer(_: types.CallbackQuery, ex: Exchange, button: ChooseDealer) -> None:
    await _save(ex, button.pad, lambda pad: setting_up.choose_dealer(pad, button.seat))


async def set_option(_: types.CallbackQuery, ex: Exchange, button: SetPadOption) -> None:
    await _save(ex, button.pad, lambda pad: setting_up.choose_option(pad, button.key, button.value))


async def _save(ex: Exchange, pad_id: int, rule: Rule, access: Access = Access.KEEPERS) -> None:
    if await _change(ex, pad_id, rule, access):
        ex.answer((await ex.words()).plain("answer-saved"))


async def _change(ex: Exchange, pad_id: int, rule: Rule, access: Access = Access.KEEPERS) -> Change | None:
    """None when the entry was impossible, and the tapper has been told why."""
    try:
        return await pads.change(ex.work, await _asker(ex), pad_id, rule, access)
    except EntryRefused as refused:
        await _explain(ex, refused)
        return None


async def _type(
    ex: Exchange, pad_id: int, text: str, number: int | None, *, may_be_target: bool = False
) -> None:
    try:
        await pads.type_to(ex.work, await _asker(ex), pad_id, text, number, may_be_target=may_be_target)
    except EntryRefused as refused:
        await _explain(ex, refused)


async def _explain(ex: Exchange, refused: EntryRefused) -> None:
    await ex.tell(parts.fault(await ex.words(), refused.impossible, refused.mode), alert=True)


async def _asker(ex: Exchange) -> Asker:
    return Asker(await ex.player(), await ex.chat(), ex.origin.thread)


async def _is_for_a_pad(message: types.Message, ex: Exchange) -> bool | dict[str, Any]:
    text, account, replied = message.text, ex.origin.account, message.reply_to_message
    if not text or text.startswith("/"):
        return False
    if replied is not None and replied.reply_markup is not None:
        data = [button.callback_data or "" for row in replied.reply_markup.inline_keyboard for button in row]
        steps = [step for step in map(EnterStep.unpack, data) if step and step.step is not Step.CORRECT]
        pages = [page for page in map(TurnPadPage.unpack, data) if page]
        is_setup = any(page.page in (PadPage.OPTIONS, PadPage.RUNS) for page in pages)
        # To a pad in play, a reply with no figure in it is just talk.
        if (steps or pages) and (is_setup or any(map(str.isdecimal, text))):
            return {"pad_id": (steps or pages)[0].pad, "number": steps[0].number if steps else None}
    pad_id = None if account is None else await pads.awaiting(ex.work, account, ex.origin.chat, text)
    return False if pad_id is None else {"pad_id": pad_id, "number": None}
