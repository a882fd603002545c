"""A person's move."""

from bot.match import app_seats, moves
from bot.match.caller import Caller, seated
from bot.match.moves import Decided as Decided
from bot.services import tables
from bot.services.work import Work
from bot.views.table import Decision


async def decide(work: Work, match_id: int, caller: Caller, decision: Decision) -> Decided:
    async with tables.visiting(work, match_id, caller) as (table, sitter):
        app_seats.follow_owner(seated(sitter), caller)
        return moves.decide(table, seated(sitter), decision, work.now)
