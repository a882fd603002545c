"""The questions of a vote, and the one to an admin who would stop a match without any."""

from collections.abc import Collection, Sequence

from bot.screens.names import SIDE_MARKS, Names, player_name
from bot.screens.screen import Button, Row, Screen, lines
from bot.screens.table_buttons import AGREEING, AdminAnswer, AdminStop, Ask, TableButton, ask_button
from bot.screens.words import Html, Words
from bot.views.people import Player
from bot.views.table import Pause, Presence, TableView, Vote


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
