"""From a table to the views that screens draw."""

from datetime import datetime

from bot.rules import PRIVATE_PHASES, PublicView, public_view, seat_view, shuffle
from bot.services import game, results, schedule
from bot.services.history.judging import judge
from bot.storage import table_reading
from bot.storage.history import endings
from bot.storage.table import Sitter, Table
from bot.storage.transaction import Transaction
from bot.views.history import Remark
from bot.views.table import FinalView, Occupant, PanelView, Pause, TableView


def table_view(table: Table, now: datetime) -> TableView:
    deal = _public(table)
    on_turn = table.at_seat(deal.turn) if deal is not None and deal.turn is not None else None
    pause = _pause(table)
    is_timed = on_turn is not None and on_turn.present and pause is None
    return TableView(
        match_id=table.id,
        setup=table.setup,
        private=table.private,
        seats=tuple(
            _occupant(sitter) if sitter else None for sitter in map(table.at_seat, range(table.mode.seats))
        ),
        page=table.page,
        rematch=table.rematch_of is not None,
        deal_number=table.deal_number,
        deal=deal,
        previous=table.previous,
        seed_hash=shuffle.seed_hash(table.seed),
        deadline=schedule.deadline(table, on_turn, now) if is_timed and on_turn else None,
        pause=pause,
        ending=table.ending,
    )


def panel_view(table: Table, sitter: Sitter, now: datetime, shared: TableView | None = None) -> PanelView:
    """Pass the table's view to share it among several panels."""
    shared = shared or table_view(table, now)
    hand = None
    if table.deal is not None and sitter.seated:
        hand = seat_view(table.deal, sitter.seat, shared.deal)
        if sitter.seat not in game.waiting_seats(table):
            hand = hand._replace(legal=())
    in_private = table.private or sitter.private_chat_id is not None
    return PanelView(
        shared, sitter.seat, _occupant(sitter), hand, in_private, sitter.bella_card, has_hints(table)
    )


def has_hints(table: Table) -> bool:
    """One person with computers, which is never a rated match."""
    return len(table.sitters) == 1


async def sheet_view(tx: Transaction, table: Table, number: int, now: datetime) -> TableView:
    """The table as it stood when a deal had finished. Deal 0 is the lobby."""
    view = table_view(table, now)
    if number == table.deal_number:
        return view
    deal = await table_reading.load_deal(tx, table.id, number, table.setup.options) if number else None
    return view._replace(deal_number=number, deal=public_view(deal) if deal else None)


async def final_view(tx: Transaction, table: Table, now: datetime) -> FinalView:
    lines = await table_reading.deal_lines(tx, table.id)
    rulings, places = judge((await endings.load(tx, [table.id]))[table.id])
    return FinalView(
        table_view(table, now),
        lines,
        places.index(0) if places and places.count(0) == 1 else None,
        table.conceded_by,
        await results.rating_changes(tx, table.id),
        tuple(s.player for s in table.sitters if rulings[s.player.id].remark is Remark.WALKED_OUT),
    )


def _occupant(sitter: Sitter) -> Occupant:
    return Occupant(sitter.player, sitter.presence, sitter.vote)


def _public(table: Table) -> PublicView | None:
    if table.deal is None:
        return None
    view = public_view(table.deal)
    return view._replace(phase=table.cover, turn=None) if table.cover in PRIVATE_PHASES else view


def _pause(table: Table) -> Pause | None:
    if table.unreachable_since is not None:
        return Pause.UNREACHABLE
    return Pause.DESERTED if table.deal is not None and not table.present else None
