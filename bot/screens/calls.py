"""What prompts say: calls on a player, news of a seat, and the questions of a vote."""

from datetime import datetime

from bot.screens.deal_text import countdown
from bot.screens.names import Names, mention, player_name
from bot.screens.screen import Button, Row, Screen, lines, paragraphs
from bot.screens.table_buttons import Ask, TakeSeat, ask_button
from bot.screens.words import Html, Words
from bot.views.people import Player
from bot.views.table import Presence, TableView, Vote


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
    if deadline is None:
        return Screen(words("call-waiting", name=name), [_my_cards(words, match_id)])
    text = lines(
        words("call-reminder-last" if costs_seat else "call-reminder", name=name),
        f"⏱ {countdown(deadline, words.plain('call-soon'))}",
    )
    return Screen(text, [_my_cards(words, match_id)])


def lost_panel(words: Words, match_id: int, player: Player) -> Screen:
    """The bot may send a panel only after a tap, so it asks for one."""
    return Screen(words("call-lost-panel", name=_mention(words, player)), [_my_cards(words, match_id)])


def missed_turn(words: Words, player: Player) -> Screen:
    return Screen(words("call-missed", name=player_name(words, player)))


def seat_kept(words: Words, match_id: int, player: Player, seat: int | None) -> Screen:
    """With no seat it has no button, for a chat that its player does not see."""
    label = words.plain("button-seat-kept", name=player_name(words, player))
    keyboard = [] if seat is None else [[TakeSeat(match_id, seat).button(label, "primary")]]
    return Screen(words("call-seat-kept", name=_mention(words, player)), keyboard)


def left(words: Words, match_id: int, player: Player, seat: int | None) -> Screen:
    keyboard = [] if seat is None else [[TakeSeat(match_id, seat).button(words.plain("button-sit-in"))]]
    return Screen(words("call-left", name=player_name(words, player)), keyboard)


def sat_down(words: Words, player: Player, replaced: Player | None) -> Screen:
    name = player_name(words, player)
    if replaced is None:
        return Screen(words("call-back", name=name))
    return Screen(words("call-replaced", name=name, replaced=player_name(words, replaced)))


def vote_question(words: Words, table: TableView, vote: Vote) -> Screen:
    """Names who is for it, and calls on those whose word would settle it."""
    mode = table.setup.options.mode
    names = Names(words, table.seats, mode)
    people = {seat: occupant for seat, occupant in enumerate(table.seats) if occupant}
    voters = [seat for seat, occupant in people.items() if occupant.vote is vote]
    is_concession = vote is Vote.CONCEDE
    # Someone who gave up their seat cannot stop the match for their partner.
    sides = {
        mode.side_of(seat) for seat in voters if is_concession or people[seat].presence is not Presence.LEFT
    }
    asked = [
        names.mention(seat)
        for seat, occupant in people.items()
        if occupant.presence is Presence.PRESENT
        and seat not in voters
        and (mode.side_of(seat) in sides) == is_concession
    ]
    text = lines(
        words(f"call-{vote}", name=names.joined(voters)),
        words("call-asking", names=Html(", ".join(asked))) if asked else None,
    )
    return Screen(text, [_vote_row(words, table.match_id, vote)])


def stop_question(words: Words, table: TableView, asker: Player) -> Screen:
    text = words("call-stop", name=player_name(words, asker))
    return Screen(text, [_vote_row(words, table.match_id, Vote.STOP)])


def vote_declined(words: Words, player: Player) -> Screen:
    return Screen(words("call-play-on", name=player_name(words, player)))


def with_my_cards(words: Words, opening: Screen, match_id: int) -> Screen:
    """An app shows a pinned message's button at the top of the chat, if it has just one."""
    return opening._replace(keyboard=[_my_cards(words, match_id)])


def with_offer(words: Words, opening: Screen, username: str) -> Screen:
    link = f"https://t.me/{username}?startgroup&admin=pin_messages"
    offer = Button(words.plain("button-make-admin"), url=link)
    return Screen(paragraphs(opening.text, words("call-admin-offer")), [[offer]])


def _vote_row(words: Words, match_id: int, vote: Vote) -> Row:
    agreeing = Ask.STOP if vote is Vote.STOP else Ask.CONCEDE
    return [ask_button(words, match_id, agreeing, "danger"), ask_button(words, match_id, Ask.PLAY_ON)]


def _my_cards(words: Words, match_id: int) -> Row:
    return [ask_button(words, match_id, Ask.MY_CARDS, "primary")]


def _mention(words: Words, player: Player) -> Html:
    return mention(player, player_name(words, player))
