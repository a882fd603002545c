"""A group's months: how far they have been honoured."""

from datetime import datetime

from sqlalchemy import CheckConstraint, ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from bot.storage.models.base import Base, Big


class SeasonRow(Base):
    """Who won a month is not here but in its `standings`, so that the two cannot disagree."""

    __tablename__ = "seasons"
    __table_args__ = (
        CheckConstraint("(honoured = 0) = (honoured_until IS NULL)", name="a_month_has_an_end"),
    )

    chat_id: Mapped[Big] = mapped_column(ForeignKey("chats.id"), primary_key=True)
    seen: Mapped[int]
    """The month of the group's latest activity."""
    honoured: Mapped[int]
    """The latest month that has been honoured, or 0."""
    honoured_until: Mapped[datetime | None]
    unannounced: Mapped[bool]
    """The group has yet to be told of that month."""
