"""What a match leaves behind when it ends, laid out so that no screen has to add up other people's."""

from datetime import datetime

from sqlalchemy import BigInteger, CheckConstraint, Double, ForeignKey, Index, Integer, UniqueConstraint, text
from sqlalchemy.dialects.postgresql import ARRAY, JSONB
from sqlalchemy.orm import Mapped, mapped_column

from bot.rules import Mode
from bot.storage.models.base import Base, Big, Json, Key, Small, one_of
from bot.views.history import Company, Remark, Verdict


class ResultRow(Base):
    """One match for one person."""

    __tablename__ = "results"
    __table_args__ = (
        UniqueConstraint("match_id", "player_id"),
        Index("results_in_a_tally", "player_id", "chat_id", "mode", "company", "verdict", "id"),
        CheckConstraint("(rating_before IS NULL) = (rating_after IS NULL)", name="a_rating_has_both_ends"),
        Index(
            "one_result_of_a_pad",
            "pad_id",
            "player_id",
            unique=True,
            postgresql_where=text("pad_id IS NOT NULL"),
        ),
        CheckConstraint("(match_id IS NULL) <> (pad_id IS NULL)", name="of_a_match_or_a_pad"),
        one_of("mode", Mode),
        one_of("company", Company),
        one_of("verdict", Verdict),
        one_of("remark", Remark),
    )

    id: Mapped[Key]
    """Drawn while the players' ratings are locked, so it is the order in which matches were rated."""
    match_id: Mapped[Big] = mapped_column(ForeignKey("matches.id"), nullable=True)
    """NULL for a pad, so any query that is not by match or by company has to allow for that."""
    pad_id: Mapped[Big | None] = mapped_column(ForeignKey("pads.id"))
    player_id: Mapped[Big] = mapped_column(ForeignKey("players.id"))
    chat_id: Mapped[Big] = mapped_column(ForeignKey("chats.id"))
    mode: Mapped[str]
    company: Mapped[str]
    verdict: Mapped[str]
    remark: Mapped[str | None]
    ending: Mapped[str]
    ended_at: Mapped[datetime]
    seat: Mapped[Small]
    totals: Mapped[list[int]] = mapped_column(ARRAY(Integer))
    """Their own side's first, and then round the table."""
    partner_ids: Mapped[list[int | None]] = mapped_column(ARRAY(BigInteger))
    rival_ids: Mapped[list[int | None]] = mapped_column(ARRAY(BigInteger))
    """Those who began the match. NULL is a computer, or on a pad a guest."""

    deals: Mapped[int]
    points: Mapped[int]
    declared: Mapped[int]
    made: Mapped[int]
    baits: Mapped[int]
    terzes: Mapped[int]
    fifties: Mapped[int]
    bellas: Mapped[int]
    best_deal: Mapped[int | None]
    best_points: Mapped[int | None]

    rating_before: Mapped[int | None]
    rating_after: Mapped[int | None]


class TallyRow(Base):
    """How many results a person has of one kind. Every filter of the history is a set of these."""

    __tablename__ = "tallies"

    player_id: Mapped[Big] = mapped_column(ForeignKey("players.id"), primary_key=True)
    chat_id: Mapped[Big] = mapped_column(ForeignKey("chats.id"), primary_key=True)
    mode: Mapped[str] = mapped_column(primary_key=True)
    company: Mapped[str] = mapped_column(primary_key=True)
    verdict: Mapped[str] = mapped_column(primary_key=True)
    matches: Mapped[int]


class StandingRow(Base):
    """A line of a group's table."""

    __tablename__ = "standings"

    chat_id: Mapped[Big] = mapped_column(ForeignKey("chats.id"), primary_key=True)
    month: Mapped[int] = mapped_column(primary_key=True)
    """Such as 202703, or 0 for all time."""
    company: Mapped[str] = mapped_column(primary_key=True)
    mode: Mapped[str] = mapped_column(primary_key=True)
    player_id: Mapped[Big] = mapped_column(ForeignKey("players.id"), primary_key=True)
    partner_id: Mapped[Big] = mapped_column(ForeignKey("players.id"), primary_key=True)
    """The higher id of a pair. On one player's own line, that player again."""
    won: Mapped[int]
    lost: Mapped[int]


class RatingRow(Base):
    __tablename__ = "ratings"

    player_id: Mapped[Big] = mapped_column(ForeignKey("players.id"), primary_key=True)
    mode: Mapped[str] = mapped_column(primary_key=True)
    mu: Mapped[float] = mapped_column(Double)
    sigma: Mapped[float] = mapped_column(Double)
    matches: Mapped[int]


class ReviewRow(Base):
    """A review that someone has asked for. With no due time and no mistakes stored, it has failed."""

    __tablename__ = "reviews"
    __table_args__ = (Index(None, "due_at", postgresql_where=text("due_at IS NOT NULL")),)

    result_id: Mapped[Big] = mapped_column(ForeignKey("results.id"), primary_key=True)
    due_at: Mapped[datetime | None]
    attempts: Mapped[Small]
    mistakes: Mapped[list[Json] | None] = mapped_column(JSONB(none_as_null=True))
    summary: Mapped[Json | None] = mapped_column(JSONB(none_as_null=True))


class ReviewWatcherRow(Base):
    """A message that shows the waiting screen, and is to become the review."""

    __tablename__ = "review_watchers"

    result_id: Mapped[Big] = mapped_column(ForeignKey("reviews.result_id"), primary_key=True)
    chat_id: Mapped[Big] = mapped_column(ForeignKey("chats.id"), primary_key=True)
    message_id: Mapped[Big] = mapped_column(primary_key=True)
    thread_id: Mapped[Big]
    details: Mapped[Json]
