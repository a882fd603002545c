"""The app and the chat at one table, at Telegram's limits and the default settings."""

from tests.table.support import north_bids_first, said
from tests.web.support import asked, reach_play, start_in_app


def calls_to(world, person, since):
    return [call for call in world.sandbox.calls[since:] if person.id in (call.receiver_id, call.chat_id)]


async def test_a_panel_is_left_alone_while_its_app_is_active_and_takes_over_when_it_is_put_aside(paced_apps):
    apps, world = paced_apps, paced_apps.world
    game, clients = await start_in_app(apps, on_keyboards=(3,))
    await apps.advance(10)
    mark = len(world.sandbox.calls)

    await apps.play_until(
        lambda: sum(clients[0].view["deal"]["taken"]) == 2 and clients[0].moves, game.scripts[3:]
    )

    assert [calls_to(world, person, mark) for person in game.people[:3]] == [[], [], []]
    assert calls_to(world, game.people[3], mark)
    apps.active.remove(clients[0])
    await clients[0].ping(active=False)
    await apps.advance(4)
    green = {
        button.data.split(":")[4]
        for button in game.panel(game.people[0]).buttons
        if button.style == "success"
    }
    assert green == {move.split()[0] for move in clients[0].moves}


async def test_the_seat_is_where_its_owner_last_played_although_the_app_stays_open(paced_apps):
    apps, world = paced_apps, paced_apps.world
    game, clients = await start_in_app(apps, 1)
    (north,), (script,), app = game.people, game.scripts, clients[0]
    await apps.play_until(lambda: app.view["deal"]["phase"] == "play" and app.moves)

    await game.press(north, "My cards")
    for _ in range(3):
        await apps.advance(12)
        await world.answer_to(script.act())
    await apps.advance(12)
    await app.move()
    await apps.advance(1)
    mark = len(world.sandbox.calls)
    await apps.advance(12)

    assert app.moves and calls_to(world, north, mark) == []
    assert "timeout" not in [author for _, author in await game.moves()]


async def test_a_silent_app_loses_no_turn_before_the_panel_has_had_a_whole_one(paced_apps):
    apps, world = paced_apps, paced_apps.world
    game, clients = await start_in_app(apps, cards=north_bids_first, turn_seconds=30)
    await apps.advance(10)
    await clients[0].move("pass")
    await apps.advance(27)
    assert len(game.mentions_of(game.people[1])) == 2  # The first board, and the reminder.
    apps.active.remove(clients[1])
    mark = len(world.sandbox.calls)

    await apps.advance(12)
    (drawn,) = calls_to(world, game.people[1], mark)
    assert "👉" in drawn.text
    await apps.advance(25)
    assert await game.moves() == [("0 pass", "person")]
    await apps.advance(10)
    assert (await game.moves())[1][1] == "timeout"
    assert clients[1].view["prompts"][0]["text"] == said("app-missed")


async def test_the_clock_starts_when_the_page_has_drawn_the_question(paced_apps):
    apps, world = paced_apps, paced_apps.world
    game, clients = await start_in_app(apps, cards=north_bids_first, turn_seconds=30)
    east = clients[1]
    apps.active.remove(east)
    await clients[0].move("pass")
    await apps.advance(2)
    await east.ping(seen=1)
    await apps.settle()
    table = await game.state()
    assert table.at_seat(1).seen_question != table.question

    apps.active.append(east)
    await apps.settle()
    assert (await game.state()).at_seat(1).seen_at == world.clock.now()
    await apps.advance(29)
    assert len(await game.moves()) == 1
    await apps.advance(8)
    assert (await game.moves())[1][1] == "timeout"


async def test_a_page_that_pings_but_never_draws_cannot_stall_the_table(paced_apps):
    apps = paced_apps
    game, clients = await start_in_app(apps, cards=north_bids_first, turn_seconds=30)
    apps.active.remove(clients[1])
    await clients[0].move("pass")
    for number in range(20):
        await apps.advance(2.5)
        await clients[1].request("set", name="language", value=("ru", "uk")[number % 2])
        await clients[1].ping(seen=1)
    assert (await game.moves())[1][1] == "timeout"


async def test_a_phrase_reaches_the_apps_a_watcher_and_the_keyboards(paced_apps):
    apps, world = paced_apps, paced_apps.world
    game, clients = await start_in_app(apps, cards=north_bids_first, on_keyboards=(1,))
    watcher = await apps.open(world.sandbox.person("Зритель", "ru"), game.key)

    await clients[0].request("say", phrase="hello")
    assert (await clients[0].request("say", phrase="hurry"))["refusal"] == said("refused-too-chatty")
    await clients[0].move("pass")
    await apps.advance(8)

    assert [client.view["seats"][0]["said"]["text"] for client in (clients[2], watcher)] == [
        "Hello!",
        "Всем привет!",
    ]
    assert "North: Hello!" in game.panel(game.people[1]).text


async def test_a_move_may_be_sent_twice_and_a_refused_card_says_why(world, apps):
    game, clients = await start_in_app(apps)
    await reach_play(apps, clients)

    def must_follow():
        client = asked(clients)
        trick, cards = client.view["deal"]["trick"], client.view["hand"]["cards"]
        suits = {card[1] for card in cards}
        return trick and trick[0]["card"][1] in suits and len(suits) > 1 and client

    client = await apps.play_until(must_follow)
    wrong = next(card for card in client.view["hand"]["cards"] if card not in client.moves)
    assert (await client.move(wrong))["refusal"].startswith("Follow suit")

    move, before = client.moves[0], len(await game.moves())
    named, mark = client.naming(move), len(world.sandbox.calls)
    for _ in range(2):
        assert (await client.request("move", move=move, **named)).keys() == {"type", "id"}
        await apps.advance(5)
    assert len(await game.moves()) == before + 1
    assert calls_to(world, game.people[client.view["me"]], mark) == []


async def test_acts_count_against_the_same_limit_as_taps_and_moves_do_not(paced_apps):
    _, clients = await start_in_app(paced_apps, 2, mode="two", cards=north_bids_first)
    answers = [await clients[0].act(act) for act in ["stop", "play_on"] * 11]
    assert answers[-1]["refusal"] == said("answer-flood")
    assert "refusal" not in answers[0] | await clients[0].move("pass")
