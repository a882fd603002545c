import subprocess
import sys

import aiohttp
import pytest
from aiogram import methods, types

from bot.sandbox.api.fields import METHODS, OBJECTS
from bot.sandbox.api.routes import HANDLERS
from tests.sandbox.support import refused, row

MODELS = {
    "ephemeral_message_parameters": types.EphemeralMessageParameters,
    "reply_parameters": types.ReplyParameters,
    "link_preview_options": types.LinkPreviewOptions,
    "reply_markup": types.InlineKeyboardMarkup,
    "inline_keyboard": types.InlineKeyboardButton,
    "web_app": types.WebAppInfo,
    "copy_text": types.CopyTextButton,
    "disabled": types.DisabledButton,
    "commands": types.BotCommand,
    "scope": types.BotCommandScopeChatMember,
    "media": types.InputMediaPhoto,
}


def test_every_field_that_the_sandbox_knows_is_one_of_aiograms():
    assert HANDLERS.keys() == METHODS.keys()
    specs = [(getattr(methods, name[0].upper() + name[1:]), spec) for name, spec in METHODS.items()]
    for model, spec in specs + [(MODELS[name], spec) for name, spec in OBJECTS.items()]:
        known = set(spec.replace("!", "").split())
        assert known <= model.model_fields.keys(), model
        assert {name for name, field in model.model_fields.items() if field.is_required()} <= known, model


def test_the_sandbox_imports_neither_aiogram_nor_the_rest_of_the_bot():
    code = "import sys, bot.sandbox.demo; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    related = [name for name in modules.stdout.split() if name.startswith(("bot.", "aiogram"))]
    related.remove("bot._moved")  # It comes with the package, whatever is imported from that.
    assert "bot.sandbox" in related
    assert all(name.startswith("bot.sandbox") for name in related)


async def test_an_unknown_field_is_refused_and_recorded_at_any_depth(sandbox, bot, group):
    with refused("unknown field reciever"):
        await bot(methods.SendMessage(chat_id=group.id, text="A♠", reciever=1))
    button = types.InlineKeyboardButton(text="A♠", callback_data="a", colour="red")
    with refused("unknown field reply_markup.inline_keyboard.colour"):
        await bot.send_message(group.id, "Hand", reply_markup=row(button))
    with refused("Not Found"):
        await bot.send_dice(group.id)
    assert len(sandbox.violations) == 3
    assert group.messages == []


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ({"data": "{", "headers": {"Content-Type": "application/json"}}, "can't parse the request"),
        ({"json": []}, "can't parse the request"),
        ({"json": {"text": "x"}}, "chat_id is empty"),
        ({"json": {"chat_id": "@club", "text": "x"}}, "chat not found"),
        ({"json": {"chat_id": 1, "text": ["x"]}}, "must be of type String"),
        ({"data": {"chat_id": "1", "text": "x", "reply_markup": "{"}}, "can't parse reply_markup"),
        ({"json": {"chat_id": 1, "reply_markup": {"inline_keyboard": [{}]}}}, "must be of type Array"),
    ],
)
async def test_a_malformed_request_gets_a_400_that_names_the_cause(sandbox, body, words):
    async with aiohttp.request("POST", f"{sandbox.url}/bot{sandbox.token}/sendMessage", **body) as reply:
        assert reply.status == 400
        assert words in (await reply.json())["description"]
