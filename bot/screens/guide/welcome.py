"""What the bot says of itself: to a group that adds it, to a newcomer, and when asked for help."""

from collections.abc import Callable

from bot.screens.guide.buttons import Page, page_button, rules_button
from bot.screens.guide.commands import menu
from bot.screens.history.buttons import HistoryPage
from bot.screens.screen import Button, Screen, lines, paragraphs, rows
from bot.screens.table_buttons import NewTable
from bot.screens.words import Words, escaped

GROUP_LINK = "added"
"""The payload of the `/start` that an app sends to the group that was picked through the link."""


def greeting(words: Words) -> Screen:
    opening = NewTable().button(words.plain("button-open-table"), "primary")
    return Screen(words("greeting"), [[opening, rules_button(words)]])


def start(words: Words, username: str) -> Screen:
    keyboard = [
        [NewTable().button(words.plain("button-play-computers"), "primary")],
        [NewTable(lobby=True).button(words.plain("button-play-my-way"))],
        [Button(words.plain("button-add-to-group"), url=f"https://t.me/{username}?startgroup={GROUP_LINK}")],
        [rules_button(words), HistoryPage().button(words.plain("button-my-matches"))],
        [page_button(words, Page.SETTINGS), page_button(words, Page.HELP)],
    ]
    return Screen(words("welcome"), keyboard)


def help_page(words: Words, printed: Callable[[str], str], *, private: bool, has_app: bool = False) -> Screen:
    """`printed` gives a command as it has to be typed in this chat."""
    listed = (
        escaped(f"{printed(command.name)} — {description[0].lower()}{description[1:]}")
        for command, description in menu(words, private=private)
        if command.name != "help"
    )
    how_to_play = words("help-private" if private else "help-group")
    text = paragraphs(how_to_play, words("help-app") if has_app else None, lines(*listed))
    keyboard = rows(
        [rules_button(words), page_button(words, Page.SETTINGS)],
        [page_button(words, Page.START) if private else None],
    )
    return Screen(text, keyboard)


def not_understood(words: Words) -> Screen:
    return Screen(words("help-pointer"), [[page_button(words, Page.START), page_button(words, Page.HELP)]])
