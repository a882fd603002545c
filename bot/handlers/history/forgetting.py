"""/forget: a question, and then the erasure."""

from contextlib import suppress

from aiogram import Router, methods, types

from bot.handlers.filters import Tapped, command
from bot.screens.history import own_data
from bot.screens.history.buttons import AskToForget, Forget, ForgetHistory
from bot.services.history import forgetting
from bot.telegram.exchange import Exchange
from bot.telegram.failures import CallFailed
from bot.views.refusals import Refusal, Refused

_QUESTION_SECONDS = 600


def router() -> Router:
    routes = Router(name="forgetting")
    routes.message.register(ask, command("forget"))
    routes.callback_query.register(ask, Tapped(AskToForget))
    routes.callback_query.register(decide, Tapped(Forget))
    routes.callback_query.register(decide, Tapped(ForgetHistory))
    return routes


async def ask(_: types.TelegramObject, ex: Exchange) -> None:
    player, now = await ex.player_if_named(), int(ex.work.now.timestamp())
    question = own_data.forget_question(await ex.words(), player.id if player else 0, now)
    await ex.show(question, reopen=AskToForget())


async def decide(
    _: types.CallbackQuery, ex: Exchange, button: Forget | ForgetHistory, event_update: types.Update
) -> None:
    if ex.origin.personal_message_id is None:
        # The question is only ever put in private, so no shared message can carry its answer.
        raise Refused(Refusal.STALE)
    words, player = await ex.words(), await ex.known_player()
    if player is None or (isinstance(button, ForgetHistory) and button.player != player.id):
        return ex.answer(words.plain("forget-already"), alert=True, removing=True)
    if not button.sure:
        return ex.answer(words.plain("forget-cancelled"), removing=True)
    if isinstance(button, Forget) or ex.work.now.timestamp() > button.asked_at + _QUESTION_SECONDS:
        ex.answer(words.plain("forget-expired"))
        return await ask(event_update, ex)
    if player.preferences.language is not None:
        # Afterwards the bot would not know that Telegram holds a menu for this person.
        with suppress(CallFailed):
            await ex.ask(
                methods.DeleteMyCommands(scope=types.BotCommandScopeChat(chat_id=ex.account.telegram_id))
            )
    names = own_data.spellings(ex.account.name, player.name)
    await forgetting.forget(ex.work, ex.account, player, names, event_update.update_id)
    # A message would have to be addressed, and that would store the person again.
    return ex.answer(words.plain("forget-done"), alert=True, removing=True)
