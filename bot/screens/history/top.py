"""A group's own table, of players or of pairs."""

from bot.rules import Mode
from bot.screens.history.buttons import TopPage, arrows, pack_scope
from bot.screens.history.parts import Roster, percent, scope_buttons, scope_line
from bot.screens.screen import Screen, chosen, lines, paragraphs, rows
from bot.screens.words import Words
from bot.views.history import PROVISIONAL_UNDER, TOP_SIZE, Scope, TopView

_RECENT = "top-this-month"


def top_page(words: Words, view: TopView) -> Screen:
    scope, roster = view.scope, Roster(words, (player for line in view.lines for player in line.players))
    ranked, newcomers = [], []
    for place, line in enumerate(view.lines, view.page * TOP_SIZE + 1):
        score = {"name": roster.joined(line.players), "won": str(line.won), "lost": str(line.lost)}
        if line.played < PROVISIONAL_UNDER:
            newcomers.append(words("top-line-provisional", **score))
        else:
            ranked.append(words("top-line", place=place, share=percent(line.won, line.played), **score))
    text = paragraphs(
        lines(words("top-pairs" if view.pairs else "top-players"), scope_line(words, scope, _RECENT)),
        lines(*ranked),
        lines(words("top-provisional", least=PROVISIONAL_UNDER), *newcomers) if newcomers else None,
        words("top-legend" if view.lines else "history-no-such"),
        words("stats-places") if view.lines and scope.mode in (Mode.THREE, Mode.FOUR) else None,
    )

    def to(other: Scope) -> TopPage:
        return TopPage(pack_scope(other), view.pairs and other.mode in (None, Mode.PAIRS))

    kinds = [
        TopPage(pack_scope(scope)).button(chosen(words.plain("top-button-players"), not view.pairs)),
        TopPage(pack_scope(scope._replace(mode=Mode.PAIRS)), True).button(
            chosen(words.plain("top-button-pairs"), view.pairs)
        ),
    ]
    pages = view.page + 1 + view.has_more
    turning = arrows(view.page, pages, lambda page: TopPage(pack_scope(scope), view.pairs, page))
    return Screen(text, rows(turning, kinds, *scope_buttons(words, scope, _RECENT, to)))
