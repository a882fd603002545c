"""What takes agreement: stopping a match, conceding it, and finishing it later."""

from datetime import datetime

from bot.match import game, putting_away, seats
from bot.match.table import Sitter, Table
from bot.views.refusals import Refusal, Refused
from bot.views.table import Ending, Pause, Presence, Vote


def propose(table: Table, sitter: Sitter, choice: Vote, now: datetime) -> None:
    """Proposing what is already proposed agrees to it."""
    if table.daily_id is not None:
        choice = Vote.PUT_AWAY  # There is no second try, so no slip of the finger may end the first.
    casting = {Vote.STOP: _vote_to_stop, Vote.CONCEDE: _vote_to_concede, Vote.PUT_AWAY: _vote_to_put_away}
    casting[choice](table, sitter, now)


def agree(table: Table, sitter: Sitter, choice: Vote, now: datetime) -> None:
    """To a proposal that is open to this person. It never makes a new one."""
    voters = [other for other in table.seated if other.vote is choice]
    if not voters:
        raise Refused(Refusal.NO_VOTE)
    if choice is Vote.CONCEDE and not any(_are_on_one_side(table, sitter, voter) for voter in voters):
        raise Refused(Refusal.NOT_YOUR_VOTE)
    propose(table, sitter, choice, now)


def play_on(table: Table, sitter: Sitter) -> None:
    """Withdraws every vote but those of another side to concede."""
    voting = [other for other in table.sitters if other.vote]
    voters = [o for o in voting if o.vote is not Vote.CONCEDE or _are_on_one_side(table, sitter, o)]
    if not voters:
        raise Refused(Refusal.NOT_YOUR_VOTE if voting else Refusal.NO_VOTE)
    for voter in voters:
        withdraw(voter)


def withdraw(sitter: Sitter) -> None:
    sitter.vote = sitter.voted_at = None


def yet_to_agree_to_put_away(table: Table) -> list[Sitter]:
    """Whoever is away on their own break cannot be asked, and has no cause to object."""
    on_a_break = table.paused_by if table.pause is Pause.BREAK else None
    return [s for s in table.present if s.vote is not Vote.PUT_AWAY and s.player.id != on_a_break]


def sides_with_people(table: Table) -> set[int]:
    return {table.mode.side_of(sitter.seat) for sitter in table.present}


def _vote_to_put_away(table: Table, sitter: Sitter, now: datetime) -> None:
    sitter.vote, sitter.voted_at = Vote.PUT_AWAY, now
    if not yet_to_agree_to_put_away(table):
        putting_away.put_away(table, Pause.BREAK, now)


def _vote_to_stop(table: Table, sitter: Sitter, now: datetime) -> None:
    """Someone who gave up their seat does not speak for a partner who is still playing."""
    side_of = table.mode.side_of
    sitter.vote, sitter.voted_at = Vote.STOP, now
    voters = (other for other in table.seated if other.presence is not Presence.LEFT)
    if sides_with_people(table) <= {side_of(voter.seat) for voter in voters if voter.vote is Vote.STOP}:
        game.end(table, Ending.STOPPED, now)


def _vote_to_concede(table: Table, sitter: Sitter, now: datetime) -> None:
    side_of = table.mode.side_of
    side = side_of(sitter.seat)
    if any(other.vote is Vote.CONCEDE and side_of(other.seat) != side for other in table.seated):
        # It may well be meant as accepting the other side's surrender.
        raise Refused(Refusal.NOT_YOUR_VOTE)
    if len(sides_with_people(table) - {side}) > 1:
        # The others still have a match to settle between them, and one player must not end it.
        seats.give_up(table, sitter, now)
        return
    sitter.vote, sitter.voted_at = Vote.CONCEDE, now
    if all(other.vote is Vote.CONCEDE for other in table.present if side_of(other.seat) == side):
        table.conceded_by, table.winner = side, _leader_without(table, side)
        game.end(table, Ending.CONCEDED, now, sitter.player.id)


def _are_on_one_side(table: Table, sitter: Sitter, other: Sitter) -> bool:
    return table.mode.side_of(sitter.seat) == table.mode.side_of(other.seat)


def _leader_without(table: Table, conceding: int) -> int | None:
    others = set(range(table.mode.sides)) - {conceding}
    deserted = {table.mode.side_of(sitter.seat) for sitter in table.sitters} - sides_with_people(table)
    return game.leader(table, others - deserted or others)
