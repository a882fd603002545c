"""The Resume buttons above the history."""

from bot.match import putting_away, seats
from bot.views.table import Pause
from tests.table.support import said


async def test_resume_is_offered_to_someone_who_left_only_where_it_works(club):
    world, north = club.world, club.north
    async with club.table(await club.start()) as table:
        seats.give_up(table, table.at_seat(0), world.clock.now())
        putting_away.put_away(table, Pause.BREAK, world.clock.now())

    assert (await club.ask(club.east, "/history")).button("Resume")
    for chat in (None, world.group(north)):
        assert (await club.ask(north, "/history", chat)).text.startswith("No matches yet")
    await world.tap(north, await club.ask(north, "/history", club.group), "Resume")
    assert await world.sql("SELECT put_away FROM matches") == [(False,)]


async def test_a_match_comes_back_beside_other_tables_once_its_players_are_free(club):
    world, group, (north, east, south, west) = club.world, club.group, club.people
    kept = []
    for pair in ([north, east], [north, south]):
        async with club.table(await club.start(pair, mode="two")) as table:
            putting_away.put_away(table, Pause.BREAK, world.clock.now())
        kept.append(table.id)
    other = await club.start([south, west], mode="two")
    page = await club.ask(north, "/history")
    free, busy = (next(b for b in page.buttons if f":{key}:" in b.data) for key in kept)

    assert (await world.tap(north, page, busy)).text == said("refused-place-taken")
    await world.advance(1)
    assert (await world.tap(north, page, free)).text == said("answer-called-in-group")
    await world.press(east, "Resume", group)

    live = await world.sql("SELECT id, number, pause FROM matches WHERE NOT put_away ORDER BY number")
    assert live == [(other, 1, None), (kept[0], 2, None)]
