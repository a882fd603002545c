"""The floor: a bare aiogram bot, written the way aiogram's and SQLAlchemy's manuals teach.

For each tap it locks and updates one row, answers, and makes the edits that the tap's data orders, with
ready-made screens. It imports nothing of ours. `tests.bench.floor` drives it.
"""

import asyncio
import itertools
import json
import os
import sys
from pathlib import Path

import asyncpg
from aiogram import Bot, Dispatcher, types
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.filters import Command
from sqlalchemy import BigInteger
from sqlalchemy.ext.asyncio import async_sessionmaker, create_async_engine
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column


class Base(DeclarativeBase):
    pass


class Game(Base):
    __tablename__ = "games"

    chat_id: Mapped[int] = mapped_column(BigInteger, primary_key=True)
    board_id: Mapped[int]
    moves: Mapped[int] = mapped_column(default=0)


def content(screen, stamp):
    """The stamp keeps an edit from being refused as no change."""
    rows = [[types.InlineKeyboardButton(**button) for button in row] for row in screen["keyboard"]]
    markup = types.InlineKeyboardMarkup(inline_keyboard=rows) if rows else None
    return {"text": f"{screen['html']} {stamp}", "parse_mode": "HTML", "reply_markup": markup}


async def play(message: types.Message, bot: Bot, sessions, panels, boards):
    board = await bot.send_message(message.chat.id, **content(next(boards), 0))
    async with sessions.begin() as session:
        session.add(Game(chat_id=message.chat.id, board_id=board.message_id))
    audience = types.EphemeralMessageParameters(receiver_user_id=message.from_user.id)
    await bot.send_message(message.chat.id, ephemeral_message_parameters=audience, **content(next(panels), 0))


async def move(tap: types.CallbackQuery, bot: Bot, sessions, panels, boards):
    chat_id = tap.message.chat.id
    async with sessions.begin() as session:
        game = await session.get_one(Game, chat_id, with_for_update=True)
        game.moves += 1
    await tap.answer("✓ 10♥")
    panel_edits, board_edits = map(int, tap.data.split(":"))
    for number in range(panel_edits):
        await bot.edit_ephemeral_message_text(
            chat_id=chat_id,
            receiver_user_id=tap.from_user.id,
            ephemeral_message_id=tap.message.ephemeral_message_id,
            **content(next(panels), f"{game.moves}.{number}"),
        )
    for number in range(board_edits):
        await bot.edit_message_text(
            chat_id=chat_id, message_id=game.board_id, **content(next(boards), f"{game.moves}.{number}")
        )


async def open_sessions():
    engine = create_async_engine(
        "postgresql+asyncpg://",
        async_creator=lambda: asyncpg.connect(os.environ["DATABASE_URL"]),
        pool_size=10,
        max_overflow=0,
    )
    async with engine.begin() as connection:
        await connection.run_sync(Base.metadata.create_all)
    return async_sessionmaker(engine, expire_on_commit=False)


async def serve(screens):
    dispatcher = Dispatcher(
        sessions=await open_sessions(),
        **{kind: itertools.cycle(samples) for kind, samples in screens.items()},
    )
    dispatcher.message.register(play, Command("play"))
    dispatcher.callback_query.register(move)
    session = AiohttpSession(api=TelegramAPIServer.from_base(os.environ["TELEGRAM_API_URL"]))
    print(json.dumps({"level": "info", "event": "The bot is running"}), file=sys.stderr, flush=True)
    await dispatcher.start_polling(Bot(os.environ["BOT_TOKEN"], session))


if __name__ == "__main__":
    asyncio.run(serve(json.loads(Path(sys.argv[1]).read_text())))
