"""A table as everyone may see it, and as one seat does. Hidden cards leave a table only through here."""

from datetime import datetime

from bot.match import breaks, clocks, game, keys, outlook, pauses, putting_away, waiting
from bot.match.table import Sitter, Table
from bot.rules import PRIVATE_PHASES, PublicView, public_view, seat_view, shuffle
from bot.views.evening import Hold
from bot.views.table import Ending, Occupant, PanelView, Pause, PauseView, TableView, chosen_move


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
        deadline=clocks.deadline(table, on_turn, now) if is_timed and on_turn else None,
        pause=pause,
        ending=table.ending,
        put_away=table.put_away,
        key=keys.key_of(table),
        number=table.number,
        queue=tuple(waiter.player for waiter in table.queue),
        holds=tuple(
            Hold(hold.player, hold.seat, waiting.held_until(table, hold, now))
            for hold in table.waiters
            if hold.seat is not None
        ),
        pairing=table.pairing,
        arrangement=table.question if deal is None else 0,
        day=table.daily.day if table.daily else None,
    )


def pause_view(table: Table, now: datetime) -> PauseView:
    by, closer = (table.sitter(player_id or 0) for player_id in (table.paused_by, table.closed_by))
    until = table.keep_until if table.put_away and table.keep_until else pauses.ends_at(table, now)
    return PauseView(
        table_view(table, now),
        table.daily.closes_at(table.asked_at) if table.daily else until,
        by.seat if by else None,
        breaks.breaks_left(by) if by else 0,
        tuple(sitter.seat for sitter in table.present if sitter.came_back),
        tuple(sitter.seat for sitter in putting_away.owing(table, now)),
        closer.seat if closer and closer.seated else None,
        outlook.as_ended(table, Ending.LAPSED, now).rated,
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
    is_void = hand is not None and hand.legal and not chosen_move(sitter.chosen_card, hand.legal)
    return PanelView(
        shared,
        sitter.seat,
        _occupant(sitter),
        hand,
        in_private,
        sitter.bella_card,
        has_hints(table),
        chosen_card=None if is_void else sitter.chosen_card,
    )


def has_hints(table: Table) -> bool:
    """One person with computers, which is never a rated match. The deals of the day are a contest."""
    return len(table.sitters) == 1 and table.daily_id is None


def _occupant(sitter: Sitter) -> Occupant:
    return Occupant(
        sitter.player, sitter.presence, sitter.vote, sitter.ready, sitter.phrase, sitter.phrase_at
    )


def _public(table: Table) -> PublicView | None:
    if table.deal is None:
        return None
    view = public_view(table.deal)
    return view._replace(phase=table.cover, turn=None) if table.cover in PRIVATE_PHASES else view


def _pause(table: Table) -> Pause | None:
    if table.unreachable_since is not None:
        return Pause.UNREACHABLE
    return Pause.DESERTED if table.deal is not None and not table.present else table.pause
