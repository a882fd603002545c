"""What prompts say: calls on a player, and news of a seat."""

from collections.abc import Sequence
from datetime import datetime

from bot.screens import evening
from bot.screens.deal_text import countdown
from bot.screens.names import computer_name, mention, player_name
from bot.screens.screen import Button, Row, Screen, lines, paragraphs
from bot.screens.table_buttons import Ask, TakeSeat, ask_button
from bot.screens.voting import stop_question as stop_question
from bot.screens.words import Html, Words
from bot.views.people import Player


def your_turn(words: Words, match_id: int, player: Player) -> Screen:
    """It has no mention, which would notify someone who may only be thinking."""
    return Screen(words("call-turn", name=player_name(words, player)), [_my_cards(words, match_id)])


def turn_alert(words: Words, match_id: int, player: Player) -> Screen:
    return Screen(words("call-turn", name=_mention(words, player)), [_my_cards(words, match_id)])


def turn_in_group(words: Words, match_id: int, player: Player) -> Screen:
    """For the private chat of someone whose hand is in the group."""
    text = words("call-turn-in-group", name=player_name(words, player))
    return Screen(text, [[ask_button(words, match_id, Ask.TO_PRIVATE)]], private=True)


def reminder(
    words: Words, match_id: int, player: Player, deadline: datetime | None, *, costs_seat: bool = False
) -> Screen:
    name = _mention(words, player)
    keyboard = [[*_my_cards(words, match_id), ask_button(words, match_id, Ask.PAUSE)]]
    if deadline is None:
        return Screen(words("call-waiting", name=name), keyboard)
    text = lines(
        words("call-reminder-last" if costs_seat else "call-reminder", name=name),
        f"⏱ {countdown(deadline, words.plain('call-soon'))}",
    )
    return Screen(text, keyboard)


def lost_panel(words: Words, match_id: int, player: Player) -> Screen:
    """The bot may send a panel only after a tap, so it asks for one."""
    return Screen(words("call-lost-panel", name=_mention(words, player)), [_my_cards(words, match_id)])


def missed_turn(words: Words, player: Player) -> Screen:
    return Screen(words("call-missed", name=player_name(words, player)))


def seat_kept(
    words: Words, match_id: int, player: Player, seat: int | None, *, at_stake: bool = False
) -> Screen:
    """With no seat it has no button, for a chat that its player does not see."""
    label = words.plain("button-seat-kept", name=player_name(words, player))
    keyboard = [] if seat is None else [[TakeSeat(match_id, seat).button(label, "primary")]]
    return Screen(
        lines(words("call-seat-kept", name=_mention(words, player)), _stake(words, at_stake)), keyboard
    )


def left(
    words: Words,
    match_id: int,
    player: Player,
    seat: int | None,
    *,
    at_stake: bool = False,
    first: Sequence[Player] = (),
) -> Screen:
    """`first` are those of the queue for whom the seat is held."""
    keyboard = [] if seat is None else [[TakeSeat(match_id, seat).button(words.plain("button-sit-in"))]]
    held = words("holds-in-play", names=evening.mentions(words, first)) if first else None
    return Screen(
        lines(words("call-left", name=player_name(words, player)), _stake(words, at_stake), held), keyboard
    )


def sat_down(words: Words, player: Player, replaced: Player | None) -> Screen:
    name = player_name(words, player)
    if replaced is None:
        return Screen(words("call-back", name=name))
    return Screen(words("call-replaced", name=name, replaced=player_name(words, replaced)))


def came_late(words: Words, player: Player, seat: int) -> Screen:
    name = player_name(words, player)
    return Screen(words("call-replaced", name=name, replaced=computer_name(words, seat)))


def not_in_group(words: Words) -> Screen:
    return Screen(words("call-not-in-group"), private=True)


def with_my_cards(words: Words, opening: Screen, match_id: int) -> Screen:
    """An app shows a pinned message's button at the top of the chat, if it has just one."""
    return opening._replace(keyboard=[_my_cards(words, match_id)])


def with_offer(words: Words, opening: Screen, username: str) -> Screen:
    link = f"https://t.me/{username}?startgroup&admin=pin_messages"
    offer = Button(words.plain("button-make-admin"), url=link)
    return Screen(paragraphs(opening.text, words("call-admin-offer")), [[offer]])


def _stake(words: Words, at_stake: bool) -> str | None:
    return words("call-return-or-lose") if at_stake else None


def _my_cards(words: Words, match_id: int) -> Row:
    return [ask_button(words, match_id, Ask.MY_CARDS, "primary")]


def _mention(words: Words, player: Player) -> Html:
    return mention(player, player_name(words, player))
