"""A table before its first deal, and what that message becomes afterwards."""

from bot.screens import evening, partners, setup
from bot.screens.names import SIDE_MARKS, Names, player_name
from bot.screens.screen import Button, Screen, folded, lines, paragraphs, rows
from bot.screens.table_buttons import Ask, Join, NewTable, TurnPage, ask_button
from bot.screens.widths import packed
from bot.screens.words import Words, escaped
from bot.views.table import SetupPage, TableView


def lobby(words: Words, table: TableView) -> Screen:
    head = lines(setup.title(words, table.setup), setup.summary(words, table.setup))
    joins = [] if table.private else _ways_in(words, table)
    if table.page is SetupPage.PARTNERS:
        text = lines(setup.title(words, table.setup), *_sides(words, table), words("options-partners"))
        return Screen(text, partners.page_rows(words, table))
    if table.page is not SetupPage.MAIN:
        has_room = table.page is SetupPage.OPTIONS and not table.private
        text = lines(
            setup.title(words, table.setup),
            packed(_sides(words, table), "  ") if has_room else None,
            setup.page_text(words, table.setup, table.page, with_language=not table.private),
            evening.holds_line(words, table),
        )
        boxes = setup.page_rows(
            words, table.setup, table.page, table.match_id, with_language=not table.private
        )
        return Screen(text, rows(joins, *boxes))

    def asking(ask: Ask, style: str | None = None) -> Button:
        return ask_button(words, table.match_id, ask, style)

    options = TurnPage(table.match_id, SetupPage.OPTIONS).button(words.plain("button-options"))
    keyboard = rows(
        joins,
        [setup.company_button(words, table.match_id) if table.queue else None],
        [options, None if table.private else asking(Ask.TO_PRIVATE)],
        [asking(Ask.LEAVE), asking(Ask.START, "success")],
    )
    queue = evening.queue_and_rule(words, table)
    return Screen(paragraphs(head, lines(*_sides(words, table)), _note(words, table), queue), keyboard)


def opening(words: Words, table: TableView) -> Screen:
    """What the lobby becomes once the match has started. It stays in the chat after the match."""
    head = lines(setup.title(words, table.setup), setup.summary(words, table.setup))
    return Screen(lines(head, folded(words("opening-hash", hash=table.seed_hash))))


def closed_lobby(words: Words, table: TableView) -> Screen:
    return Screen(words(f"ending-{table.ending}"), [[NewTable().button(words.plain("button-new-table"))]])


def _note(words: Words, table: TableView) -> str:
    if None not in table.seats:
        return lines(table.pairing and words(f"pairing-{table.pairing}"), words("lobby-full"))
    level = words(f"level-adjective-{table.setup.level}")
    is_closed = not (table.setup.latecomers or table.private)
    return evening.holds_line(words, table) or lines(
        words("lobby-computers", level=level), words("lobby-no-latecomers") if is_closed else None
    )


def _sides(words: Words, table: TableView) -> list[str]:
    mode = table.setup.options.mode
    names = Names(words, table.seats, mode)

    held = {
        hold.seat: f"{evening.HELD}<i>{escaped(player_name(words, hold.player))}</i>" for hold in table.holds
    }

    def side_line(side: int) -> str:
        seats = (
            escaped(names[seat]) if table.seats[seat] else held.get(seat) or words("lobby-free")
            for seat in mode.seats_of(side)
        )
        return f"{SIDE_MARKS[side]} {', '.join(seats)}"

    return [side_line(side) for side in range(mode.sides)]


def _ways_in(words: Words, table: TableView) -> list[Button | None]:
    """One row however full the table is, so that Start stays where it was."""
    mode, free = table.setup.options.mode, table.seats.count(None)
    if not free:
        pairs = TurnPage(table.match_id, SetupPage.PARTNERS).button(words.plain("button-partners"))
        return [evening.queue_button(words, table), pairs if mode.sides < mode.seats else None]
    if free == len(table.holds):
        return [
            Join(table.match_id).button(words.plain("button-join"), "primary"),
            evening.queue_button(words, table),
        ]
    return [*_join_buttons(words, table)]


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
