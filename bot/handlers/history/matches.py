"""The list of one's matches, and the way down from it to a deal, a trick or a review.

A tap stands for membership of the chat where it was made: Telegram shows the answer to no outsider there.
"""

from aiogram import Router, types

from bot.handlers.filters import Asked, Tapped, command
from bot.screens import pauses
from bot.screens.history import deal, listing, match, parts, review
from bot.screens.history.buttons import (
    HistoryFilters,
    HistoryPage,
    LeaveReview,
    OpenDeal,
    OpenMatch,
    OpenPad,
    OpenReview,
    from_review,
    list_at,
    review_at,
    unpack_bookmark,
)
from bot.screens.pad import sheet as pad_sheet
from bot.screens.screen import Screen
from bot.screens.table_buttons import Ask, TableButton
from bot.services import reviews
from bot.services.history import browsing
from bot.storage.history.reviews import Watcher
from bot.telegram.exchange import Exchange
from bot.views.history import HistoryView, ReviewState, Selection


def router() -> Router:
    routes = Router(name="past matches")
    routes.message.register(history, command("history"))
    routes.callback_query.register(history, Tapped(HistoryPage))
    routes.callback_query.register(filters, Tapped(HistoryFilters))
    routes.callback_query.register(open_match, Tapped(OpenMatch))
    routes.callback_query.register(open_pad, Tapped(OpenPad))
    routes.callback_query.register(open_from_final_sheet, Asked(Ask.LOOK_BACK))
    routes.callback_query.register(open_deal, Tapped(OpenDeal))
    routes.callback_query.register(open_review, Tapped(OpenReview))
    routes.callback_query.register(leave_review, Tapped(LeaveReview))
    return routes


async def history(_: types.TelegramObject, ex: Exchange, button: HistoryPage | None = None) -> None:
    if ex.origin.account is None:
        return await ex.offer(HistoryPage(), "button-open")
    words, view = await ex.words(), await _page(ex, button.at if button else "")
    has_page = view.total or view.bookmark.selection != Selection()
    screen = listing.page(words, view, in_group=not ex.origin.private) if has_page else None
    is_first_page, player, chat = view.bookmark == unpack_bookmark(""), await ex.player(), await ex.chat()
    if is_first_page and (kept := await browsing.resumable(ex.work, player, chat.id)):
        screen = pauses.with_put_away(words, screen, kept, player)
    return await ex.show(screen or parts.no_matches(words, ex.command("play")), reopen=HistoryPage())


async def filters(_: types.CallbackQuery, ex: Exchange, button: HistoryFilters) -> None:
    view = await browsing.filters(
        ex.work, await ex.player(), (await ex.chat()).id, unpack_bookmark(button.at)
    )
    await ex.show(listing.filters(await ex.words(), view, in_group=not ex.origin.private))


async def open_pad(_: types.CallbackQuery, ex: Exchange, button: OpenPad) -> None:
    pad = await browsing.own_pad(ex.work, await ex.player(), button.pad)
    await ex.show(pad_sheet.in_history(await ex.words(), pad, button.at))


async def open_match(_: types.CallbackQuery, ex: Exchange, button: OpenMatch) -> None:
    await ex.show(await _match_sheet(ex, button.match, button.page, _checked(button.at)))


async def open_from_final_sheet(_: types.CallbackQuery, ex: Exchange, button: TableButton) -> None:
    await ex.show(await _match_sheet(ex, button.match, 0, ""), new=True)


async def open_deal(_: types.CallbackQuery, ex: Exchange, button: OpenDeal) -> None:
    view = await browsing.deal(ex.work, await ex.player(), button.match, button.deal, ex.origin.chat)
    place, at = review_at(button.at)
    at = _checked(at) if place is None else from_review(place, _checked(at))
    await ex.show(deal.deal_step(await ex.words(), view, button.step, at))


async def open_review(_: types.CallbackQuery, ex: Exchange, button: OpenReview) -> None:
    words, at, origin, watcher = await ex.words(), _checked(button.at), ex.origin, None
    if origin.personal_message_id is not None:
        details = {"ephemeral": not origin.private, "language": words.language, "at": at}
        watcher = Watcher((await ex.chat()).id, origin.personal_message_id, origin.thread, details)
    view = await reviews.look(ex.work, await ex.player(), button.match, button.place, watcher)
    if view.state is ReviewState.WAITING:
        ex.answer(words.plain("review-answer-waiting"))
    await ex.show(review.review_page(words, view, at))


async def leave_review(_: types.CallbackQuery, ex: Exchange, button: LeaveReview) -> None:
    if (message_id := ex.origin.personal_message_id) is not None:
        await reviews.stop_watching(
            ex.work, await ex.player(), button.match, (await ex.chat()).id, message_id
        )
    await ex.show(await _match_sheet(ex, button.match, 0, _checked(button.at)))


async def _match_sheet(ex: Exchange, match_id: int, page: int, at: str) -> Screen:
    view = await browsing.match(ex.work, await ex.player(), match_id, ex.origin.chat)
    return match.match_sheet(await ex.words(), view, page, at, ex.app_links, private=ex.origin.private)


async def _page(ex: Exchange, at: str) -> HistoryView:
    return await browsing.history(ex.work, await ex.player(), (await ex.chat()).id, unpack_bookmark(at))


def _checked(at: str) -> str:
    """What came from a tap goes into new buttons only when it is well formed."""
    return list_at(at).at
