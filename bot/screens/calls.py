"""What prompts say: calls on a player, news of a seat, and the questions of a vote."""

from collections.abc import Collection, Sequence
from datetime import datetime

from bot.screens.deal_text import countdown
from bot.screens.names import SIDE_MARKS, Names, mention, player_name
from bot.screens.screen import Button, Row, Screen, lines, paragraphs
from bot.screens.table_buttons import AGREEING, AdminAnswer, AdminStop, Ask, TableButton, TakeSeat, ask_button
from bot.screens.words import Html, Words
from bot.views.people import Player
from bot.views.table import Pause, Presence, TableView, Vote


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


def vote_question(
    words: Words, table: TableView, vote: Vote, losers: Sequence[Player] = (), reader: int | None = None
) -> Screen:
    """Names who is for it, and calls on those whose word would settle it.

    `losers` would lose by a stop. `reader` is the seat whose private chat it is for.
    """
    mode = table.setup.options.mode
    names = Names(words, table.seats, mode)
    voters = [seat for seat, occupant in enumerate(table.seats) if occupant and occupant.vote is vote]
    row = _vote_row(words, table.match_id, vote)
    key = "call-stop-at-a-cost" if losers else f"call-{vote.replace('_', '-')}"
    if vote is Vote.CONCEDE:
        side = mode.side_of(voters[0])
        if reader is not None and mode.side_of(reader) != side:
            return Screen(words("call-others-concede", side=names.side(side)))
        label = f"{SIDE_MARKS[side]} {words.plain('button-concede')}"
        row = [TableButton(table.match_id, Ask.CONCEDE).button(label, "danger"), *row[1:]]
    asked = [names.mention(seat) for seat in _yet_to_answer(table, vote, voters)]
    text = lines(
        words(key, name=names.joined(voters)),
        _losers(words, losers),
        words("call-asking", names=Html(", ".join(asked))) if asked else None,
    )
    return Screen(text, [row])


def admin_stop(
    words: Words, table: TableView, losers: Sequence[Player], at_risk: Collection[int], *, anonymous: bool
) -> Screen:
    """`at_risk` are the seats that lose, whoever the admin who answers may be."""
    is_cheaper_by_vote = anonymous and len(at_risk) > len(losers)
    text = lines(
        words("call-admin-stop"),
        _losers(words, losers) or words("call-admin-stop-void"),
        words("call-admin-stop-behind") if is_cheaper_by_vote else None,
    )

    def button(answer: AdminAnswer, key: str, style: str | None = None) -> Button:
        return AdminStop(table.match_id, answer, sum(1 << seat for seat in at_risk)).button(
            words.plain(key), style
        )

    keyboard = [
        [button(AdminAnswer.VOTE, "button-put-to-vote")],
        [
            button(AdminAnswer.STOP, "button-stop-now", "danger"),
            button(AdminAnswer.PLAY_ON, "button-play-on"),
        ],
    ]
    return Screen(text, keyboard)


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
    agreeing = ask_button(words, match_id, AGREEING[vote], None if vote is Vote.PUT_AWAY else "danger")
    return [agreeing, ask_button(words, match_id, Ask.PLAY_ON)]


def _yet_to_answer(table: TableView, vote: Vote, voters: list[int]) -> list[int]:
    side_of = table.setup.options.mode.side_of
    people = {seat: occupant for seat, occupant in enumerate(table.seats) if occupant}
    silent = [seat for seat, o in people.items() if o.presence is Presence.PRESENT and seat not in voters]
    if vote is Vote.PUT_AWAY:
        # Whoever is away on their own break is not asked.
        return [seat for seat in silent if table.pause is not Pause.BREAK or people[seat].ready]
    if vote is Vote.CONCEDE:
        return [seat for seat in silent if side_of(seat) in map(side_of, voters)]
    # Someone who gave up their seat cannot stop the match for their partner.
    sides = {side_of(seat) for seat in voters if people[seat].presence is not Presence.LEFT}
    return [seat for seat in silent if side_of(seat) not in sides]


def _losers(words: Words, losers: Sequence[Player]) -> str | None:
    return words("call-losers", names=", ".join(player_name(words, p) for p in losers)) if losers else None


def _my_cards(words: Words, match_id: int) -> Row:
    return [ask_button(words, match_id, Ask.MY_CARDS, "primary")]


def _mention(words: Words, player: Player) -> Html:
    return mention(player, player_name(words, player))
