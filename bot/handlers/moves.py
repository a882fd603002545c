"""The panel's buttons: moves, and the aids to making them."""

from aiogram import Router, types

from bot.handlers.filters import Asked, Tapped
from bot.screens import answers, coach, sheet
from bot.screens.table_buttons import Ask, Decide, TableButton
from bot.screens.words import words_in
from bot.services import looking, play
from bot.telegram.exchange import Exchange
from bot.views.refusals import Refusal, Refused


def router() -> Router:
    routes = Router(name="moves")
    routes.callback_query.register(decide, Tapped(Decide))
    routes.callback_query.register(empty_slot, Asked(Ask.EMPTY_SLOT))
    routes.callback_query.register(ranks, Asked(Ask.RANKS))
    routes.callback_query.register(hint, Asked(Ask.HINT))
    routes.callback_query.register(score, Asked(Ask.SCORE))
    routes.callback_query.register(seed, Asked(Ask.SEED))
    return routes


async def decide(_: types.CallbackQuery, ex: Exchange, button: Decide) -> None:
    if (decision := button.decision) is None:
        raise Refused(Refusal.STALE)
    decided = await play.decide(ex.work, button.match, ex.caller, decision)
    wording = answers.bella_question if decided.asks_bella else answers.confirmation
    ex.answer(wording(words_in(decided.language), decided.move))


async def empty_slot(_: types.CallbackQuery, ex: Exchange) -> None:
    ex.answer((await ex.words()).plain("answer-empty-slot"))


async def ranks(_: types.CallbackQuery, ex: Exchange, button: TableButton) -> None:
    view = await looking.panel(ex.work, button.match, ex.caller)
    ex.answer(
        answers.ranks(words_in(view.language), view.hand.public.trump if view.hand else None), alert=True
    )


async def hint(_: types.CallbackQuery, ex: Exchange, button: TableButton, advisor: looking.Advisor) -> None:
    advice, view = await advisor.advise(ex.work, button.match, ex.caller)
    ex.answer(coach.hint(words_in(view.language), advice, view.table), alert=True)


async def score(_: types.CallbackQuery, ex: Exchange, button: TableButton) -> None:
    table, deals = await looking.score(ex.work, button.match, ex.caller)
    ex.answer(sheet.score_alert(await ex.words(), table, deals), alert=True)


async def seed(_: types.CallbackQuery, ex: Exchange, button: TableButton) -> None:
    secret = await looking.seed(ex.work, button.match, ex.caller)
    await ex.show(sheet.seed_sheet(await ex.words(), secret), new=True)
