"""/forget: a question, and then the erasure."""

from aiogram import Router, types

from bot.handlers.filters import Tapped, command
from bot.screens.history import own_data
from bot.screens.history.buttons import AskToForget, Forget
from bot.screens.screen import Screen
from bot.services.history import forgetting
from bot.telegram.exchange import Exchange
from bot.views.refusals import Refusal, Refused


def router() -> Router:
    routes = Router(name="forgetting")
    routes.message.register(ask, command("forget"))
    routes.callback_query.register(ask, Tapped(AskToForget))
    routes.callback_query.register(decide, Tapped(Forget))
    return routes


async def ask(_: types.TelegramObject, ex: Exchange) -> None:
    await ex.show(own_data.forget_question(await ex.words()), reopen=AskToForget())


async def decide(_: types.CallbackQuery, ex: Exchange, button: Forget, event_update: types.Update) -> None:
    if ex.origin.personal_message_id is None:
        # The question is only ever put in private, so no shared message can carry its answer.
        raise Refused(Refusal.STALE)
    words, player = await ex.words(), await ex.known_player()
    if not button.sure:
        return await ex.show(Screen(words("forget-cancelled")))
    names = own_data.spellings(ex.account.name, player.name if player else None)
    await forgetting.forget(ex.work, ex.account, player, names, event_update.update_id)
    # A message would have to be addressed, and that would store the person again.
    return ex.answer(words.plain("forget-done"), alert=True)
