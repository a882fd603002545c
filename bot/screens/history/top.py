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
    table = (
        words(
            "top-line-provisional" if line.played < PROVISIONAL_UNDER else "top-line",
            place=place,
            name=roster.joined(line.players),
            won=line.won,
            lost=line.lost,
            share=percent(line.won, line.played),
        )
        for place, line in enumerate(view.lines, view.page * TOP_SIZE + 1)
    )
    has_newcomers = any(line.played < PROVISIONAL_UNDER for line in view.lines)
    text = paragraphs(
        lines(words("top-pairs" if view.pairs else "top-players"), scope_line(words, scope, _RECENT)),
        lines(*table) or words("history-no-such"),
        lines(
            words("top-legend") if view.lines else None,
            words("top-provisional", least=PROVISIONAL_UNDER) if has_newcomers else None,
        ),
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
