"""A finished match's sheet, from which its deals open."""

from math import ceil

from bot.screens import sheet, verdict
from bot.screens.app_links import AppLinks
from bot.screens.deal_text import DealText
from bot.screens.history.buttons import (
    ExportMatch,
    HeadToHead,
    MatchChart,
    OpenDeal,
    OpenMatch,
    OpenReview,
    arrows,
    list_at,
)
from bot.screens.history.parts import Roster, cause_of, local_date, mode_name, signed
from bot.screens.screen import Screen, in_rows_of, lines, paragraphs, rows
from bot.screens.words import Words
from bot.views.history import Entry, MatchView
from bot.views.links import replay_key

DEALS_ON_A_PAGE = 12
_DEALS_IN_A_ROW, _PEOPLE_IN_A_ROW = 6, 3


def match_sheet(
    words: Words,
    view: MatchView,
    page: int,
    at: str,
    app_links: AppLinks | None = None,
    *,
    private: bool = False,
) -> Screen:
    """An onlooker gets the deals and the chart, and nothing that is a player's own."""
    final, entry = view.final, view.entry
    pages = ceil(final.table.deal_number / DEALS_ON_A_PAGE)
    page = page if 0 <= page < pages else 0
    numbers = range(1, final.table.deal_number + 1)[page * DEALS_ON_A_PAGE :][:DEALS_ON_A_PAGE]
    text = paragraphs(
        summary(words, view),
        _own_result(words, entry) if entry else None,
        sheet.deal_table(words, [line for line in final.deals if line.number in numbers]),
        words("history-pick-deal"),
    )
    match, key = final.table.match_id, replay_key(final.table.key)
    roster = Roster(words, view.others)
    people = [HeadToHead(other.id).button(f"⚔️ {roster.joined([other])}") for other in view.others]
    own = [
        list_at(at).button(words.plain("button-back")),
        ExportMatch(match).button(words.plain("history-button-export")),
    ]
    keyboard = rows(
        *in_rows_of(_DEALS_IN_A_ROW, [OpenDeal(match, n, 0, at).button(str(n)) for n in numbers]),
        arrows(page, pages, lambda other: OpenMatch(match, other, at)),
        [app_links.button(words.plain("button-open-replay"), key, private=private)] if app_links else [],
        [
            OpenReview(match, 0, at).button(words.plain("review-button")) if entry else None,
            MatchChart(match).button(words.plain("chart-button")) if final.deals else None,
        ],
        *in_rows_of(_PEOPLE_IN_A_ROW, people),
        own if entry else [],
    )
    return Screen(text, keyboard)


def summary(words: Words, view: MatchView) -> str:
    final, table = view.final, view.final.table
    ended_at = view.entry.ended_at if view.entry else view.ended_at
    assert table.deal is not None and ended_at is not None
    text, options = DealText(words, table, table.deal), table.setup.options
    heading = words(
        "history-match",
        mode=mode_name(words, options.mode),
        target=options.target,
        date=local_date(ended_at, with_time=True),
    )
    return paragraphs(heading, verdict.verdict(words, final, text.names), verdict.scores(text, final))


def in_place_of_chart(words: Words, view: MatchView) -> Screen:
    return Screen(
        paragraphs(words("chart-no-photos"), summary(words, view), sheet.deal_table(words, view.final.deals))
    )


def _own_result(words: Words, entry: Entry) -> str:
    cause, rating = cause_of(entry), None
    if entry.rating is not None and entry.rating_change is not None:
        rating = words("history-your-rating", rating=entry.rating, change=signed(entry.rating_change))
    return lines(cause and words(f"history-why-{cause}"), rating)
