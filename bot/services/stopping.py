"""Ending a match early: by agreement, at an admin's word, or by conceding."""

from bot.services import game, seating, tables, timing, viewing
from bot.services.tables import Caller
from bot.services.work import Work
from bot.storage import people
from bot.storage.table import Sitter, Table
from bot.views.people import Player
from bot.views.refusals import Refusal, Refused
from bot.views.table import Ending, Presence, TableView, Vote


async def stop_as_admin(work: Work, match_id: int, admin: Player | None) -> TableView:
    async with tables.editing(work, match_id) as table:
        game.call_off(table, work.now, admin.id if admin else None)
        return viewing.table_view(table, work.now)


async def vote(work: Work, match_id: int, caller: Caller, choice: Vote | None) -> TableView:
    """None withdraws every vote to stop, and those of the caller's side to concede."""
    async with tables.visiting(work, match_id, caller) as (table, sitter):
        if table.deal is None and choice is Vote.STOP:
            await _close_lobby(work, table, caller)
        elif table.deal is None:
            raise Refused(Refusal.NOT_STARTED)
        elif choice is None:
            _play_on(table, tables.seated(sitter))
        elif choice is Vote.STOP:
            _vote_to_stop(work, table, tables.seated(sitter))
        else:
            _vote_to_concede(work, table, tables.seated(sitter))
        return viewing.table_view(table, work.now)


async def answer(work: Work, match_id: int, caller: Caller, choice: Vote) -> TableView:
    """Agrees to a proposal that is open to the caller. A button never makes a new one."""
    async with tables.visiting(work, match_id, caller) as (table, found):
        sitter = tables.seated(found)
        voters = [other for other in table.seated if other.vote is choice]
        if not voters:
            raise Refused(Refusal.NO_VOTE)
        if choice is Vote.STOP:
            _vote_to_stop(work, table, sitter)
        elif any(_are_on_one_side(table, sitter, voter) for voter in voters):
            _vote_to_concede(work, table, sitter)
        else:
            raise Refused(Refusal.NOT_YOUR_VOTE)
        return viewing.table_view(table, work.now)


async def _close_lobby(work: Work, table: Table, caller: Caller) -> None:
    """Its opener may, and so may anyone once nobody else seems to want it."""
    player = await people.ensure_player(work, caller.account)
    others_wait = any(sitter.player.id != player.id for sitter in table.seated)
    opener_is_near = table.opener_id is not None and work.now < table.asked_at + timing.START_BY_ANYONE
    if (others_wait or opener_is_near) and player.id != table.opener_id:
        raise Refused(Refusal.OPENER_ONLY)
    game.end(table, Ending.CANCELLED, work.now, player.id)


def _play_on(table: Table, sitter: Sitter) -> None:
    voting = [other for other in table.sitters if other.vote]
    voters = [other for other in voting if other.vote is Vote.STOP or _are_on_one_side(table, sitter, other)]
    if not voters:
        raise Refused(Refusal.NOT_YOUR_VOTE if voting else Refusal.NO_VOTE)
    for voter in voters:
        voter.vote = voter.voted_at = None


def _vote_to_stop(work: Work, table: Table, sitter: Sitter) -> None:
    """Someone who gave up their seat does not speak for a partner who is still playing."""
    side_of = table.mode.side_of
    sitter.vote, sitter.voted_at = Vote.STOP, work.now
    voters = (other for other in table.seated if other.presence is not Presence.LEFT)
    if _sides_with_people(table) <= {side_of(voter.seat) for voter in voters if voter.vote is Vote.STOP}:
        game.end(table, Ending.STOPPED, work.now)


def _vote_to_concede(work: Work, table: Table, sitter: Sitter) -> None:
    side_of = table.mode.side_of
    side = side_of(sitter.seat)
    if len(_sides_with_people(table) - {side}) > 1:
        # The others still have a match to settle between them, and one player must not end it.
        seating.give_up(work, table, sitter)
        return
    sitter.vote, sitter.voted_at = Vote.CONCEDE, work.now
    if all(other.vote is Vote.CONCEDE for other in table.present if side_of(other.seat) == side):
        table.conceded_by, table.winner = side, _leader_without(table, side)
        game.end(table, Ending.CONCEDED, work.now, sitter.player.id)


def _are_on_one_side(table: Table, sitter: Sitter, other: Sitter) -> bool:
    return table.mode.side_of(sitter.seat) == table.mode.side_of(other.seat)


def _sides_with_people(table: Table) -> set[int]:
    return {table.mode.side_of(sitter.seat) for sitter in table.present}


def _leader_without(table: Table, conceding: int) -> int | None:
    assert table.deal is not None
    standing = table.deal.result.standing if table.deal.result else table.deal.standing
    totals = {side: total for side, total in enumerate(standing.totals) if side != conceding}
    leaders = [side for side, total in totals.items() if total == max(totals.values())]
    return leaders[0] if len(leaders) == 1 else None
