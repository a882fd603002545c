"""What is written down when a match ends: each person's result, the running counts, and the ratings."""

from bot.match.table import Table
from bot.match.verdict import RULE, Ended, Participant, judge
from bot.rules import replay
from bot.services.history import counting, head_to_head, rating
from bot.services.work import Work
from bot.storage import records, unreadable
from bot.storage.history import endings, meetings, ratings, writing
from bot.storage.history.ratings import Shift, Skill
from bot.storage.transaction import Transaction
from bot.views.history import Company
from bot.views.table import RatingChange


async def record(work: Work, table: Table) -> None:
    """Called once, in the transaction that ends a started match, after the table has been saved."""
    await endings.settle(work, table.id, RULE, rating.weight_of(table.setup.options.target))
    match = (await endings.load(work, [table.id]))[table.id]
    with unreadable.reading(table.id):  # Its earlier deals are read here for the first time.
        (played,) = await records.finished(work, [table.id])
        deals = replay(played).deals
    judgement = judge(match)
    before: dict[int, Skill] = {}
    after: dict[int, Skill] = {}
    if match.rated:
        before = await ratings.lock(work, [person.player_id for person in match.starters], match.mode)
        after = rating.rate(match, judgement, before)
        await ratings.save(work, {(key, match.mode): skill for key, skill in after.items()})
    rows = []
    for place, person in enumerate(match.people):
        key = person.player_id
        rows.append(
            {"chat_id": table.chat_id, **_as_seen_by(person, match), **judgement.rulings[key]._asdict()}
            | counting.count(played, deals, place, person.seat)
            | Shift(table.id, key, before.get(key, Skill()), after.get(key)).columns
        )
    await writing.add_results(work, rows, in_group=not table.private)
    await head_to_head.record(work, match)


async def rating_changes(tx: Transaction, match_id: int) -> tuple[RatingChange, ...]:
    return await ratings.changes_in(tx, match_id)


async def merge_chats(work: Work, newcomer_id: int, chat_id: int) -> None:
    """Called before every foreign key to one chat is pointed at the other."""
    await writing.merge_chats(work, newcomer_id, chat_id)
    await meetings.merge_chats(work, newcomer_id, chat_id)


def _as_seen_by(person: Participant, match: Ended) -> dict[str, object]:
    mode, side = match.mode, match.mode.side_of(person.seat)
    began = {other.seat: other.player_id for other in match.people if not other.took_over}
    others = [mode.left_of(person.seat, step) for step in range(1, mode.seats)]
    return {
        "match_id": match.match_id,
        "player_id": person.player_id,
        "seat": person.seat,
        "mode": mode,
        "company": Company.PEOPLE if match.rated else Company.COMPUTERS,
        "ending": match.ending,
        "ended_at": match.ended_at,
        "totals": [*match.totals[side:], *match.totals[:side]],
        "partner_ids": [began.get(seat) for seat in others if mode.side_of(seat) == side],
        "rival_ids": [began.get(seat) for seat in others if mode.side_of(seat) != side],
    }
