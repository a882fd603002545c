"""A month's champion and best pair: their announcement, and the roll of honour."""

from collections.abc import Iterable, Sequence

from bot.screens.history.buttons import arrows
from bot.screens.history.parts import Roster, mode_name, percent
from bot.screens.history.season import RollPage, TopMonth, month_name, roll_button
from bot.screens.screen import Screen, in_rows_of, lines, paragraphs, rows
from bot.screens.widths import packed
from bot.screens.words import Words, escaped
from bot.views.history import PROVISIONAL_UNDER, Company, Score
from bot.views.season import Honours, RollView

CROWN, PAIR = "👑", "🤝"


def announcement(words: Words, honours: Honours) -> Screen:
    roster = _roster(words, [honours])

    def title(key: str, holders: Sequence[Score]) -> str | None:
        if not holders:
            return None
        won, lost = holders[0].won, holders[0].lost
        return lines(
            words(key, holders="several" if len(holders) > 1 else "single"),
            *(f"<b>{escaped(roster.joined(line.players))}</b>" for line in holders),
            words("season-score", share=percent(won, won + lost), won=won, lost=lost),
        )

    text = paragraphs(
        lines(words("season-over", month=month_name(words, honours.month)), packed(_kind(words, honours))),
        title("season-champion", honours.champions),
        title("season-best-pair", honours.best_pairs),
    )
    table = TopMonth(honours.month).button(words.plain("season-button-table"))
    return Screen(text, [[table, roll_button(words)]])


def roll(words: Words, view: RollView) -> Screen:
    roster = _roster(words, view.months)
    text = paragraphs(
        words("season-roll"),
        *(entry(words, honours, roster) for honours in view.months),
        None if view.months else words("season-roll-empty"),
        words("season-rule", least=PROVISIONAL_UNDER),
    )
    tables = [TopMonth(honours.month).button(month_name(words, honours.month)) for honours in view.months]
    turning = arrows(view.page, view.page + 1 + view.has_more, RollPage)
    back = TopMonth().button(words.plain("button-back"))
    return Screen(text, rows(turning, *in_rows_of(2, tables), [back]))


def entry(words: Words, honours: Honours, roster: Roster | None = None) -> str:
    """One month in a few lines."""
    roster = roster or _roster(words, [honours])
    champions = [player for line in honours.champions for player in line.players]
    titles = [(CROWN, champions, honours.champions[0])]
    titles += [(PAIR, list(line.players), line) for line in honours.best_pairs]
    return lines(
        packed([f"<b>{month_name(words, honours.month)}</b>", *_kind(words, honours)]),
        *(f"{mark} {escaped(roster.joined(who))} ({score.won}:{score.lost})" for mark, who, score in titles),
    )


def _kind(words: Words, honours: Honours) -> list[str]:
    company, mode, _ = honours.scope
    computers = [words.plain("history-computers").lower()] if company is Company.COMPUTERS else []
    return [mode_name(words, mode), *computers]


def _roster(words: Words, months: Iterable[Honours]) -> Roster:
    scores = (line for honours in months for line in (*honours.champions, *honours.best_pairs))
    return Roster(words, (player for line in scores for player in line.players))
