"""What a group's next table starts with."""

from bot.screens.table_buttons import NO_MATCH, SetOption
from tests.table.support import open_lobby, said, start_game

TARGET = "SELECT (options ->> 'target')::int FROM chats"


async def test_a_rematch_of_an_old_match_leaves_the_defaults_alone(world):
    north, bystander = people = world.people(2)
    old = await start_game(world, [north], world.group(*people), target=301)
    await old.send(north, "/stop")
    await old.send(north, "/play 1001")
    await old.send(north, "/stop")

    await old.press(bystander, "Rematch")

    assert await world.sql("SELECT options ->> 'target' FROM matches WHERE ending IS NULL") == [("301",)]
    assert await world.sql(TARGET) == [(1001,)]


async def test_once_an_admin_has_set_them_a_lobby_chooses_for_itself_alone(world):
    (north,) = world.people(1)
    game = await open_lobby(world, [north], target=301)
    assert await world.sql(TARGET) == [(301,)]
    await game.forge(game.group.owner, SetOption(NO_MATCH, "target", "1001"))

    await game.choose(target=101)
    assert await game.forge(north, SetOption(game.id, "language", "uk")) == said("refused-admins-only")
    await game.send(north, "/stop")
    await game.send(north, "/play 501")

    assert await world.sql("SELECT options ->> 'target' FROM matches ORDER BY id") == [("101",), ("501",)]
    assert await world.sql(TARGET) == [(1001,)]
