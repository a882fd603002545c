"""What a table says and does because its group has another, at Telegram's limits."""

import re

import pytest

from bot.match.clocks import deadline
from bot.sandbox import Fault, Limits
from tests.support.app import key_of, open_app_world, open_apps
from tests.support.world import open_world
from tests.table.support import north_bids_first, open_lobby, said, start_game
from tests.table.test_company import company

CROWDED = said("crowded")


async def settled(world):
    """Long enough for the group's budget to have caught up."""
    await world.advance(40)


async def two_tables(world):
    """Two play in the group, and two more have filled a lobby beside them."""
    people, group = company(world, 4)
    playing = await start_game(world, people[:2], group, mode="two", turn_seconds=0)
    await settled(world)
    lobby = await open_lobby(world, people[2:], group)
    await settled(world)
    return playing, lobby


def staying(lobby):
    return re.findall(r"Guest\d", lobby.board().text.partition(CROWDED)[2])


async def test_a_lobby_that_the_group_cannot_carry_leads_each_player_to_the_private_chat(paced_world):
    _, lobby = await two_tables(paced_world)
    assert said("crowded-private") in lobby.board().text
    assert lobby.board().labels[0] == "Play in private" and lobby.board().labels.count("Play in private") == 1

    for number, person in enumerate(lobby.people):
        assert staying(lobby) == [other.name for other in lobby.people[number:]]
        person.open_link((await paced_world.tap(person, lobby.board(), "Play in private")).url)
        await settled(paced_world)
    assert CROWDED not in lobby.board().text

    await lobby.press(lobby.people[0], "Start")
    await paced_world.advance(2)
    assert [lobby.panel(person).chat_id for person in lobby.people] == [p.id for p in lobby.people]


async def test_it_leads_to_the_app_too_and_counts_a_hand_as_gone_only_while_the_app_is_open(database_url):
    async with open_app_world(database_url, paced=True) as world, open_apps(world) as apps:
        _, lobby = await two_tables(world)
        key = await key_of(world, lobby.id)
        assert said("crowded-app-or-private") in lobby.board().text
        assert key in lobby.board().button("Open table").url

        client = await apps.open(lobby.people[0], key)
        await apps.advance(7)
        assert staying(lobby) == ["Guest3"] and client.view["title"].startswith("Table 2 · ")

        apps.active.remove(client)
        await settled(world)
        assert staying(lobby) == ["Guest2", "Guest3"]


@pytest.mark.parametrize("relief", ["in private", "ended"])
async def test_the_warning_goes_when_the_other_tables_hands_leave_the_group(paced_world, relief):
    playing, lobby = await two_tables(paced_world)
    assert CROWDED in lobby.board().text

    if relief == "ended":
        await playing.send(playing.people[0], "/concede")
    for person in playing.people if relief == "in private" else ():
        await paced_world.send(person, "/start hand")
    await settled(paced_world)

    assert CROWDED not in lobby.board().text


async def test_there_is_no_warning_where_each_hand_has_a_budget_of_its_own(database_url):
    async with open_world(
        database_url, limits=Limits(ephemeral="separate"), ephemeral_budget="separate"
    ) as world:
        _, lobby = await two_tables(world)
        assert "Guest3" in lobby.board().text and CROWDED not in lobby.board().text


async def test_every_message_of_a_table_has_its_number_from_the_opening_of_a_neighbour_to_its_end(
    paced_world,
):
    world = paced_world
    (north, east, late, beside), group = company(world, 4)
    await world.send(east, "/start hand")
    game = await start_game(world, [north, east], group, cards=north_bids_first, turn_seconds=30)
    await world.advance(8)
    assert not any("Table" in call.text for call in world.sandbox.calls)
    await world.send(beside, "/play", group)
    mark = len(world.sandbox.calls)

    async def shows(words):
        await world.until(lambda: any(words in call.text for call in world.sandbox.calls[mark:]), within=90)

    await shows("it’s your turn!")
    await shows("ran out of time")
    await game.press(late, "Take a seat")
    await shows("has taken the seat")
    await game.send(east, "/pause")
    await shows("takes a break")
    await game.press(east, "Resume")
    await shows("play goes on")
    await game.send(east, "/stop")
    await shows("do you agree?")
    await world.send(beside, "/stop", group)
    await shows("closed")
    await game.send(north, "/stop")
    await world.until(game.scripts[0].final_sheet)

    shown = [call for call in world.sandbox.calls[mark:] if call.text and call.audience != "tapper"]
    numbers = {call.message.key: re.match(r"(?:Table |#)(\d)|", call.text)[1] for call in shown}
    assert [call.text for call in shown if not re.match(r"(Table |#)\d", call.text)] == []
    assert list(numbers.values()).count("2") == 1
    assert {call.audience for call in shown} == {"group", "ephemeral", "private"}


async def test_a_table_in_another_topic_shares_the_budget_but_needs_no_number(paced_world):
    people = paced_world.people()
    group = paced_world.group(*people, kind="forum")
    await start_game(paced_world, people[:2], group, topic=group.create_topic("One"), mode="two")
    lobby = await open_lobby(paced_world, people[2:], group, topic=group.create_topic("Two"))
    await settled(paced_world)

    assert CROWDED in lobby.board().text
    assert not any("Table" in call.text for call in paced_world.sandbox.calls)


@pytest.mark.parametrize(("bot", "flood"), [("member", 0), ("member", 8), ("administrator", 8)])
async def test_no_turn_is_lost_while_other_tables_use_up_the_groups_calls(paced_world, bot, flood):
    """The hand has vanished, and its owner asks for it at the last moment, after eight others have."""
    world, (people, group) = paced_world, company(paced_world, 10)
    if bot == "administrator":
        group.promote_bot()
    lobbies = []
    for four in (people[2:6], people[6:]):
        lobbies.append(await open_lobby(world, four, group))
        await settled(world)
    game = await open_lobby(world, people[:2], group, cards=north_bids_first, mode="two", turn_seconds=30)
    await settled(world)
    await game.press(north := people[0], "Start")
    reminder = await world.until(lambda: next((m for m in group.messages if "your turn!" in m.text), None))
    runs_out = deadline(table := await game.state(), table.at_seat(0), world.clock.now())
    for lobby in lobbies:
        assert (await world.tap(lobby.people[0], lobby.board(), "Start")).text == "Dealing!"
    await world.advance(2)
    for lobby in lobbies:
        for person in lobby.people:
            person.restart_app(group)
            await world.tap(person, reminder, "My cards")
    await world.advance((runs_out - world.clock.now()).total_seconds() - 3)
    north.restart_app(group)
    if flood:
        world.sandbox.inject(Fault("flood", chat_id=group.id, retry_after=flood))

    await world.tap(north, reminder, "My cards")
    await world.until(game.scripts[0].question, within=flood + 2)
    await world.advance(5 if flood else 0)

    assert (world.clock.now() > runs_out) is bool(flood)
    assert (await world.answer_to(game.scripts[0].act())).text.startswith("✓")
    assert [author for _, author in await game.moves()] == ["person"]
    assert sum(call.status == 429 for call in world.sandbox.calls) == bool(flood)
