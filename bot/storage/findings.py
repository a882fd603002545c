"""What the bot has learned about Telegram's limits, for all its copies."""

from datetime import datetime
from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import BindParameter, Label, exists, select
from sqlalchemy.dialects.postgresql import insert

from bot.storage.models import FindingRow
from bot.storage.transaction import Transaction


class Question(StrEnum):
    """Whether calls of this kind have a budget apart from the group's."""

    EPHEMERALS = "ephemerals"
    DELETES = "deletes"


class Known(NamedTuple):
    ephemerals_separate: bool = False
    may_look: bool = False
    """Some group may try out separate budgets now."""
    deletes_share: bool = False


def columns(now: BindParameter[datetime]) -> tuple[Label[Any], ...]:
    """The fields of `Known`, to be read along with something else."""
    ephemerals, deletes = (FindingRow.question == question.value for question in Question)
    holds = FindingRow.look_again_at > now
    return (
        exists().where(ephemerals, FindingRow.separate.is_(True)).label("ephemerals_separate"),
        (~exists().where(ephemerals, holds | FindingRow.separate)).label("may_look"),
        exists().where(deletes, holds).label("deletes_share"),
    )


async def known(tx: Transaction, now: datetime) -> Known:
    return Known(*(await tx.execute(select(*columns(BindParameter("now", now))))).one())


async def claim_look(tx: Transaction, question: Question, now: datetime, next_look: datetime) -> bool:
    """True for one caller only. Until it reports, its look is booked as a refusal, in case it dies."""
    statement = insert(FindingRow).values(question=question, look_again_at=next_look)
    claiming = statement.on_conflict_do_update(
        index_elements=[FindingRow.question],
        set_={"look_again_at": next_look},
        where=(FindingRow.look_again_at <= now) & FindingRow.separate.is_not(True),
    )
    return (await tx.execute(claiming.returning(FindingRow.question))).first() is not None


async def record(tx: Transaction, question: Question, separate: bool | None, next_look: datetime) -> None:
    values = {"separate": separate, "look_again_at": next_look}
    statement = insert(FindingRow).values(question=question, **values)
    await tx.execute(statement.on_conflict_do_update(index_elements=[FindingRow.question], set_=values))
