"""An admin may stop a match without a vote, but is first told what that costs."""

from datetime import datetime

from bot.match import game, outlook, votes
from bot.match.table import Sitter, Table
from bot.views.refusals import Refusal, Refused
from bot.views.table import Vote


def ask(table: Table, admin_id: int | None, now: datetime) -> None:
    """With no id, the admin is anonymous. A player's word is a vote wherever it can be one."""
    sitter = next((sitter for sitter in table.seated if sitter.player.id == admin_id), None)
    if table.deal is None:
        game.call_off(table, now, admin_id)
    elif sitter is not None and _is_a_vote(table, sitter):
        votes.propose(table, sitter, Vote.STOP, now)
    else:
        table.stop_asked_at, table.stop_asked_by = now, admin_id


def at_risk(table: Table, now: datetime) -> frozenset[int]:
    """The seats whose loss the open question states. Anyone might be behind an anonymous one."""
    admins = [table.stop_asked_by] if table.stop_asked_by else [s.player.id for s in table.sitters]
    return frozenset(s.seat for admin in admins for s in outlook.losers_if_stopped(table, now, admin))


def confirm(table: Table, admin_id: int | None, stated: frozenset[int], now: datetime) -> None:
    """If it would cost a seat that the tapped question did not state, the question is put anew."""
    require_question(table)
    losers = outlook.losers_if_stopped(table, now, admin_id)
    if not {sitter.seat for sitter in losers} <= stated:
        table.stop_asked_at, table.stop_asked_by = now, table.stop_asked_by and admin_id
        raise Refused(Refusal.COST_CHANGED)
    changes_nothing = losers == outlook.losers_if_stopped(table, now)
    stop(table, None if table.stop_asked_by is None and changes_nothing else admin_id, now)


def stop(table: Table, admin_id: int | None, now: datetime) -> None:
    table.stopped_anonymously = admin_id is None and table.deal is not None
    game.call_off(table, now, admin_id)


def put_to_vote(table: Table, sitter: Sitter, now: datetime) -> None:
    require_question(table)
    withdraw(table)
    votes.propose(table, sitter, Vote.STOP, now)


def require_question(table: Table) -> None:
    if table.stop_asked_at is None:
        raise Refused(Refusal.NO_VOTE)


def withdraw(table: Table) -> None:
    table.stop_asked_at = table.stop_asked_by = None


def _is_a_vote(table: Table, sitter: Sitter) -> bool:
    answers_one = any(other.vote is Vote.STOP for other in table.seated if other is not sitter)
    return answers_one or votes.sides_with_people(table) == {table.mode.side_of(sitter.seat)}
