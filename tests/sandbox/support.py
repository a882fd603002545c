import io
import re

import pytest
from aiogram.exceptions import TelegramAPIError
from aiogram.types import (
    BufferedInputFile,
    EphemeralMessageParameters,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
)
from PIL import Image


def refused(words):
    return pytest.raises(TelegramAPIError, match=re.escape(words))


def keyboard(*labels):
    return row(*(InlineKeyboardButton(text=label, callback_data=label.lower()) for label in labels))


def row(*buttons):
    return InlineKeyboardMarkup(inline_keyboard=[list(buttons)])


def picture(colour="green", size=(40, 30)):
    png = io.BytesIO()
    Image.new("RGB", size, colour).save(png, "PNG")
    return BufferedInputFile(png.getvalue(), "picture.png")


def only_for(person, tap=None):
    parameters = EphemeralMessageParameters(receiver_user_id=person.id, callback_query_id=tap and tap.id)
    return {"ephemeral_message_parameters": parameters}


def texts(messages):
    return [message.text for message in messages]


async def take_updates(bot, **options):
    """Fetch the waiting updates and confirm them."""
    updates = await bot.get_updates(**options)
    if updates:
        await bot.get_updates(offset=updates[-1].update_id + 1)
    return updates
