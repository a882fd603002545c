"""`/settings`: a person's own, and what a chat's next table starts with."""

from aiogram import Router, types

from bot.handlers.filters import Tapped, command
from bot.handlers.guide.filters import TappedOn
from bot.handlers.hands import HAND_LINK
from bot.rules import Malformed
from bot.screens.guide import settings
from bot.screens.guide.buttons import GuidePage, Page, SetPreference
from bot.screens.setup import page_of
from bot.screens.table_buttons import NO_MATCH, SetOption, TurnPage
from bot.screens.words import Words, words_in
from bot.services import chats, panels
from bot.telegram.exchange import Exchange
from bot.views.people import HandPlace, Preferences, language_for
from bot.views.refusals import Refusal, Refused
from bot.views.table import SetupPage


def router() -> Router:
    routes = Router(name="settings")
    routes.message.register(show_own, command("settings"))
    routes.callback_query.register(show_own, TappedOn(GuidePage(Page.SETTINGS)))
    routes.callback_query.register(set_preference, Tapped(SetPreference))
    routes.callback_query.register(turn_page, Tapped(TurnPage), _is_for_the_chat)
    routes.callback_query.register(set_default, Tapped(SetOption), _is_for_the_chat)
    return routes


async def show_own(_: types.TelegramObject, ex: Exchange) -> None:
    player = await ex.known_player()
    preferences = player.preferences if player else Preferences()
    screen = settings.personal(await ex.words(), preferences, private=ex.origin.private)
    await ex.show(screen, reopen=GuidePage(Page.SETTINGS))


async def set_preference(_: types.CallbackQuery, ex: Exchange, button: SetPreference) -> None:
    if not (change := button.change):
        raise Refused(Refusal.STALE)
    preferences = (await panels.change_preferences(ex.work, await ex.player(), **change)).preferences
    words = await _words_for(ex, preferences)
    await ex.show(settings.personal(words, preferences, private=ex.origin.private))
    if change.get("hand_place") is HandPlace.PRIVATE and not ex.origin.private:
        # The bot cannot write to someone who has never opened its chat.
        ex.answer(url=ex.link(HAND_LINK))
    else:
        ex.answer(words.plain("answer-saved"))


async def turn_page(tap: types.CallbackQuery, ex: Exchange, button: TurnPage) -> None:
    if button.page is SetupPage.MAIN:
        return await show_own(tap, ex)
    await _require_admin(ex)
    setup = (await ex.chat()).setup
    return await ex.show(
        settings.chat_defaults(await ex.words(), setup, button.page, private=ex.origin.private)
    )


async def set_default(_: types.CallbackQuery, ex: Exchange, button: SetOption) -> None:
    await _require_admin(ex)
    try:
        setup = await chats.change_setup(ex.work, await ex.chat(), button.key, button.value)
    except Malformed:
        raise Refused(Refusal.STALE) from None
    words = words_in((await ex.player()).language_at(setup))
    await ex.show(settings.chat_defaults(words, setup, page_of(button.key), private=ex.origin.private))
    ex.answer(words.plain("answer-saved"))


async def _words_for(ex: Exchange, preferences: Preferences) -> Words:
    """The exchange still remembers the language from before this tap."""
    if preferences.language or ex.origin.private:
        return words_in(preferences.language or language_for(ex.account.language_code))
    return await ex.chat_words()


async def _require_admin(ex: Exchange) -> None:
    if not await ex.is_admin():
        raise Refused(Refusal.ADMINS_ONLY)


async def _is_for_the_chat(_: types.CallbackQuery, button: TurnPage | SetOption) -> bool:
    return button.match == NO_MATCH
