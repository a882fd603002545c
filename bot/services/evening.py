"""Waiting for a seat, and making pairs."""

from bot.match import partners, views, waiting
from bot.match.caller import Caller, has_place, own_seat
from bot.services import lobby, neighbours, tables
from bot.services.work import Work
from bot.storage import people, waiters
from bot.storage.history import evenings
from bot.views.evening import Pairing
from bot.views.people import Player
from bot.views.refusals import Refusal, Refused
from bot.views.table import TableView


async def join_queue(work: Work, match_id: int, caller: Caller) -> TableView:
    """A lobby that has a seat to spare holds it for them at once."""
    there = await neighbours.locked_beside(work, match_id)
    neighbours.require_free(there, caller.account)
    async with tables.visiting(work, match_id, caller) as (table, _):
        if table.private or own_seat(table, caller.account):
            raise Refused(Refusal.ALREADY_SEATED)
        if any(has_place(other, caller.account) for other in there):
            raise Refused(Refusal.PLACE_AT_ANOTHER_TABLE)
        waiting.enqueue(table, await people.ensure_player(work, caller.account), work.now)
        waiting.offer_open_seats(table, work.now)
        return views.table_view(table, work.now)


async def leave_queue(work: Work, player: Player, chat_id: int, thread_id: int | None) -> bool:
    """Returns whether they were in it."""
    if chats := await waiters.leave_queues(work, player.id, chat_id, thread_id):
        await work.wake_chats(chats)
    return bool(chats)


async def make_pairs(work: Work, match_id: int, caller: Caller, arrangement: int, pairing: Pairing) -> None:
    async with tables.visiting(work, match_id, caller) as (table, _):
        await lobby.require_host(work, table, caller)
        partners.require_full_pairs(table, arrangement)
        if pairing is Pairing.LOT:
            partners.draw_lots(table, work.now)
        else:
            ratings = await evenings.ratings(work, [s.player.id for s in table.seated], table.mode)
            partners.balance(table, ratings, work.now)


async def swap(work: Work, match_id: int, caller: Caller, arrangement: int, seats: tuple[int, int]) -> None:
    async with tables.visiting(work, match_id, caller) as (table, _):
        await lobby.require_host(work, table, caller)
        partners.require_full_pairs(table, arrangement)
        partners.swap(table, *seats, work.now)
