"""How a match moves on: deals begin, moves are made, and it ends."""

from datetime import datetime

from bot.rules import Deal, Move, Phase, Standing, shuffle
from bot.rules.deal import swappable_seven
from bot.services.timing import SHEET_LIFE
from bot.storage.notices import Notice, NoticeKind
from bot.storage.table import MadeMove, Sitter, Table
from bot.views.table import Author, Ending, SetupPage


def start(table: Table, now: datetime) -> None:
    table.started_at = now
    table.page = SetupPage.MAIN
    table.sitters = table.seated
    _tell_everyone(table, NoticeKind.SHEET, now)
    _deal(table, shuffle.first_dealer(table.seed, table.mode), Standing.opening(table.mode), now)


def deal_again(table: Table, now: datetime) -> None:
    assert table.deal is not None and table.deal.result is not None
    _deal(table, table.mode.left_of(table.deal.dealer), table.deal.result.standing, now)


def make_move(table: Table, move: Move, author: Author, now: datetime) -> None:
    """Raises `IllegalMove` before it changes anything."""
    before = table.deal
    assert before is not None
    table.deal = deal = before.apply(move)
    sitter = table.at_seat(move.seat)
    if sitter is not None:
        sitter.bella_card = None
    player_id = sitter.player.id if sitter else None
    table.unsaved.moves.append(MadeMove(table.deal_number, len(deal.moves), move, author, player_id))

    if before.trump is None and deal.trump is not None:
        _cover(table, Phase.SEVEN if swappable_seven(deal) is not None else Phase.RUNS)
    elif table.cover is not None:
        if deal.swapped_by != before.swapped_by or deal.scoring_runs:
            lift_cover(table, now)
        return
    if not (before.phase is deal.phase is Phase.RUNS):
        ask_anew(table, now)

    if deal.result is not None:
        table.unsaved.deals[table.deal_number] = deal
        _tell_everyone(table, NoticeKind.SHEET, now)
        table.winner = deal.result.standing.winner(table.setup.options.target)
        if table.winner is not None:
            end(table, Ending.WON, now)


def ask_anew(table: Table, now: datetime) -> None:
    """Whoever must decide has a new question, and so a new clock."""
    table.question += 1
    table.asked_at = now


def waiting_seats(table: Table) -> tuple[int, ...]:
    """The seats that may move now."""
    if table.deal is None or table.ending is not None or table.cover not in (None, table.deal.phase):
        return ()
    return table.deal.waiting


def lift_cover(table: Table, now: datetime) -> None:
    _cover(table, Phase.RUNS if table.cover is Phase.SEVEN else None)
    ask_anew(table, now)


def end(table: Table, ending: Ending, now: datetime, by: int | None = None) -> None:
    table.ending, table.ended_at, table.ended_by = ending, now, by
    for sitter in table.sitters:
        sitter.trigger = sitter.vote = sitter.voted_at = None
    if table.started_at is not None:
        _tell_everyone(table, NoticeKind.ENDING, now)


def call_off(table: Table, now: datetime, by: int | None = None) -> None:
    end(table, Ending.CANCELLED if table.deal is None else Ending.STOPPED, now, by)


def tell_about(table: Table, sitter: Sitter, kind: NoticeKind, now: datetime, expires_at: datetime) -> None:
    """Has delivery look at the chat where a player's hand is. What it tells them follows from the table."""
    _notify(table, table.hand_chat_id(sitter), kind, now, expires_at, sitter.player.id)


def chats_of(table: Table) -> set[int]:
    """Every chat that shows something of the table."""
    return _chats_with_sheets(table) | {s.alert_chat_id for s in table.sitters if s.alert_chat_id}


def _chats_with_sheets(table: Table) -> set[int]:
    return {table.chat_id, *(sitter.private_chat_id for sitter in table.sitters if sitter.private_chat_id)}


def _deal(table: Table, dealer: int, standing: Standing, now: datetime) -> None:
    table.deal_number += 1
    layout = shuffle.shuffled_layout(table.seed, table.deal_number, table.mode, dealer)
    table.deal = Deal.start(table.setup.options, dealer, layout, standing)
    table.unsaved.deals[table.deal_number] = table.deal
    ask_anew(table, now)


def _cover(table: Table, phase: Phase | None) -> None:
    # Between two people, an open question would name whom it asks, and computers that always declare hide
    # nobody. So they see one for a while in any case.
    table.cover = phase if 2 in (len(table.seated), len(table.present)) else None


def _tell_everyone(table: Table, kind: NoticeKind, now: datetime) -> None:
    for chat_id in sorted(_chats_with_sheets(table)):
        _notify(table, chat_id, kind, now, now + SHEET_LIFE)


def _notify(
    table: Table,
    chat_id: int,
    kind: NoticeKind,
    now: datetime,
    expires_at: datetime,
    about: int | None = None,
) -> None:
    thread_id = table.thread_id if chat_id == table.chat_id else 0
    details = {"deal": table.deal_number, "question": table.question}
    table.unsaved.notices.append(Notice(chat_id, thread_id, kind, now, expires_at, table.id, about, details))
