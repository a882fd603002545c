"""`/settings`: a person's own, and what a chat's next table starts with."""

from aiogram import Router, types
from aiogram.filters import CommandObject

from bot.handlers.filters import Tapped, command, in_private
from bot.handlers.guide.filters import TappedOn
from bot.handlers.hands import HAND_LINK
from bot.rules import Malformed
from bot.screens import zones
from bot.screens.guide import settings, zone_pages
from bot.screens.guide.buttons import ChooseZone, GuidePage, Page, SetPreference, ZoneList, ZonesOf
from bot.screens.setup import page_of
from bot.screens.table_buttons import NO_MATCH, SetOption, TurnPage
from bot.screens.words import Words, words_in
from bot.services import chats, panels
from bot.services.season import turning
from bot.telegram.exchange import Exchange
from bot.views.people import HandPlace, Preferences, Setup, TurnAlert, language_for
from bot.views.refusals import Refusal, Refused
from bot.views.table import SetupPage

ALERTS_LINK = "alerts"


def router() -> Router:
    routes = Router(name="settings")
    routes.message.register(show_own, command("settings"))
    routes.callback_query.register(show_own, TappedOn(GuidePage(Page.SETTINGS)))
    routes.message.register(arrive_for_alerts, command("start"), in_private, _followed_alerts_link)
    routes.callback_query.register(show_turns, TappedOn(GuidePage(Page.TURNS)))
    routes.callback_query.register(show_replays, TappedOn(GuidePage(Page.REPLAYS)))
    routes.callback_query.register(set_preference, Tapped(SetPreference))
    routes.callback_query.register(turn_page, Tapped(TurnPage), _is_for_the_chat)
    routes.callback_query.register(set_default, Tapped(SetOption), _is_for_the_chat)
    routes.callback_query.register(list_zones, Tapped(ZonesOf))
    routes.callback_query.register(choose_zone, Tapped(ChooseZone))
    return routes


async def show_own(_: types.TelegramObject, ex: Exchange) -> None:
    screen = settings.personal(await ex.words(), await _preferences(ex), private=ex.origin.private)
    await ex.show(screen, reopen=GuidePage(Page.SETTINGS))


async def show_turns(_: types.CallbackQuery, ex: Exchange) -> None:
    await ex.show(settings.turns(await ex.words(), await _preferences(ex)))


async def show_replays(_: types.CallbackQuery, ex: Exchange) -> None:
    await ex.show(settings.replays(await ex.words(), await _preferences(ex)))


async def arrive_for_alerts(_: types.Message, ex: Exchange) -> None:
    """Opens the private chat and leaves the hand where it is. The line is true however old the link."""
    await ex.chat()
    await panels.change_preferences(ex.work, await ex.player(), turn_alert=TurnAlert.PRIVATE)
    await ex.tell((await ex.words()).plain("answer-alerts-here"))


async def set_preference(_: types.CallbackQuery, ex: Exchange, button: SetPreference) -> None:
    if not (change := button.change):
        raise Refused(Refusal.STALE)
    preferences = (await panels.change_preferences(ex.work, await ex.player(), **change)).preferences
    words = await _words_for(ex, preferences)
    if button.key in settings.TURN_SETTINGS:
        await ex.show(settings.turns(words, preferences))
    elif button.key == "shares_replays":
        await ex.show(settings.replays(words, preferences))
    else:
        await ex.show(settings.personal(words, preferences, private=ex.origin.private))
    # The bot cannot write to someone who has never opened its chat.
    if change.get("hand_place") is HandPlace.PRIVATE and not ex.origin.private:
        ex.answer(url=ex.link(HAND_LINK))
    elif change.get("turn_alert") is TurnAlert.PRIVATE and not ex.origin.private:
        ex.answer(url=ex.link(ALERTS_LINK))
    else:
        ex.answer(words.plain("answer-saved"))


async def turn_page(tap: types.CallbackQuery, ex: Exchange, button: TurnPage) -> None:
    if button.page is SetupPage.MAIN:
        return await show_own(tap, ex)
    await _require_page(ex, button.page)
    return await _show_defaults(ex, await ex.words(), (await ex.chat()).setup, button.page)


async def set_default(_: types.CallbackQuery, ex: Exchange, button: SetOption) -> None:
    await _require_page(ex, page_of(button.key))
    try:
        setup = await chats.change_setup(ex.work, await ex.chat(), button.key, button.value)
    except Malformed:
        raise Refused(Refusal.STALE) from None
    words = words_in((await ex.player()).language_at(setup))
    await _show_defaults(ex, words, setup, page_of(button.key))
    ex.answer(words.plain("answer-saved"))


async def list_zones(_: types.CallbackQuery, ex: Exchange, button: ZonesOf) -> None:
    await _require_group_admin(ex)
    words, current = await ex.words(), await turning.zone_of(ex.work, (await ex.chat()).id)
    if button.which is not ZoneList.CITIES:
        return await ex.show(zone_pages.zone_list(words, button.which, current))
    if (screen := zone_pages.cities(words, button.region, button.page, current)) is None:
        raise Refused(Refusal.STALE)
    return await ex.show(screen)


async def choose_zone(_: types.CallbackQuery, ex: Exchange, button: ChooseZone) -> None:
    if not zones.is_on_offer(button.zone):
        raise Refused(Refusal.STALE)
    await _require_group_admin(ex)
    words, chat = await ex.words(), await ex.chat()
    if not button.sure:
        return await ex.show(zone_pages.confirmation(words, button.zone, ex.work.now))
    await turning.set_zone(ex.work, chat.id, button.zone)
    await _show_defaults(ex, words, chat.setup, SetupPage.OPTIONS)
    return ex.answer(words.plain("answer-saved"))


async def _show_defaults(ex: Exchange, words: Words, setup: Setup, page: SetupPage) -> None:
    zone = await turning.zone_of(ex.work, (await ex.chat()).id)
    await ex.show(settings.chat_defaults(words, setup, page, private=ex.origin.private, zone=zone))


async def _preferences(ex: Exchange) -> Preferences:
    player = await ex.known_player()
    return player.preferences if player else Preferences()


async def _followed_alerts_link(_: types.Message, command: CommandObject) -> bool:
    return command.args == ALERTS_LINK


async def _words_for(ex: Exchange, preferences: Preferences) -> Words:
    """The exchange still remembers the language from before this tap."""
    if preferences.language or ex.origin.private:
        return words_in(preferences.language or language_for(ex.account.language_code))
    return await ex.chat_words()


async def _require_page(ex: Exchange, page: SetupPage) -> None:
    if not settings.has_defaults_page(page, private=ex.origin.private):
        raise Refused(Refusal.STALE)
    await _require_admin(ex)


async def _require_group_admin(ex: Exchange) -> None:
    if ex.origin.private:
        raise Refused(Refusal.STALE)
    await _require_admin(ex)


async def _require_admin(ex: Exchange) -> None:
    if not await ex.is_admin():
        raise Refused(Refusal.ADMINS_ONLY)


async def _is_for_the_chat(_: types.CallbackQuery, button: TurnPage | SetOption) -> bool:
    return button.match == NO_MATCH
