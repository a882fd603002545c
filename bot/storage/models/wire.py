"""What passes between the bot and Telegram."""

from datetime import datetime

from sqlalchemy import CheckConstraint, DateTime, ForeignKey, Index, text
from sqlalchemy.dialects.postgresql import ARRAY
from sqlalchemy.orm import Mapped, mapped_column

from bot.storage.models.base import Base, Big, Json, Key, Small


class InboxRow(Base):
    __tablename__ = "inbox"
    __table_args__ = (Index(None, "due_at", postgresql_where=text("due_at IS NOT NULL")),)

    update_id: Mapped[Big] = mapped_column(primary_key=True, autoincrement=False)
    payload: Mapped[str | None]
    """The raw update. Handling erases it, and leaves the id to catch a repeat."""
    received_at: Mapped[datetime]
    due_at: Mapped[datetime | None]
    """When any copy may take the update. None once it is handled."""


class NoticeRow(Base):
    """A message that is sent once: a reply, a sheet, a reminder."""

    __tablename__ = "notices"

    id: Mapped[Key]
    chat_id: Mapped[Big] = mapped_column(ForeignKey("chats.id"), index=True)
    thread_id: Mapped[Big]
    kind: Mapped[str]
    match_id: Mapped[Big | None] = mapped_column(ForeignKey("matches.id"))
    player_id: Mapped[Big | None] = mapped_column(ForeignKey("players.id"))
    """Whom it answers or concerns."""
    details: Mapped[Json]
    attachment: Mapped[bytes | None]
    due_at: Mapped[datetime]
    expires_at: Mapped[datetime]


class FindingRow(Base):
    """What the bot has learned about whether a kind of call spends a group's budget."""

    __tablename__ = "findings"

    question: Mapped[str] = mapped_column(primary_key=True)
    separate: Mapped[bool | None]
    """None while it is not known."""
    look_again_at: Mapped[datetime]
    """Until then, nothing may risk a refusal to find out."""


class PulseRow(Base):
    """The one row that tells for how long the bot has been able to hear its players."""

    __tablename__ = "pulse"
    __table_args__ = (CheckConstraint("id = 1", name="single_row"),)

    id: Mapped[Small] = mapped_column(primary_key=True, autoincrement=False)
    up_since: Mapped[datetime]
    up_until: Mapped[datetime]
    """If no copy renews this in time, the bot counts as having been down."""
    back_since: Mapped[datetime | None]
    """When the latest long outage ended."""


class BroadcastRow(Base):
    """The one row that tells when the latest messages went to private chats, from whichever copy."""

    __tablename__ = "broadcasts"
    __table_args__ = (CheckConstraint("id = 1", name="single_row"),)

    id: Mapped[Small] = mapped_column(primary_key=True, autoincrement=False)
    times: Mapped[list[datetime]] = mapped_column(ARRAY(DateTime(timezone=True)))
