import pytest
from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer

from bot.sandbox import Fault, Sandbox
from bot.telegram import profile
from bot.telegram.wire import Wire

ENTRIES = 16


@pytest.fixture
async def sandbox():
    async with Sandbox() as running:
        yield running
    assert running.violations == []


@pytest.fixture
async def wire(sandbox, monkeypatch):
    monkeypatch.setattr("bot.telegram.wire._RETRY_SECONDS", (0,))
    async with Bot(sandbox.token, AiohttpSession(api=TelegramAPIServer.from_base(sandbox.url))) as bot:
        yield Wire(bot)


async def written_by_publishing(sandbox, wire):
    start = len(sandbox.calls)
    await profile.publish(wire)
    return [call.method for call in sandbox.calls[start:] if call.method.startswith("set") and call.ok]


async def test_only_what_has_changed_is_written(sandbox, wire):
    assert len(await written_by_publishing(sandbox, wire)) == ENTRIES
    assert await written_by_publishing(sandbox, wire) == []

    await wire.bot.set_my_description("Something else", language_code="uk")

    assert await written_by_publishing(sandbox, wire) == ["setMyDescription"]


@pytest.mark.parametrize("method", ["getMyCommands", "setMyCommands"])
async def test_what_a_failure_left_out_is_written_the_next_time(sandbox, wire, method):
    sandbox.inject(Fault("server_error", method=method, times=100))
    first = await written_by_publishing(sandbox, wire)
    sandbox.clear_faults()

    assert "setMyCommands" not in first
    assert len(first + await written_by_publishing(sandbox, wire)) == ENTRIES


async def test_each_language_and_kind_of_chat_has_its_menu(sandbox, wire):
    await profile.publish(wire)
    for code, rules in (
        ("ru", "Мои карты"),
        ("uk", "Мої карти"),
        ("en", "Show my cards"),
        ("de", "Show my cards"),
    ):
        person = sandbox.person("North", code)
        in_group = {entry["command"]: entry for entry in person.menu(sandbox.group(person))}
        in_private = {entry["command"]: entry for entry in person.menu()}

        assert in_group["hand"]["description"] == in_private["hand"]["description"] == rules
        assert {name for name, entry in in_group.items() if not entry.get("is_ephemeral")} == {
            "play",
            "table",
            *("pause", "resume", "stop"),
            "concede",
            *("top", "daily", "score"),
            *("rules", "help", "settings", "stats"),
        }
        assert in_group.keys() ^ in_private.keys() == {"table", "concede", "daily", "top", "start", "debertz"}
        assert not any(entry.get("is_ephemeral") for entry in in_private.values())


async def test_the_running_bot_answers_every_command_in_its_menus(world):
    for number, group_of in enumerate((lambda _: None, world.group)):
        probe = world.sandbox.person(f"Probe {number}", "en")
        commands = [entry["command"] for entry in probe.menu(group_of(probe))]
        assert len(commands) >= 12
        for command in commands:
            person = world.sandbox.person("North", "en")
            group = group_of(person)
            await world.send(person, f"/{command}", group)
            await world.advance(1)
            assert person.last(group), command
            assert "only buttons and commands" not in person.last(group).text
