"""Who has played with and against whom."""

from datetime import datetime

from sqlalchemy import ForeignKey, Index
from sqlalchemy.orm import Mapped, mapped_column

from bot.storage.models.base import Base, Big, Key, Small, one_of
from bot.views.head_to_head import Fortune


class MeetingRow(Base):
    """One person's result beside another person of that match."""

    __tablename__ = "meetings"
    __table_args__ = (one_of("fortune", Fortune),)

    player_id: Mapped[Big] = mapped_column(ForeignKey("players.id"), primary_key=True)
    other_id: Mapped[Big] = mapped_column(ForeignKey("players.id"), primary_key=True)
    result_id: Mapped[Big] = mapped_column(ForeignKey("results.id"), primary_key=True)
    chat_id: Mapped[Big] = mapped_column(ForeignKey("chats.id"))
    together: Mapped[bool]
    fortune: Mapped[str]
    place: Mapped[Small | None]
    other_place: Mapped[Small | None]


class MeetingTallyRow(Base):
    """How many meetings of one kind two people have had, so that a long rivalry costs no more to read."""

    __tablename__ = "meeting_tallies"

    player_id: Mapped[Big] = mapped_column(ForeignKey("players.id"), primary_key=True)
    other_id: Mapped[Big] = mapped_column(ForeignKey("players.id"), primary_key=True)
    chat_id: Mapped[Big] = mapped_column(ForeignKey("chats.id"), primary_key=True)
    together: Mapped[bool] = mapped_column(primary_key=True)
    company: Mapped[str] = mapped_column(primary_key=True)
    mode: Mapped[str] = mapped_column(primary_key=True)
    fortune: Mapped[str] = mapped_column(primary_key=True)
    matches: Mapped[int]


class ShowingRow(Base):
    """A head to head that someone has lately shown to a group."""

    __tablename__ = "showings"
    __table_args__ = (Index(None, "chat_id"),)

    id: Mapped[Key]
    chat_id: Mapped[Big] = mapped_column(ForeignKey("chats.id"))
    player_id: Mapped[Big] = mapped_column(ForeignKey("players.id"))
    other_id: Mapped[Big] = mapped_column(ForeignKey("players.id"))
    matches: Mapped[int]
    """How many it counted."""
    shown_at: Mapped[datetime]
