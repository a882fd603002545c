"""A match from its lobby to its ending, with its seats, deals and moves."""

from datetime import datetime

from sqlalchemy import CheckConstraint, Double, ForeignKey, ForeignKeyConstraint, Index, Integer, text
from sqlalchemy.dialects.postgresql import ARRAY
from sqlalchemy.orm import Mapped, mapped_column

from bot.rules import Outcome
from bot.storage.models.base import Base, Big, Json, Key, Small, one_of
from bot.views.table import Author, Ending, Presence, Vote


class MatchRow(Base):
    __tablename__ = "matches"
    __table_args__ = (
        Index(
            "one_live_table_with_a_number",
            "chat_id",
            "thread_id",
            "number",
            unique=True,
            postgresql_where=text("ended_at IS NULL AND NOT put_away"),
        ),
        Index(
            "ended_in_a_topic",
            "chat_id",
            "thread_id",
            "ended_at",
            postgresql_where=text("ended_at IS NOT NULL"),
        ),
        Index("put_away_in_a_chat", "chat_id", postgresql_where=text("put_away")),
        Index(None, "due_at", postgresql_where=text("due_at IS NOT NULL")),
        CheckConstraint("(ending IS NULL) = (ended_at IS NULL)", name="every_ending_has_a_name"),
        CheckConstraint("(due_at IS NULL) <> (ended_at IS NULL)", name="a_live_table_has_a_timer"),
        CheckConstraint("(started_at IS NULL) = (deal_number = 0)", name="a_started_match_has_a_deal"),
        one_of("ending", Ending),
    )

    id: Mapped[Key]
    chat_id: Mapped[Big] = mapped_column(ForeignKey("chats.id"))
    thread_id: Mapped[Big]
    """The forum topic, or 0."""
    number: Mapped[Small] = mapped_column(server_default="1")
    """Among the live tables of its topic."""
    opener_id: Mapped[Big | None] = mapped_column(ForeignKey("players.id"))
    rematch_of: Mapped[Big | None] = mapped_column(ForeignKey("matches.id"))
    options: Mapped[Json]
    turn_seconds: Mapped[Small]
    level: Mapped[str]
    rotation: Mapped[str] = mapped_column(server_default="turns")
    latecomers: Mapped[bool] = mapped_column(server_default="true")
    pairing: Mapped[str | None]
    """How the partners were chosen, unless by hand."""
    open_to_group: Mapped[bool] = mapped_column(server_default="false")
    """Its players sat down when a group could already replay its matches."""
    daily_id: Mapped[Big | None] = mapped_column(ForeignKey("dailies.id"))
    """The deals of the day that it plays."""
    seed: Mapped[bytes]
    created_at: Mapped[datetime]
    started_at: Mapped[datetime | None]

    ended_at: Mapped[datetime | None]
    ending: Mapped[str | None]
    ended_by: Mapped[Big | None] = mapped_column(ForeignKey("players.id"))
    """Whose word stopped or conceded it, or who shut the bot out of its chat."""
    stopped_anonymously: Mapped[bool] = mapped_column(server_default="false")
    """By an anonymous admin, whom no screen may name as such."""
    rating_weight: Mapped[float] = mapped_column(Double, server_default="1")
    """How far it moves ratings. It is kept, so that a change of the rule leaves old matches as they were."""
    verdict_rule: Mapped[Small] = mapped_column(server_default="1")
    """The edition of the rule in `match/verdict.py` that it ended under."""
    winner: Mapped[Small | None]
    conceded_by: Mapped[Small | None]
    """A side, as the winner is."""

    page: Mapped[str] = mapped_column(server_default="main")
    deal_number: Mapped[int] = mapped_column(server_default="0")
    version: Mapped[int] = mapped_column(server_default="0")
    """Grows with every change, so that delivery can tell at a glance that a screen may be behind."""
    question: Mapped[int] = mapped_column(server_default="0")
    """Grows whenever there is something new to decide."""
    asked_at: Mapped[datetime]
    """When `question` last grew."""
    cover: Mapped[str | None]
    """The private question that the table is shown as open, whether or not anyone is asked."""
    board_wanted_at: Mapped[datetime | None]
    board_wanted_by: Mapped[Big | None] = mapped_column(ForeignKey("players.id"))
    unreachable_since: Mapped[datetime | None]
    closed_by: Mapped[Big | None] = mapped_column(ForeignKey("players.id"))
    """The player at this table who made it unreachable, by removing or muting the bot."""
    interrupted_at: Mapped[datetime | None]
    """When its chat last got through to its people after a long gap."""
    stop_asked_at: Mapped[datetime | None]
    stop_asked_by: Mapped[Big | None] = mapped_column(ForeignKey("players.id"))
    """The admin who is being asked whether to stop it. None for an anonymous one."""
    due_at: Mapped[datetime | None]
    chatter: Mapped[int] = mapped_column(server_default="0")
    """How much people have written beside the table, in short messages, as far as the bot hears them."""

    pause: Mapped[str | None]
    """Why play has stopped. A match that is put away keeps the reason."""
    paused_at: Mapped[datetime | None]
    paused_by: Mapped[Big | None] = mapped_column(ForeignKey("players.id"))
    """Who took the break, or called the others back."""
    resumed_at: Mapped[datetime | None]
    put_away: Mapped[bool] = mapped_column(server_default="false")
    """It has not ended, but holds no place in its chat."""
    set_aside_at: Mapped[datetime | None]
    """Its rows could not be read. It is put away too, and nothing loads it until they can be."""
    keep_until: Mapped[datetime | None]
    """When it lapses if it is put away. Only a person's move clears it, so a call wins no time."""


