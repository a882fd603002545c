"""A group's own table, of players or of pairs."""

from itertools import count

from bot.rules import Mode
from bot.screens.history import honours
from bot.screens.history.buttons import arrows
from bot.screens.history.parts import Roster, mode_buttons, mode_name, percent
from bot.screens.history.season import TopMonth, button_for, month_name, roll_button
from bot.screens.screen import Button, Row, Screen, chosen, lines, paragraphs, rows
from bot.screens.widths import packed
from bot.screens.words import Words
from bot.screens.zones import zone_name
from bot.views.history import AT_THE_BOTS_TABLE, PROVISIONAL_UNDER, TOP_SIZE, Scope, TopView
from bot.views.season import ALL_TIME, THIS_MONTH, Season, TopChoice


def top_page(words: Words, view: TopView, season: Season | None = None) -> Screen:
    """With no `season`, it leads to no other month."""
    scope = view.scope
    season = season or Season(
        TopChoice(THIS_MONTH if scope.recent else ALL_TIME, scope, view.pairs, view.page)
    )
    kind = (words.plain(f"history-{scope.company}").lower(), mode_name(words, scope.mode))
    text = paragraphs(
        lines(words("top-pairs" if view.pairs else "top-players"), packed([_span(words, season), *kind])),
        *_table(words, view, season),
        words("top-legend") if view.lines else words("season-new" if scope.recent else "history-no-such"),
        words("stats-places") if view.lines and scope.mode in (Mode.THREE, Mode.FOUR) else None,
        honours.entry(words, season.reigning) if season.reigning else None,
        _turning(words, season.zone) if scope.recent else None,
    )
    return Screen(text, _keyboard(words, view, season))


def _span(words: Words, season: Season) -> str:
    month = season.choice.month
    if month in (ALL_TIME, THIS_MONTH):
        return words.plain("history-all-time" if month == ALL_TIME else "top-this-month")
    return month_name(words, month)


def _turning(words: Words, zone: str) -> str:
    return words("season-ends-utc") if zone == "UTC" else words("season-ends", zone=zone_name(words, zone))


def _table(words: Words, view: TopView, season: Season) -> list[str | None]:
    roster = Roster(words, (player for line in view.lines for player in line.players))
    ranked, newcomers = [], []
    for place, line in zip(season.places or count(view.page * TOP_SIZE + 1), view.lines, strict=False):
        score = {"name": roster.joined(line.players), "won": str(line.won), "lost": str(line.lost)}
        if line.played < PROVISIONAL_UNDER:
            newcomers.append(words("top-line-provisional", **score))
        else:
            crown = f" {honours.CROWN}" if season.is_crowned and place == 1 else ""
            ranked.append(
                words("top-line", place=place, share=percent(line.won, line.played), **score) + crown
            )
    return [
        lines(*ranked),
        lines(words("top-provisional", least=PROVISIONAL_UNDER), *newcomers) if newcomers else None,
    ]


def _keyboard(words: Words, view: TopView, season: Season) -> list[Row]:
    """Until someone picks a company or a mode, each month opens at its own main table."""
    scope, here = view.scope, season.choice._replace(page=0)

    def button(key: str, choice: TopChoice, is_shown: bool) -> Button:
        return button_for(choice).button(chosen(words.plain(key), is_shown))

    def month_button(month: int | None, label: str) -> Button | None:
        if month is None:
            return None
        return button_for(here._replace(month=month)).button(label.format(month_name(words, month)))

    def narrowed(other: Scope) -> TopChoice:
        return here._replace(scope=other, pairs=view.pairs and other.mode in (None, Mode.PAIRS))

    def of_mode(mode: Mode | None) -> TopMonth:
        return button_for(narrowed(scope._replace(mode=mode)))

    pairs = here._replace(scope=here.scope and scope._replace(mode=Mode.PAIRS), pairs=True)
    return rows(
        arrows(view.page, view.page + 1 + view.has_more, lambda page: button_for(here._replace(page=page))),
        [
            button("top-button-players", here._replace(pairs=False), not view.pairs),
            button("top-button-pairs", pairs, view.pairs),
            roll_button(words),
        ],
        [
            button("history-all-time", here._replace(month=ALL_TIME), here.month == ALL_TIME),
            button("top-this-month", here._replace(month=THIS_MONTH), scope.recent),
        ],
        [month_button(season.earlier, "‹ {}"), month_button(season.later, "{} ›")],
        [
            button(f"history-{company}", narrowed(scope._replace(company=company)), company is scope.company)
            for company in AT_THE_BOTS_TABLE
        ],
        *mode_buttons(words, scope.mode, of_mode),
    )
