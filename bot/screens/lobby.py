"""A table before its first deal, and what that message becomes afterwards."""

from bot.screens import setup
from bot.screens.names import SIDE_MARKS, Names
from bot.screens.screen import Button, Screen, folded, lines, paragraphs, rows
from bot.screens.table_buttons import Ask, Join, NewTable, TurnPage, ask_button
from bot.screens.widths import packed
from bot.screens.words import Words, escaped
from bot.views.table import SetupPage, TableView


def lobby(words: Words, table: TableView) -> Screen:
    head = lines(setup.title(words, table.setup), setup.summary(words, table.setup))
    joins = [] if table.private else _join_buttons(words, table)
    if table.page is not SetupPage.MAIN:
        has_room = table.page is SetupPage.OPTIONS and not table.private
        text = lines(
            setup.title(words, table.setup),
            packed(_sides(words, table), "  ") if has_room else None,
            setup.page_text(words, table.setup, table.page, with_language=not table.private),
        )
        boxes = setup.page_rows(
            words, table.setup, table.page, table.match_id, with_language=not table.private
        )
        return Screen(text, rows(joins, *boxes))

    def asking(ask: Ask, style: str | None = None) -> Button:
        return ask_button(words, table.match_id, ask, style)

    level = words(f"level-adjective-{table.setup.level}")
    note = words("lobby-computers", level=level) if None in table.seats else words("lobby-full")
    options = TurnPage(table.match_id, SetupPage.OPTIONS).button(words.plain("button-options"))
    keyboard = rows(
        joins,
        [options, None if table.private else asking(Ask.TO_PRIVATE)],
        [asking(Ask.LEAVE), asking(Ask.START, "success")],
    )
    return Screen(paragraphs(head, lines(*_sides(words, table)), note), keyboard)


def opening(words: Words, table: TableView) -> Screen:
    """What the lobby becomes once the match has started. It stays in the chat after the match."""
    head = lines(setup.title(words, table.setup), setup.summary(words, table.setup))
    return Screen(lines(head, folded(words("opening-hash", hash=table.seed_hash))))


def closed_lobby(words: Words, table: TableView) -> Screen:
    return Screen(words(f"ending-{table.ending}"), [[NewTable().button(words.plain("button-new-table"))]])


def _sides(words: Words, table: TableView) -> list[str]:
    mode = table.setup.options.mode
    names = Names(words, table.seats, mode)

    def side_line(side: int) -> str:
        seats = (
            escaped(names[seat]) if table.seats[seat] else words("lobby-free") for seat in mode.seats_of(side)
        )
        return f"{SIDE_MARKS[side]} {', '.join(seats)}"

    return [side_line(side) for side in range(mode.sides)]


def _join_buttons(words: Words, table: TableView) -> list[Button]:
    mode, label = table.setup.options.mode, words.plain("button-join")
    if mode.sides == mode.seats:
        return [Join(table.match_id).button(label, "primary")]
    if table.rematch:
        # Join gives everyone their old seat, so changing sides needs buttons of its own.
        to_sides = (Join(table.match_id, side).button(f"→ {SIDE_MARKS[side]}") for side in range(mode.sides))
        return [Join(table.match_id).button(label, "primary"), *to_sides]
    # These have no colour of their own, which would swallow the blue mark.
    return [Join(table.match_id, side).button(f"{label} {SIDE_MARKS[side]}") for side in range(mode.sides)]