class SeatRow(Base):
    """A person's place in a match. A seat with no row is free, or a computer's."""

    __tablename__ = "seats"
    __table_args__ = (
        Index(
            "one_person_in_a_seat",
            "match_id",
            "seat",
            unique=True,
            postgresql_where=text("presence <> 'gone'"),
        ),
        Index(None, "player_id", postgresql_where=text("live")),
        CheckConstraint("seat BETWEEN 0 AND 3", name="seat_at_the_table"),
        one_of("presence", Presence),
        one_of("vote", Vote),
    )

    match_id: Mapped[Big] = mapped_column(ForeignKey("matches.id"), primary_key=True)
    player_id: Mapped[Big] = mapped_column(ForeignKey("players.id"), primary_key=True)
    seat: Mapped[Small]
    presence: Mapped[str]
    took_over: Mapped[bool] = mapped_column(server_default="false")
    """Sat down after the start, in a computer's seat or one that someone gave up."""
    streak: Mapped[Small] = mapped_column(server_default="0")
    """How many matches in a row they had played at this table before this one."""
    live: Mapped[bool] = mapped_column(server_default="false")
    """The match has not ended. Kept here so that finding a person's tables skips their history."""

    left_at: Mapped[datetime | None]
    """Since when they have not been present, in a started match."""
    changed_at: Mapped[datetime | None]
    """When they last came back to the seat, took it over, or were replaced in it."""
    strikes: Mapped[Small] = mapped_column(server_default="0")
    vote: Mapped[str | None]
    voted_at: Mapped[datetime | None]
    bella_card: Mapped[str | None]
    seen_question: Mapped[int | None]
    seen_at: Mapped[datetime | None]
    """When they could first have seen `seen_question`, which starts their clock."""
    reminded_question: Mapped[int | None]
    warned_at: Mapped[datetime | None]
    """When the reminder of `reminded_question` was shown. No turn runs out before that."""
    heard_at: Mapped[datetime | None]
    """Their first sign of life after the start, or after the latest long outage."""
    silent: Mapped[bool] = mapped_column(server_default="false")
    """They have missed a turn since anyone at the table last acted."""
    no_show: Mapped[bool] = mapped_column(server_default="false")
    """They took a seat in the lobby, but were not there when the match began."""

    breaks_taken: Mapped[Small] = mapped_column(server_default="0")
    excused_until: Mapped[datetime | None]
    """The stated end of a break that was cut short, while they have given no sign of knowing that."""
    ready: Mapped[bool] = mapped_column(server_default="false")
    """To go on after the present pause."""
    came_back: Mapped[bool] = mapped_column(server_default="false")
    """They have been ready at some time since the last move by a person."""
    called_at: Mapped[datetime | None]
    """When they were first told that staying away from the match would lose it."""

    app_until: Mapped[datetime | None]
    """Until then the app holds the seat, and the panel is left alone. Each heartbeat puts it off."""
    on_keyboard: Mapped[bool] = mapped_column(server_default="false")
    """They have used their panel since their app, so an app that is merely still open holds no seat."""
    chosen_card: Mapped[str | None]
    """Picked ahead of their turn."""
    phrase: Mapped[str | None]
    phrase_at: Mapped[datetime | None]

    private_chat_id: Mapped[Big | None] = mapped_column(ForeignKey("chats.id"))
    """Where the panel goes, when not to the table's own chat."""
    alert_chat_id: Mapped[Big | None] = mapped_column(ForeignKey("chats.id"))
    """Their private chat, when they have asked to hear of their turns there."""
    panel_wanted_at: Mapped[datetime | None]
    trigger: Mapped[str | None]
    """Their latest tap or ephemeral command in the group, which lets the bot write to them there."""
    trigger_at: Mapped[datetime | None]


