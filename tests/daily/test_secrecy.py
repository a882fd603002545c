"""Nothing shows the day's cards to someone who may yet play them."""

from bot.screens.daily.buttons import OpenDealResults, OpenResults, ReplayEntry
from bot.screens.history import buttons as history
from bot.screens.table_buttons import Ask, TableButton
from tests.daily.support import Rivals, at_random
from tests.support.app import key_of, open_app_world, open_apps
from tests.support.leaks import cards_in
from tests.table.support import prefer, said


def cards_sent_to(world, *chats, since=0):
    ids = {chat.id for chat in chats}
    return {card for call in world.sandbox.calls[since:] if call.chat_id in ids for card in cards_in(call)}


async def test_results_and_replays_open_only_to_those_who_have_finished(rivals):
    world, north, east, south = rivals.world, rivals.north, rivals.east, rivals.south
    await rivals.attempt(east, deals=1)
    best = await rivals.attempt(north)
    south.start()
    await world.advance(5)
    calls = len(world.sandbox.calls)

    for person in (east, south):
        for button in (OpenResults(1), OpenDealResults(1, 2), ReplayEntry(1, 2, best), ReplayEntry(1, 2, 0)):
            for where in (None, rivals.group):
                assert (await rivals.forge(person, button, where)).text == said("refused-play-first")

    assert cards_sent_to(world, east, south, since=calls) == set() == cards_sent_to(world, rivals.group)


async def test_an_attempt_is_in_no_history_export_review_or_table(rivals):
    world, north, east = rivals.world, rivals.north, rivals.east
    await rivals.begin(rivals.south)
    east.start()
    table = await rivals.attempt(north)
    calls = len(world.sandbox.calls)

    assert await world.records() == []
    for command in ("/history", "/stats", "/export"):
        assert (await rivals.ask(north, command)).text.startswith("No matches yet")
    assert "has not finished a match" in (await rivals.ask(north, "/top", rivals.group)).text
    of_the_match = [history.OpenDeal(table, 1), history.OpenMatch(table), history.OpenReview(table)]
    of_the_match += [history.ExportMatch(table), history.MatchChart(table)]
    of_the_match += [TableButton(table, ask) for ask in Ask]
    for person in (north, east):
        for button in of_the_match:
            await rivals.forge(person, button)
    assert cards_sent_to(world, north, east, since=calls) == set()
    assert not any(call.method == "sendDocument" for call in world.sandbox.calls)


async def test_having_finished_one_replays_the_best_play_that_its_owner_shares(rivals):
    world, north, east = rivals.world, rivals.north, rivals.east
    tables = [await rivals.begin(north), await rivals.begin(east)]
    await rivals.finish(tables[0])
    await rivals.finish(tables[1], pick=at_random(0))
    (results,) = (await rivals.results()).values()
    number = next(
        n for n, (a, b) in enumerate(zip(results["North"], results["East"], strict=True), 1) if a > b
    )

    page = await rivals.tap(east, east.last(), str(number))
    assert page.text.index("North") < page.text.index("East")
    page = await rivals.tap(east, page, "▶️ Replay: North")
    assert "North" in page.text and "East" not in page.text
    assert cards_in(world.sandbox.calls[-1]) or cards_in(world.sandbox.calls[-2])

    await prefer(world, north, shares_replays=False)
    assert (await rivals.forge(east, ReplayEntry(1, number, tables[0]))).text == said("refused-not-shared")
    assert "▶️ Replay: North" not in (await rivals.tap(east, page, "‹ Back")).labels


async def test_the_app_plays_the_six_deals_and_lets_nobody_watch(database_url):
    async with open_app_world(database_url) as world, open_apps(world) as apps:
        rivals = Rivals(world)
        north, east = rivals.north, rivals.east
        await rivals.begin(east)
        table = await rivals.attempt(north, deals=5)
        key = await key_of(world, table)

        watcher = await apps.open(east, key)
        assert watcher.views == [] and watcher.bye
        client = await apps.open(north, key)
        assert client.view["deals"] == 6
        await apps.play_until(lambda: client.moves)
        assert "refusal" in await client.request("hint")
        assert "refusal" in await client.request("replay", deal=1)
        await apps.play_until(lambda: client.view["final"])

        assert client.view["final"]["may_replay"] and "refusal" not in await client.request("replay", deal=1)
        assert (await apps.open(east, key)).views == []
        assert len(next(iter((await rivals.results()).values()))["North"]) == 6
