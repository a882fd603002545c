"""Reading and writing players and chats."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from enum import StrEnum
from typing import Any, TypeVar

from sqlalchemy import delete, or_, select, true, update
from sqlalchemy.dialects.postgresql import insert

from bot.rules import Malformed, Options
from bot.storage.models import Base, ChatRow, PlayerRow
from bot.storage.transaction import AnyRow, Transaction
from bot.views.people import (
    LANGUAGES,
    Account,
    CardOrder,
    Chat,
    HandPlace,
    Player,
    Preferences,
    Setup,
    TurnAlert,
)

GROUP_TURN_SECONDS = 60
_USUAL_LEVEL = "normal"

Choice = TypeVar("Choice", bound=StrEnum)

PLAYER_COLUMNS = (
    PlayerRow.id,
    PlayerRow.telegram_id,
    PlayerRow.name,
    PlayerRow.language,
    PlayerRow.hand_place,
    PlayerRow.always_declare,
    PlayerRow.card_order,
    PlayerRow.auto_play,
    PlayerRow.hand_follows,
    PlayerRow.turn_alert,
    PlayerRow.four_colours,
    PlayerRow.tap_twice,
    PlayerRow.shares_replays,
)
_CHAT_COLUMNS = (
    ChatRow.id,
    ChatRow.player_id,
    ChatRow.blocked,
    ChatRow.defaults_locked,
    ChatRow.language,
    ChatRow.options,
    ChatRow.turn_seconds,
    ChatRow.level,
    ChatRow.rotation,
    ChatRow.latecomers,
)


def player_from(values: Sequence[Any]) -> Player:
    """Takes the values of `PLAYER_COLUMNS`."""
    player_id, telegram_id, name, language, place, declares, order, auto_play, follows, alert, *rest = values
    preferences = Preferences(
        known_language(language),
        _known(HandPlace, place),
        declares,
        _known(CardOrder, order),
        auto_play,
        follows,
        _known(TurnAlert, alert),
        *rest,
    )
    return Player(player_id, telegram_id, name, preferences)


def known_language(stored: str | None) -> str | None:
    return stored if stored in LANGUAGES else None


def _known(kind: type[Choice], stored: str) -> Choice:
    """A newer version's choice reads as the first, which is the default."""
    try:
        return kind(stored)
    except ValueError:
        return next(iter(kind))


def _setup_from(row: AnyRow, language: str) -> Setup:
    """These are only what a chat's next table starts with, so any that cannot be read are passed over."""
    setup = Setup(Options(), row.turn_seconds, _USUAL_LEVEL, language, latecomers=row.latecomers)
    options = row.options if isinstance(row.options, dict) else {}
    try:
        setup = replace(setup, options=Options.from_json(options))
    except Malformed:
        for key, value in options.items():
            with suppress(Malformed):
                setup = replace(setup, options=setup.options.changed(key, value))
    for key in ("level", "rotation"):
        with suppress(Malformed):
            setup = setup.changed(key, getattr(row, key))
    return setup


async def find_player(tx: Transaction, telegram_id: int) -> Player | None:
    row = (await tx.execute(select(*PLAYER_COLUMNS).where(PlayerRow.telegram_id == telegram_id))).first()
    return player_from(row) if row else None


async def ensure_player(tx: Transaction, account: Account) -> Player:
    """Finds or adds the player, and keeps their name up to date."""
    player = await find_player(tx, account.telegram_id)
    if player is not None and player.name == account.name:
        return player
    upsert = (
        insert(PlayerRow)
        .values(telegram_id=account.telegram_id, name=account.name)
        .on_conflict_do_update(index_elements=[PlayerRow.telegram_id], set_={"name": account.name})
    )
    return player_from((await tx.execute(upsert.returning(*PLAYER_COLUMNS))).one())


async def save_preferences(tx: Transaction, player_id: int, **changes: object) -> None:
    await tx.execute(update(PlayerRow).where(PlayerRow.id == player_id).values(**changes))