class WaiterRow(Base):
    """Someone in a topic's queue, or someone for whom a seat is held in one of its lobbies."""

    __tablename__ = "waiters"

    chat_id: Mapped[Big] = mapped_column(ForeignKey("chats.id"), primary_key=True)
    thread_id: Mapped[Big] = mapped_column(primary_key=True)
    player_id: Mapped[Big] = mapped_column(ForeignKey("players.id"), primary_key=True)
    queued_at: Mapped[datetime | None]
    """None for someone who only keeps their seat from the match before."""
    match_id: Mapped[Big | None] = mapped_column(ForeignKey("matches.id"))
    seat: Mapped[Small | None]
    held_at: Mapped[datetime | None]


class DealRow(Base):
    __tablename__ = "deals"
    __table_args__ = (
        one_of("outcome", Outcome),
        CheckConstraint("(outcome IS NULL) = (totals IS NULL)", name="a_finished_deal_has_totals"),
    )

    match_id: Mapped[Big] = mapped_column(ForeignKey("matches.id"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    dealer: Mapped[Small]
    layout: Mapped[Json]
    opening: Mapped[Json]
    """The standing before the deal, so that a move needs no earlier deal."""

    outcome: Mapped[str | None]
    declarer: Mapped[Small | None]
    trump: Mapped[str | None]
    points: Mapped[list[int] | None] = mapped_column(ARRAY(Integer))
    written: Mapped[list[int] | None] = mapped_column(ARRAY(Integer))
    totals: Mapped[list[int] | None] = mapped_column(ARRAY(Integer))


class MoveRow(Base):
    __tablename__ = "moves"
    __table_args__ = (
        ForeignKeyConstraint(["match_id", "deal_number"], ["deals.match_id", "deals.number"]),
        one_of("author", Author),
    )

    match_id: Mapped[Big] = mapped_column(primary_key=True)
    deal_number: Mapped[int] = mapped_column(primary_key=True)
    number: Mapped[Small] = mapped_column(primary_key=True)
    move: Mapped[str]
    """In the record's notation."""
    author: Mapped[str]
    player_id: Mapped[Big | None] = mapped_column(ForeignKey("players.id"))
    """Whose seat it was at the time, even if a computer was keeping it."""
    made_at: Mapped[datetime]
