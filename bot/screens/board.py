"""The board: a deal as the whole group sees it."""

from bot.rules import PRIVATE_PHASES, PublicView
from bot.screens import lobby
from bot.screens.deal_text import DealText
from bot.screens.names import Names, player_name
from bot.screens.screen import Row, Screen, lines, paragraphs, rows
from bot.screens.table_buttons import Ask, TakeSeat, ask_button
from bot.screens.words import Html, Words
from bot.views.table import Presence, TableView, Vote


def public_screen(words: Words, table: TableView) -> Screen:
    if table.deal is not None:
        return board(words, table, table.deal)
    return lobby.closed_lobby(words, table) if table.ending else lobby.lobby(words, table)


def board(words: Words, table: TableView, deal: PublicView) -> Screen:
    text = DealText(words, table, deal)
    heading = words("board-heading", number=table.deal_number, target=deal.options.target)
    body = paragraphs(
        lines(heading, text.scores()),
        lines(text.contract(), text.stakes(), text.stock(), text.melds()),
        words("deal-question-open")
        if deal.phase in PRIVATE_PHASES
        else lines(text.round_the_table(), text.clock()),
        text.last_trick(),
        text.interruptions(),
        _invitation(words, table, text.names) if table.deal_number == 1 and not deal.tricks else None,
    )
    keyboard = rows(
        [ask_button(words, table.match_id, Ask.MY_CARDS, "primary")],
        [ask_button(words, table.match_id, Ask.SCORE), ask_button(words, table.match_id, Ask.TO_PRIVATE)],
        *_seat_rows(words, table),
        vote_row(words, table),
    )
    return Screen(body, keyboard)


def vote_row(words: Words, table: TableView) -> Row:
    votes = {occupant.vote for occupant in table.seats if occupant and occupant.vote}
    asks = [Ask.STOP if vote is Vote.STOP else Ask.CONCEDE for vote in Vote if vote in votes]
    agreeing = [ask_button(words, table.match_id, ask, "danger") for ask in asks]
    return [*agreeing, ask_button(words, table.match_id, Ask.PLAY_ON)] if votes else []


def _invitation(words: Words, table: TableView, names: Names) -> str:
    people = ", ".join(names.mention(seat) for seat, occupant in enumerate(table.seats) if occupant)
    return words("board-invitation", names=Html(people))


def _seat_rows(words: Words, table: TableView) -> list[Row]:
    return [
        [TakeSeat(table.match_id, seat).button(words.plain(key, name=player_name(words, occupant.player)))]
        for seat, occupant in enumerate(table.seats)
        if occupant and (key := _SEAT_BUTTONS.get(occupant.presence))
    ]


_SEAT_BUTTONS = {Presence.AWAY: "button-seat-kept", Presence.LEFT: "button-seat-free"}
