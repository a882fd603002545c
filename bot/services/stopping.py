"""Ending a match early: by agreement, at an admin's word, or by conceding."""

from bot.match import admin_stop, game, lobby, views, votes
from bot.match.caller import Caller, seated
from bot.services import tables
from bot.services.work import Work
from bot.storage import people
from bot.views.people import Player
from bot.views.table import TableView, Vote


async def stop_as_admin(work: Work, match_id: int, admin: Player | None) -> TableView:
    async with tables.editing(work, match_id) as table:
        admin_stop.stop(table, admin.id if admin else None, work.now)
        return views.table_view(table, work.now)


async def ask_as_admin(work: Work, match_id: int, caller: Caller | None) -> None:
    """With no caller, the admin is anonymous."""
    if caller is None:
        async with tables.editing(work, match_id) as table:
            admin_stop.ask(table, None, work.now)
        return
    async with tables.visiting(work, match_id, caller) as (table, _):
        admin_stop.ask(table, (await people.ensure_player(work, caller.account)).id, work.now)


async def confirm_as_admin(work: Work, match_id: int, admin: Caller, stated: frozenset[int]) -> None:
    async with tables.visiting(work, match_id, admin) as (table, _):
        # Nothing is stored of an anonymous admin.
        if table.stop_asked_by is None:
            player = await people.find_player(work, admin.account.telegram_id)
        else:
            player = await people.ensure_player(work, admin.account)
        admin_stop.confirm(table, player.id if player else None, stated, work.now)


async def put_to_vote(work: Work, match_id: int, caller: Caller) -> TableView:
    async with tables.visiting(work, match_id, caller) as (table, sitter):
        admin_stop.put_to_vote(table, seated(sitter), work.now)
        return views.table_view(table, work.now)


async def drop_question(work: Work, match_id: int, caller: Caller, *, is_admin: bool) -> None:
    async with tables.visiting(work, match_id, caller) as (table, sitter):
        if not is_admin:
            seated(sitter)
        admin_stop.require_question(table)
        admin_stop.withdraw(table)


async def vote(work: Work, match_id: int, caller: Caller, choice: Vote | None) -> TableView:
    """None withdraws every vote to stop, and those of the caller's side to concede."""
    async with tables.visiting(work, match_id, caller) as (table, sitter):
        if table.deal is None and choice is Vote.STOP:
            lobby.close(table, (await people.ensure_player(work, caller.account)).id, work.now)
        else:
            game.require_started(table)
            if choice is None:
                votes.play_on(table, seated(sitter))
            else:
                votes.propose(table, seated(sitter), choice, work.now)
        return views.table_view(table, work.now)


async def answer(work: Work, match_id: int, caller: Caller, choice: Vote) -> TableView:
    """Agrees to a proposal that is open to the caller. A button never makes a new one."""
    async with tables.visiting(work, match_id, caller) as (table, sitter):
        votes.agree(table, seated(sitter), choice, work.now)
        return views.table_view(table, work.now)
