"""The commands, as the menus and `/help` list them."""

from typing import NamedTuple

from bot.screens.words import Words


class Command(NamedTuple):
    name: str
    personal: bool = False
    """In a group it is sent unseen, which lets the bot answer the sender alone.

    Apps then keep the bare command from every other bot, so no name that those commonly use is personal.
    """
    in_group: bool = True
    in_private: bool = True
    acts: bool = False
    """It changes a table, so it takes a person or an admin, and only while it is recent."""


COMMANDS = (
    Command("play", acts=True),
    Command("table", in_private=False),
    Command("hand", personal=True),
    Command("pause", acts=True),
    Command("resume", acts=True),
    Command("leave", personal=True, acts=True),
    Command("stop", acts=True),
    Command("concede", in_private=False, acts=True),
    Command("daily", in_private=False),
    Command("score", acts=True),
    Command("history", personal=True),
    Command("stats"),
    Command("top", in_private=False),
    Command("export", personal=True),
    Command("rules"),
    Command("settings"),
    Command("help"),
    Command("debertz", personal=True, in_private=False),
    Command("start", in_group=False),
    Command("forget", personal=True),
)


def menu(words: Words, *, private: bool) -> list[tuple[Command, str]]:
    """Each command of that kind of chat, with its description as plain text."""
    return [
        (command, words.plain(f"command-{command.name}", chat="private" if private else "group"))
        for command in COMMANDS
        if (command.in_private if private else command.in_group)
    ]
