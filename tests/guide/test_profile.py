import pytest
from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer

from bot.sandbox import Fault, Sandbox
from bot.screens.words import words_in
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


def hand_command(person, group=None):
    return next(entry["description"] for entry in person.menu(group) if entry["command"] == "hand")


async def test_the_menu_follows_the_language_that_someone_chose_until_they_are_forgotten(world):
    (north,) = world.people(1)
    north.start()
    for label, expected in (
        ("Русский", "Мои карты"),
        (words_in("ru").plain("setting-language-auto"), "Show my cards"),
        ("Укр", "Мої карти"),
    ):
        await world.send(north, "/settings")
        await world.tap(north, north.last(), label)
        await world.advance(2)
        assert hand_command(north) == expected
    await world.send(north, "/forget")
    await world.tap(north, north.last(), words_in("uk").plain("forget-button-yes"))
    assert hand_command(north) == "Show my cards"


async def test_a_groups_menu_follows_its_language_into_a_supergroup_and_is_written_once(world):
    north, east = world.people(2)
    group = world.group(north, east, kind="group")
    await world.send(north, "/play", group)
    for label in ("Options", "Укр"):
        await world.tap(north, north.last(group), label)
        await world.advance(2)
    assert hand_command(east, group) == "Мої карти" and hand_command(east) == "Show my cards"
    group.migrate()
    await world.send(east, "/rules", group)
    await world.advance(5)
    assert hand_command(east, group) == "Мої карти"
    written = [call for call in world.sandbox.calls if call.method == "setMyCommands"]
    assert sum(call.params["scope"]["type"] == "chat" for call in written) == 2


async def test_a_flood_wait_on_the_menu_holds_up_nothing_else(world):
    (north,) = world.people(1)
    north.start()
    await world.advance(2)
    world.sandbox.inject(Fault("flood", method="setMyCommands", retry_after=500))
    await world.send(north, "/settings")
    await world.tap(north, north.last(), "Русский")
    await world.send(north, "/help")
    await world.advance(5)
    assert "Как играть" in north.last().text and hand_command(north) == "Show my cards"
    await world.advance(600)
    await world.send(north, "/help")
    assert hand_command(north) == "Мои карты"


async def test_a_group_that_takes_its_language_from_someones_choice_takes_the_menu_too(world):
    north, east = world.people(2)
    north.start()
    await world.send(north, "/settings")
    await world.tap(north, north.last(), "Русский")
    await world.send(north, "/play", group := world.group(north, east))
    await world.advance(3)
    assert hand_command(east, group) == "Мои карты"