async def set_own_menu(tx: Transaction, player_id: int, language: object) -> list[int]:
    """Returns the id of the player's private chat, if they have one."""
    statement = update(ChatRow).where(ChatRow.player_id == player_id).values(menu_language=language)
    return list((await tx.execute(statement.returning(ChatRow.id))).scalars())


async def find_chat_id(tx: Transaction, telegram_id: int) -> int | None:
    row = await _chat_row(tx, telegram_id)
    return row.id if row else None


async def ensure_chat(tx: Transaction, telegram_id: int, language: str, owner: Player | None = None) -> Chat:
    """Finds or adds a group, or the owner's private chat. `language` stands in until the chat has one."""
    row = await _chat_row(tx, telegram_id)
    if row is None or row.blocked:
        upsert = (
            insert(ChatRow)
            .values(
                telegram_id=telegram_id,
                player_id=owner.id if owner else None,
                menu_language=owner.preferences.language if owner else None,
                turn_seconds=0 if owner else GROUP_TURN_SECONDS,
            )
            .on_conflict_do_update(index_elements=[ChatRow.telegram_id], set_={"blocked": False})
        )
        row = (await tx.execute(upsert.returning(*_CHAT_COLUMNS))).one()
    # A private chat has no language of its own to keep: it speaks its owner's.
    language = (owner.preferences.language if owner else known_language(row.language)) or language
    return Chat(row.id, row.player_id is not None, _setup_from(row, language), row.defaults_locked)


async def language_of(tx: Transaction, chat_id: int) -> str:
    """Of a group."""
    stored = (await tx.execute(select(ChatRow.language).where(ChatRow.id == chat_id))).scalar()
    return known_language(stored) or LANGUAGES[0]


async def save_setup(tx: Transaction, chat_id: int, setup: Setup, *, unless_locked: bool = False) -> None:
    await tx.execute(
        update(ChatRow)
        .where(ChatRow.id == chat_id, ~ChatRow.defaults_locked if unless_locked else true())
        .values(
            options=setup.options.to_json(),
            turn_seconds=setup.turn_seconds,
            level=setup.level,
            language=setup.language,
            rotation=setup.rotation,
            latecomers=setup.latecomers,
        )
    )


async def open_private_chat_id(tx: Transaction, player_id: int) -> int | None:
    """The player's private chat, if they have started the bot and not blocked it."""
    query = select(ChatRow.id).where(ChatRow.player_id == player_id, ~ChatRow.blocked)
    return (await tx.execute(query)).scalar()


async def update_chat(tx: Transaction, chat_id: int, **changes: object) -> int | None:
    """Returns the id of the player whose private chat it is, if it is one."""
    statement = update(ChatRow).where(ChatRow.id == chat_id).values(**changes)
    return (await tx.execute(statement.returning(ChatRow.player_id))).scalar()


async def _chat_row(tx: Transaction, telegram_id: int) -> AnyRow | None:
    known_as = or_(ChatRow.telegram_id == telegram_id, ChatRow.former_telegram_id == telegram_id)
    return (await tx.execute(select(*_CHAT_COLUMNS).where(known_as))).first()


async def absorb_chat(tx: Transaction, newcomer_id: int, chat_id: int) -> None:
    """Points everything that names one chat at another, and removes the first."""
    for table in Base.metadata.sorted_tables:
        for key in table.foreign_keys:
            if key.column.table.name == ChatRow.__tablename__:
                await tx.execute(update(table).where(key.parent == newcomer_id).values({key.parent: chat_id}))
    removal = delete(ChatRow).where(ChatRow.id == newcomer_id).returning(ChatRow.bot_is_admin)
    if (await tx.execute(removal)).scalar():
        await update_chat(tx, chat_id, bot_is_admin=True)


async def upgraded_ids(tx: Transaction, former_ids: Collection[int]) -> set[int]:
    """The Telegram ids of the supergroups that these groups have become."""
    query = select(ChatRow.telegram_id).where(ChatRow.former_telegram_id.in_(former_ids))
    return set((await tx.execute(query)).scalars())
