"""Score pads. Only what people entered is kept, and the score is worked out from that."""

from datetime import datetime

from sqlalchemy import CheckConstraint, ForeignKey, Index, Integer, text
from sqlalchemy.dialects.postgresql import ARRAY, JSONB
from sqlalchemy.orm import Mapped, mapped_column

from bot.storage.models.base import Base, Big, Json, Key, Small


class PadRow(Base):
    __tablename__ = "pads"
    __table_args__ = (
        Index(None, "chat_id", "id"),
        Index("open_pads_in_a_chat", "chat_id", postgresql_where=text("ended_at IS NULL")),
    )

    id: Mapped[Key]
    chat_id: Mapped[Big] = mapped_column(ForeignKey("chats.id"))
    opener_id: Mapped[Big] = mapped_column(ForeignKey("players.id"))
    again_of: Mapped[Big | None] = mapped_column(ForeignKey("pads.id"), unique=True)
    """The pad whose company went on to this one."""
    options: Mapped[Json]
    opening: Mapped[list[int]] = mapped_column(ARRAY(Integer))
    first_dealer: Mapped[Small]
    page: Mapped[str]
    draft: Mapped[Json | None] = mapped_column(JSONB(none_as_null=True))
    touched_at: Mapped[datetime]
    touched_by: Mapped[Big] = mapped_column(ForeignKey("players.id"))
    ended_at: Mapped[datetime | None]
    closed_by: Mapped[Big | None] = mapped_column(ForeignKey("players.id"))

    thread_id: Mapped[Big]
    message_id: Mapped[Big | None]
    posted_in: Mapped[Big | None]
    posted_at: Mapped[datetime | None]
    """These four are of its message, as in `DailyRow`."""


class PadPlaceRow(Base):
    """A place with no row is free."""

    __tablename__ = "pad_places"
    __table_args__ = (
        Index(None, "player_id"),
        CheckConstraint("seat BETWEEN 0 AND 3", name="seat_at_the_table"),
    )

    pad_id: Mapped[Big] = mapped_column(ForeignKey("pads.id"), primary_key=True)
    seat: Mapped[Small] = mapped_column(primary_key=True)
    player_id: Mapped[Big | None] = mapped_column(ForeignKey("players.id"))
    guest: Mapped[str | None]


class PadWritingRow(Base):
    __tablename__ = "pad_writings"

    pad_id: Mapped[Big] = mapped_column(ForeignKey("pads.id"), primary_key=True)
    position: Mapped[int] = mapped_column(primary_key=True)
    number: Mapped[int]
    """Of the deal. Its latest writing stands."""
    deal: Mapped[Json | None] = mapped_column(JSONB(none_as_null=True))
    """None undoes the deal."""
    player_id: Mapped[Big] = mapped_column(ForeignKey("players.id"))
    written_at: Mapped[datetime]
