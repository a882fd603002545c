"""A past deal with every card open, and who held each seat at each move. Callers decide who may see it."""

from bot.match import views
from bot.match.table import Table
from bot.services.work import Work
from bot.storage import table_reading
from bot.storage.history import seating
from bot.views.history import DealReplay
from bot.views.table import Author, Occupant, Presence


async def of_deal(work: Work, table: Table, number: int) -> DealReplay:
    deal = await table_reading.load_deal(work, table.id, number, table.setup.options)
    assert deal is not None
    view = DealReplay(views.table_view(table, work.now), number, deal, await _movers(work, table, number))
    return view._replace(table=view.table_after(len(deal.moves)))


async def _movers(work: Work, table: Table, number: int) -> tuple[Occupant | None, ...]:
    players = {sitter.player.id: sitter.player for sitter in table.sitters}
    presences: dict[int, Presence] = {}
    movers: list[Occupant | None] = []
    for key, author in await seating.movers(work, table.id, number):
        # A move that makes itself does not tell whether a computer was keeping the seat.
        if key is not None and (author is not Author.AUTO or key not in presences):
            presences[key] = Presence.LEFT if author is Author.COMPUTER else Presence.PRESENT
        movers.append(None if key is None else Occupant(players[key], presences[key]))
    return tuple(movers)
