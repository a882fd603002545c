"""Ending a match early: by agreement, at an admin's word, or by conceding."""

from bot.services import game, tables, viewing
from bot.services.tables import Caller
from bot.services.work import Work
from bot.storage import people
from bot.storage.table import Sitter, Table
from bot.views.people import Player
from bot.views.refusals import Refusal, Refused
from bot.views.table import Ending, TableView, Vote


async def stop_as_admin(work: Work, match_id: int, admin: Player | None) -> TableView:
    async with tables.editing(work, match_id) as table:
        game.call_off(table, work.now, admin.id if admin else None)
        return viewing.table_view(table, work.now)


async def vote(work: Work, match_id: int, caller: Caller, choice: Vote | None) -> TableView:
    """None withdraws every vote to stop, and the caller's own to concede."""
    async with tables.visiting(work, match_id, caller) as (table, sitter):
        if table.deal is None:
            await _close_lobby(work, table, caller)
        elif choice is None:
            _play_on(table, tables.seated(sitter))
        else:
            _count_vote(work, table, tables.seated(sitter), choice)
        return viewing.table_view(table, work.now)


async def _close_lobby(work: Work, table: Table, caller: Caller) -> None:
    player = await people.ensure_player(work, caller.account)
    others_wait = any(sitter.player.id != player.id for sitter in table.seated)
    if others_wait and player.id != table.opener_id:
        raise Refused(Refusal.OPENER_ONLY)
    game.end(table, Ending.CANCELLED, work.now, player.id)


def _play_on(table: Table, sitter: Sitter) -> None:
    voters = [other for other in table.sitters if other.vote is Vote.STOP or (other is sitter and other.vote)]
    if not voters:
        raise Refused(Refusal.NO_VOTE)
    for voter in voters:
        voter.vote = voter.voted_at = None


def _count_vote(work: Work, table: Table, sitter: Sitter, choice: Vote) -> None:
    side_of = table.mode.side_of
    side = side_of(sitter.seat)
    sitter.vote, sitter.voted_at = choice, work.now
    agreed = {side_of(voter.seat) for voter in table.seated if voter.vote is Vote.STOP}
    teammates = [other for other in table.present if side_of(other.seat) == side]
    if choice is Vote.CONCEDE and all(other.vote is Vote.CONCEDE for other in teammates):
        table.conceded_by, table.winner = side, _leader_without(table, side)
        game.end(table, Ending.CONCEDED, work.now, sitter.player.id)
    elif choice is Vote.STOP and all(side_of(other.seat) in agreed for other in table.present):
        game.end(table, Ending.STOPPED, work.now, sitter.player.id)


def _leader_without(table: Table, conceding: int) -> int | None:
    assert table.deal is not None
    standing = table.deal.result.standing if table.deal.result else table.deal.standing
    totals = {side: total for side, total in enumerate(standing.totals) if side != conceding}
    leaders = [side for side, total in totals.items() if total == max(totals.values())]
    return leaders[0] if len(leaders) == 1 else None
