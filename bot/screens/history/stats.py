"""A player's statistics, and their record against each rival."""

from collections.abc import Sequence
from math import ceil

from bot.rules import Mode
from bot.screens.history.buttons import (
    HistoryPage,
    OpenDeal,
    OpenPad,
    PickPerson,
    RatingChart,
    RivalsPage,
    StatsPage,
    arrows,
    pack_scope,
)
from bot.screens.history.parts import (
    Roster,
    local_date,
    mode_name,
    percent,
    scope_buttons,
    scope_line,
    signed,
)
from bot.screens.screen import Button, Screen, lines, paragraphs, rows
from bot.screens.words import Html, Words, escaped
from bot.views.history import PROVISIONAL_UNDER, BestDeal, Company, Rating, RatingPoint, Score, StatsView

_RECENT = "stats-recent"
_RIVALS_IN_BRIEF, _RIVALS_ON_A_PAGE = 3, 15
_RATINGS_IN_TEXT = 10


def stats_page(words: Words, view: StatsView) -> Screen:
    scope, best = view.scope, view.best_deal
    ratings = [r for r in view.ratings if scope.company is Company.PEOPLE and scope.mode in (None, r.mode)]
    text = paragraphs(
        lines(words("stats-heading"), scope_line(words, scope, _RECENT)),
        _ratings(words, ratings),
        *(_figures(words, view) if view.matches else [words("history-no-such")]),
    )
    charted = max(ratings, key=lambda rating: rating.matches, default=None)
    keyboard = rows(
        *scope_buttons(
            words, scope, _RECENT, lambda other: StatsPage(pack_scope(other)), has_pads=view.has_pads
        ),
        [
            RivalsPage(pack_scope(scope)).button(words.plain("stats-button-rivals")) if view.rivals else None,
            _best_deal(words, best) if best else None,
        ],
        [_head_to_head(words)],
        [
            HistoryPage().button(words.plain("stats-button-history")),
            RatingChart(charted.mode).button(words.plain("stats-button-rating")) if charted else None,
        ],
    )
    return Screen(text, keyboard)


def rivals_page(words: Words, view: StatsView, page: int) -> Screen:
    pages, scope = ceil(len(view.rivals) / _RIVALS_ON_A_PAGE), pack_scope(view.scope)
    page = page if 0 <= page < pages else 0
    shown = view.rivals[page * _RIVALS_ON_A_PAGE :][:_RIVALS_ON_A_PAGE]
    text = paragraphs(
        lines(words("stats-rivals"), scope_line(words, view.scope, _RECENT)),
        _records(_roster(words, view), shown) or words("history-no-such"),
        words("rivals-by-places") if view.has_places else None,
    )
    back = StatsPage(scope).button(words.plain("button-back"))
    return Screen(
        text, rows(arrows(page, pages, lambda other: RivalsPage(scope, other)), [back, _head_to_head(words)])
    )


def rating_caption(words: Words, mode: Mode, points: Sequence[RatingPoint]) -> Html:
    best = max(points[0].before, *(point.after for point in points))
    return words("chart-rating", mode=mode_name(words, mode), rating=points[-1].after, best=best)


def in_place_of_chart(words: Words, mode: Mode, points: Sequence[RatingPoint]) -> Screen:
    latest = (
        f"{local_date(point.at)}: {point.after} ({signed(point.after - point.before)})"
        for point in points[-_RATINGS_IN_TEXT:]
    )
    return Screen(paragraphs(words("chart-no-photos"), rating_caption(words, mode, points), lines(*latest)))


def _best_deal(words: Words, best: BestDeal) -> Button:
    where = OpenPad(best.pad_id) if best.pad_id else OpenDeal(best.match_id, best.number)
    return where.button(words.plain("stats-button-best"))


def _head_to_head(words: Words) -> Button:
    return PickPerson().button(words.plain("rivals-button"))


def _ratings(words: Words, ratings: Sequence[Rating]) -> str:
    return lines(
        *(
            words(
                "stats-rating-provisional" if rating.matches < PROVISIONAL_UNDER else "stats-rating",
                mode=words.plain(f"mode-short-{rating.mode}"),
                rating=rating.points,
            )
            for rating in ratings
        )
    )


def _figures(words: Words, view: StatsView) -> list[str]:
    counts, decided, roster = view.counts, view.won + view.lost, _roster(words, view)
    run = "stats-streak-wins" if view.streak > 0 else "stats-streak-losses"
    matches = lines(
        words("stats-matches", matches=view.matches),
        words("stats-wins", won=view.won, share=percent(view.won, decided), lost=view.lost),
        words("stats-places") if view.has_places else None,
        words("stats-void", void=view.matches - decided) if view.matches > decided else None,
        words(run, count=abs(view.streak)) if view.streak else None,
        words("stats-best-streak", count=view.best_streak) if view.best_streak else None,
    )
    deals = lines(
        words("stats-deals", deals=counts.deals, average=round(counts.points / (counts.deals or 1))),
        words("stats-declared", declared=counts.declared, share=percent(counts.declared, counts.deals)),
        words(
            "stats-made", made=counts.made, share=percent(counts.made, counts.declared), baits=counts.baits
        ),
        words("stats-melds", terzes=counts.terzes, fifties=counts.fifties, count=counts.bellas)
        if view.scope.company is not Company.CARDS
        else None,
        words("stats-best-deal", points=view.best_deal.points) if view.best_deal else None,
    )
    told = [matches, deals if counts.deals else ""]
    if view.best_partner is not None:
        told.append(lines(words("stats-best-partner"), _records(roster, [view.best_partner])))
    if view.rivals:
        rivals = _records(roster, view.rivals[:_RIVALS_IN_BRIEF])
        told.append(
            lines(words("stats-rivals"), rivals, words("rivals-by-places") if view.has_places else None)
        )
    return told


def _roster(words: Words, view: StatsView) -> Roster:
    scores = (*view.rivals, view.best_partner)
    return Roster(words, (player for score in scores if score for player in score.players))


def _records(roster: Roster, scores: Sequence[Score]) -> str:
    return lines(*(f"{escaped(roster.joined(s.players))} — {s.won}:{s.lost}" for s in scores))
