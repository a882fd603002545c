"""Each player's rating in each mode."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import bindparam, func, select, text, update
from sqlalchemy.dialects.postgresql import insert

from bot.rules import Mode
from bot.storage.models import PlayerRow, RatingRow, ResultRow
from bot.storage.people import PLAYER_COLUMNS, player_from
from bot.storage.transaction import Transaction
from bot.views.history import Company, Rating, RatingPoint
from bot.views.table import RatingChange

_FIRST_MU = 25.0
_FIRST_POINTS, _POINTS_PER_MU = 1500, 20


class Skill(NamedTuple):
    """A newcomer's is openskill's default."""

    mu: float = _FIRST_MU
    sigma: float = _FIRST_MU / 3
    matches: int = 0

    @property
    def points(self) -> int:
        """The mean alone: with the uncertainty taken off, a loss could raise the number."""
        return round(_FIRST_POINTS + _POINTS_PER_MU * (self.mu - _FIRST_MU))


class Shift(NamedTuple):
    """What one match did to one rating."""

    match_id: int
    player_id: int
    before: Skill
    after: Skill | None

    @property
    def columns(self) -> dict[str, int | None]:
        before, after = (self.before.points, self.after.points) if self.after else (None, None)
        return {"rating_before": before, "rating_after": after}


_SKILL = (RatingRow.mu, RatingRow.sigma, RatingRow.matches)
_KEY = (RatingRow.player_id, RatingRow.mode)
_adding = insert(RatingRow)
_SAVE = _adding.on_conflict_do_update(
    index_elements=_KEY, set_={name: _adding.excluded[name] for name in Skill._fields}
)


async def lock(tx: Transaction, player_ids: Collection[int], mode: Mode) -> dict[int, Skill]:
    """In the order of the ids, so that matches which share players queue up and never deadlock."""
    rows = [{"player_id": key, "mode": mode, **Skill()._asdict()} for key in sorted(player_ids)]
    statement = _adding.values(rows).on_conflict_do_update(index_elements=_KEY, set_={"mode": mode})
    return {row[0]: Skill(*row[1:]) for row in await tx.execute(statement.returning(_KEY[0], *_SKILL))}


async def lock_all(tx: Transaction) -> dict[tuple[int, Mode], Skill]:
    await tx.execute(text(f"LOCK TABLE {RatingRow.__tablename__} IN EXCLUSIVE MODE"))
    return {(row[0], Mode(row[1])): Skill(*row[2:]) for row in await tx.execute(select(*_KEY, *_SKILL))}


async def save(tx: Transaction, skills: Mapping[tuple[int, Mode], Skill]) -> None:
    if rows := [{"player_id": key, "mode": mode, **skill._asdict()} for (key, mode), skill in skills.items()]:
        await tx.execute(_SAVE, rows)


async def rated_matches(tx: Transaction) -> list[int]:
    """In the order in which they were rated."""
    query = select(ResultRow.match_id).where(ResultRow.company == Company.PEOPLE).group_by(ResultRow.match_id)
    return list((await tx.execute(query.order_by(func.min(ResultRow.id)))).scalars())


async def rewrite_results(tx: Transaction, shifts: Sequence[Shift]) -> None:
    statement = update(ResultRow).where(
        ResultRow.match_id == bindparam("match"), ResultRow.player_id == bindparam("player")
    )
    await tx.execute(statement, [{"match": s.match_id, "player": s.player_id, **s.columns} for s in shifts])


async def changes_in(tx: Transaction, match_id: int) -> tuple[RatingChange, ...]:
    query = (
        select(ResultRow.rating_before, ResultRow.rating_after, *PLAYER_COLUMNS)
        .join(PlayerRow, PlayerRow.id == ResultRow.player_id)
        .where(ResultRow.match_id == match_id, ResultRow.rating_after.is_not(None))
        .order_by(ResultRow.seat)
    )
    return tuple(RatingChange(player_from(row[2:]), row[0], row[1]) for row in await tx.execute(query))


async def of_player(tx: Transaction, player_id: int) -> tuple[Rating, ...]:
    query = select(RatingRow.mode, *_SKILL).where(RatingRow.player_id == player_id, RatingRow.matches > 0)
    skills = {row[0]: Skill(*row[1:]) for row in await tx.execute(query)}
    return tuple(Rating(mode, skills[mode].points, skills[mode].matches) for mode in Mode if mode in skills)


async def latest_points(tx: Transaction, player_id: int, mode: Mode, most: int) -> list[RatingPoint]:
    """Oldest first."""
    query = (
        select(ResultRow.ended_at, ResultRow.rating_before, ResultRow.rating_after)
        .where(ResultRow.player_id == player_id, ResultRow.mode == mode, ResultRow.rating_after.is_not(None))
        .order_by(ResultRow.id.desc())
        .limit(most)
    )
    return [RatingPoint(*row) for row in await tx.execute(query)][::-1]
