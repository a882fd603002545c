"""Players and chats. Both have keys of their own, since Telegram's ids get erased or change."""

from datetime import datetime

from sqlalchemy import ForeignKey, Index, text
from sqlalchemy.orm import Mapped, mapped_column

from bot.storage.models.base import Base, Big, Json, Key, Small, one_of
from bot.views.people import CardOrder, HandPlace, TurnAlert


class PlayerRow(Base):
    __tablename__ = "players"
    __table_args__ = (
        one_of("hand_place", HandPlace),
        one_of("card_order", CardOrder),
        one_of("turn_alert", TurnAlert),
    )

    id: Mapped[Key]
    telegram_id: Mapped[Big | None] = mapped_column(unique=True)
    name: Mapped[str | None]
    language: Mapped[str | None]
    hand_place: Mapped[str] = mapped_column(server_default=HandPlace.GROUP)
    always_declare: Mapped[bool] = mapped_column(server_default="false")
    card_order: Mapped[str] = mapped_column(server_default=CardOrder.HIGH_FIRST)
    auto_play: Mapped[bool] = mapped_column(server_default="false")
    hand_follows: Mapped[bool] = mapped_column(server_default="true")
    turn_alert: Mapped[str] = mapped_column(server_default=TurnAlert.OFF)
    four_colours: Mapped[bool] = mapped_column(server_default="false")
    tap_twice: Mapped[bool] = mapped_column(server_default="false")
    shares_replays: Mapped[bool] = mapped_column(server_default="true")
    member_of: Mapped[Big | None]
    """For a private bot: Telegram's id of a group that they were last known to be in."""


class ChatRow(Base):
    __tablename__ = "chats"
    __table_args__ = (Index(None, "due_at", postgresql_where=text("due_at IS NOT NULL")),)

    id: Mapped[Key]
    telegram_id: Mapped[Big | None] = mapped_column(unique=True)
    former_telegram_id: Mapped[Big | None] = mapped_column(unique=True)
    """The id that a supergroup had as a basic group."""
    player_id: Mapped[Big | None] = mapped_column(ForeignKey("players.id"), unique=True)
    """Whose private chat this is. None for a group."""
    blocked: Mapped[bool] = mapped_column(server_default="false")
    bot_is_admin: Mapped[bool] = mapped_column(server_default="false")
    greeted_at: Mapped[datetime | None]
    menu_language: Mapped[str | None]
    """Set once somebody has chosen a language. Until then each person's menu is in their app's."""

    language: Mapped[str | None]
    """None until a table is opened or someone chooses."""
    options: Mapped[Json] = mapped_column(server_default="{}")
    turn_seconds: Mapped[Small]
    level: Mapped[str] = mapped_column(server_default="normal")
    rotation: Mapped[str] = mapped_column(server_default="turns")
    latecomers: Mapped[bool] = mapped_column(server_default="true")
    time_zone: Mapped[str | None]
    """An IANA name. None is UTC."""
    defaults_locked: Mapped[bool] = mapped_column(server_default="false")
    """An admin has set the options, so what a lobby chooses holds for that table alone."""

    due_at: Mapped[datetime | None]
    """When delivery should next look at the chat."""
    lease_until: Mapped[datetime | None]
    delivery: Mapped[Json] = mapped_column(server_default="{}")
    """What was last shown, and the recent call times. Only the holder of the lease writes it."""
