import contextlib

from bot.cli.demo_resume import resuming
from bot.config import Settings
from bot.sandbox import Limits
from bot.sandbox.demo import cast_of, serve_demo
from tests.support.clock import ManualClock
from tests.support.players import Script, next_question, start_match
from tests.support.world import QUICK, World

TOKEN = "1:demo"


@contextlib.asynccontextmanager
async def demo_run(database_url, clock):
    async with serve_demo(TOKEN, limits=Limits.off()) as sandbox:
        sandbox.world.now = clock.now
        settings = Settings(bot_token=TOKEN, telegram_api_url=sandbox.url, database_url=database_url, **QUICK)
        world = World(sandbox, clock, settings, logs=[])
        await world.start()
        try:
            yield world, cast_of(sandbox)
        finally:
            await world.stop()


async def test_after_a_restart_a_live_match_is_back_for_all_four_and_goes_on(database_url):
    clock = ManualClock()
    async with demo_run(database_url, clock) as (world, cast):
        people = list(cast.people.values())
        people[0].change_profile(first_name="Север")
        await world.send(people[3], "/start hand")
        await next_question(world, await start_match(world, people, cast.group))
    clock.move_to(clock.now().replace(minute=5))

    async with demo_run(database_url, clock) as (world, cast), resuming(world.sandbox, world.app.workshop):
        scripts = [Script(person, cast.group) for person in cast.people.values()]
        await world.eventually(lambda: all(script.panel() for script in scripts))

        assert [script.panel().ephemeral for script in scripts] == [True, True, True, False]
        assert (await world.answer_to((await next_question(world, scripts)).act())).text
        assert "Север" in scripts[1].person.find("My cards", cast.group).text
        assert await world.sql("SELECT author FROM moves") == [("person",)]


async def test_a_tab_that_is_back_before_the_bot_does_not_have_it_added_to_the_group_anew():
    async with serve_demo(TOKEN) as sandbox:
        cast = cast_of(sandbox)
        cast.awaits_bot = True
        cast.enter("north", "ru")
        assert cast.group.messages == []

        cast.awaits_bot = False
        cast.enter("north", "ru")
        assert [list(message.service) for message in cast.group.messages] == [["new_chat_members"]]
