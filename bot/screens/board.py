"""The board: a deal as the whole group sees it. It lies under people's hands, so it is small."""

from bot.rules import PRIVATE_PHASES, PublicView
from bot.screens import evening, lobby
from bot.screens.app_links import AppLinks
from bot.screens.deal_text import DealText
from bot.screens.names import player_name
from bot.screens.pauses import pause_row
from bot.screens.screen import Button, Row, Screen, lines, rows
from bot.screens.table_buttons import AGREEING, ANY_COMPUTER, Ask, TableButton, TakeSeat, ask_button
from bot.screens.widths import packed
from bot.screens.words import Words
from bot.views.table import Pause, Presence, TableView, Vote


def public_screen(words: Words, table: TableView, app_links: AppLinks | None = None) -> Screen:
    if table.deal is not None:
        return board(words, table, table.deal, app_links)
    return lobby.closed_lobby(words, table) if table.ending else lobby.lobby(words, table)


def board(words: Words, table: TableView, deal: PublicView, app_links: AppLinks | None = None) -> Screen:
    text = DealText(words, table, deal)
    is_paused = table.pause not in (None, Pause.DESERTED)
    keyboard = rows(
        _ways_in(words, table, app_links),
        [
            ask_button(words, table.match_id, Ask.MY_CARDS, "primary"),
            TableButton(table.match_id, Ask.TO_PRIVATE).button(words.plain("tool-to-private")),
            None if table.pause else ask_button(words, table.match_id, Ask.PAUSE),
        ],
        pause_row(words, table.match_id) if is_paused else [],
        *_seat_rows(words, table),
    )
    body = lines(text.phrase(), _live_lines(text)) if table.keeps_up else _slow_lines(text)
    # A slow board has no line to spare, and its button counts the queue.
    queue = evening.queue_line(words, table, most=2) if table.keeps_up else None
    return Screen(lines(body, text.pause() or _hanging(text) or queue), keyboard)


def vote_row(words: Words, table: TableView) -> Row:
    votes = {occupant.vote for occupant in table.seats if occupant and occupant.vote}
    asks = [AGREEING[vote] for vote in Vote if vote in votes]
    agreeing = [ask_button(words, table.match_id, ask, "danger") for ask in asks]
    return [*agreeing, ask_button(words, table.match_id, Ask.PLAY_ON)] if votes else []


def _ways_in(words: Words, table: TableView, app_links: AppLinks | None) -> list[Button | None]:
    """One row, since every row of the board pushes people's hands up the chat."""
    has_computer = None in table.seats and table.setup.latecomers and not table.private
    app_label = words.plain("tool-open-app" if has_computer else "button-open-app")
    return [
        app_links.button(app_label, table.key, private=False) if app_links else None,
        TakeSeat(table.match_id, ANY_COMPUTER).button(words.plain("button-sit-in")) if has_computer else None,
        evening.queue_button(words, table),
    ]


def _slow_lines(text: DealText) -> str:
    """These change once in a deal, when trumps are chosen: every change costs one of the group's calls."""
    key = "board-invitation" if _invites(text) else "board-heading"
    heading = text.words(key, number=text.table.deal_number, target=text.deal.options.target)
    return lines(heading, _score(text), text.turned() if text.deal.trump is None else text.contract())


def _live_lines(text: DealText) -> str:
    words, deal = text.words, text.deal
    if deal.trump is None or deal.declarer is None:
        second_round = words("board-second-round") if deal.bidding_round == 2 else None
        return lines(_slow_lines(text), packed([second_round, text.passes()]), _turn(text))
    heading = words(
        "board-heading-trumps",
        number=text.table.deal_number,
        suit=deal.trump.sign,
        name=text.names[deal.declarer],
    )
    return lines(
        heading,
        _score(text),
        None if deal.tricks else lines(text.stock(), text.melds()),
        packed(map(text.named_card, deal.trick), ", ") or text.last_trick(),
        words("deal-question-open") if deal.phase in PRIVATE_PHASES else None,
        _turn(text),
    )


def _turn(text: DealText) -> str:
    return " · ".join(filter(None, (text.turn(), text.clock())))


def _score(text: DealText) -> str:
    """As the deal began. Its result is for the sheet, which takes the board's place."""
    totals = text.side_totals(text.deal.standing.totals, mentioning=_invites(text))
    return lines(*totals) if len(totals) == 2 else packed(totals, "  ")


def _hanging(text: DealText) -> str | None:
    standing = text.deal.standing
    if standing.hanging_side is None:
        return None
    return text.words("deal-hanging", points=standing.hanging, side=text.names.side(standing.hanging_side))


def _invites(text: DealText) -> bool:
    """The first board calls everyone to the table."""
    return text.table.deal_number == 1 and text.deal.trump is None and text.table.pause is None


def _seat_rows(words: Words, table: TableView) -> list[Row]:
    return [
        [TakeSeat(table.match_id, seat).button(words.plain(key, name=player_name(words, occupant.player)))]
        for seat, occupant in enumerate(table.seats)
        if occupant and (key := _SEAT_BUTTONS.get(occupant.presence))
    ]


_SEAT_BUTTONS = {Presence.AWAY: "button-seat-kept", Presence.LEFT: "button-seat-free"}
