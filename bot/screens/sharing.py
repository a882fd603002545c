"""What a table says because it is not the only one in its group."""

from collections.abc import Sequence

from bot.screens.app_links import AppLinks
from bot.screens.names import player_name
from bot.screens.screen import Screen, lines, paragraphs, rows
from bot.screens.table_buttons import Ask, ask_button
from bot.screens.widths import PHONE_COLUMNS, columns
from bot.screens.words import Words
from bot.views.people import Player
from bot.views.table import SetupPage, TableView


def with_number(words: Words, screen: Screen, number: int, *, keeps_height: bool = False) -> Screen:
    """On the first line if it fits. Otherwise above it, or in short on a screen that must not grow."""
    name = words("table-number", number=number)
    text = f"{name} · {screen.text}"
    if columns(text.partition("\n")[0]) > PHONE_COLUMNS:
        short = words("table-number-short", number=number)
        text = f"{short} · {screen.text}" if keeps_height else lines(name, screen.text)
    return screen._replace(text=text)


def crowded_lobby(
    words: Words, lobby: Screen, table: TableView, staying: Sequence[Player], app_links: AppLinks | None
) -> Screen:
    """`staying` are the people at the table whose hands would be in the group."""
    if table.page is not SetupPage.MAIN:
        return lobby
    names = ", ".join(player_name(words, player) for player in staying)
    advice = lines(
        words("crowded"),
        words("crowded-app-or-private" if app_links else "crowded-private"),
        words("crowded-staying", names=names) if staying else None,
    )
    to_private = ask_button(words, table.match_id, Ask.TO_PRIVATE, "primary")
    label = words.plain("button-open-app")
    to_app = app_links.button(label, table.key, private=False, style="primary") if app_links else None
    usual = ([button for button in row if button.data != to_private.data] for row in lobby.keyboard)
    return Screen(paragraphs(lobby.text, advice), rows([to_private], [to_app], *usual))
