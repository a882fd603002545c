"""A group's deals of the day, and how its members played them."""

from datetime import date, datetime

from sqlalchemy import CheckConstraint, ForeignKey, Index, Integer, Text, UniqueConstraint, text
from sqlalchemy.dialects.postgresql import ARRAY
from sqlalchemy.orm import Mapped, mapped_column

from bot.storage.models.base import Base, Big, Json, Key


class DailyRow(Base):
    """Made when someone first asks for it, which fixes its rules, its level and its end."""

    __tablename__ = "dailies"
    __table_args__ = (
        UniqueConstraint("chat_id", "day"),
        Index(None, "par_due_at", postgresql_where=text("par_due_at IS NOT NULL")),
    )

    id: Mapped[Key]
    chat_id: Mapped[Big | None] = mapped_column(ForeignKey("chats.id"))
    """None once its group has turned out to be another, which had deals for that day already."""
    day: Mapped[date]
    ends_at: Mapped[datetime]
    seed: Mapped[bytes]
    """Nothing shows it. An attempt's own seed has no part in its cards."""
    options: Mapped[Json]
    level: Mapped[str]

    thread_id: Mapped[Big]
    message_id: Mapped[Big | None]
    """This, its thread and the next two are of the message with the standings."""
    posted_in: Mapped[Big | None]
    """The group's Telegram id at the time. A supergroup cannot reach the messages of its old self."""
    posted_at: Mapped[datetime | None]
    """When it was asked for."""

    par_moves: Mapped[list[str]] = mapped_column(ARRAY(Text), server_default="{}")
    """The deals that the strong computer has played in the person's seat, each as moves between commas."""
    par_scores: Mapped[list[int]] = mapped_column(ARRAY(Integer), server_default="{}")
    par_due_at: Mapped[datetime | None]


class AttemptRow(Base):
    """Made by a tap in the group, so it is also the proof that its player belongs there."""

    __tablename__ = "attempts"
    __table_args__ = (CheckConstraint("(scores IS NULL) = (ended_at IS NULL)", name="an_ending_has_scores"),)

    daily_id: Mapped[Big] = mapped_column(ForeignKey("dailies.id"), primary_key=True)
    player_id: Mapped[Big] = mapped_column(ForeignKey("players.id"), primary_key=True, index=True)
    match_id: Mapped[Big | None] = mapped_column(ForeignKey("matches.id"))
    """None until they reach the private chat."""
    ended_at: Mapped[datetime | None]
    scores: Mapped[list[int] | None] = mapped_column(ARRAY(Integer))
    """Of the deals that they finished."""


class DailyMarkRow(Base):
    """Someone who saw the day's cards and was then forgotten. It names no player, and goes with the day."""

    __tablename__ = "daily_marks"

    daily_id: Mapped[Big] = mapped_column(ForeignKey("dailies.id"), primary_key=True)
    mark: Mapped[bytes] = mapped_column(primary_key=True)
