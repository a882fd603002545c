"""Messages that call on one player by name, and the question about stopping."""

from datetime import datetime

from bot.screens.deal_text import countdown
from bot.screens.names import mention, player_name
from bot.screens.screen import Screen
from bot.screens.table_buttons import Ask, TakeSeat, ask_button
from bot.screens.words import Html, Words
from bot.views.people import Player
from bot.views.table import TableView


def reminder(words: Words, match_id: int, player: Player, deadline: datetime) -> Screen:
    text = words(
        "call-reminder", name=_mention(words, player), when=countdown(deadline, words.plain("call-soon"))
    )
    return Screen(text, [[ask_button(words, match_id, Ask.MY_CARDS, "primary")]])


def lost_panel(words: Words, match_id: int, player: Player) -> Screen:
    """The bot may send a panel only after a tap, so it asks for one."""
    text = words("call-lost-panel", name=_mention(words, player))
    return Screen(text, [[ask_button(words, match_id, Ask.MY_CARDS, "primary")]])


def seat_kept(words: Words, match_id: int, player: Player, seat: int) -> Screen:
    back = TakeSeat(match_id, seat).button(words.plain("button-take-back"), "primary")
    return Screen(words("call-seat-kept", name=_mention(words, player)), [[back]])


def stop_question(words: Words, table: TableView, asker: Player) -> Screen:
    keyboard = [
        [
            ask_button(words, table.match_id, Ask.STOP, "danger"),
            ask_button(words, table.match_id, Ask.PLAY_ON),
        ],
        [ask_button(words, table.match_id, Ask.CONCEDE)],
    ]
    return Screen(words("call-stop", name=player_name(words, asker)), keyboard)


def _mention(words: Words, player: Player) -> Html:
    return mention(player, player_name(words, player))
