"""Breaks, votes, settings, sheets, the rematch and the replay, from the app."""

from bot.computer.thinker import Thinker
from bot.rules import replay
from bot.views.links import replay_key
from tests.history.test_reviews import review_of
from tests.support.app import key_of
from tests.table.support import said, start_game
from tests.web.support import asked, has_ended, start_in_app


def menu_of(client):
    return {entry["act"]: entry["confirm"] for entry in client.view["menu"]}


async def test_a_break_is_taken_and_a_match_is_put_away_and_called_back(world, apps):
    game, clients = await start_in_app(apps, 2, mode="two")
    north, east = clients.values()

    await north.act("break")
    await apps.settle()
    (prompt,) = east.view["prompts"]
    assert prompt["text"] == said("break-taken", name="North", left=1)
    assert prompt["until"] - east.view["now"] == 300_000
    assert (north.acts, east.acts) == (["resume", "finish_later"], ["finish_later"])
    assert (asked(clients), east.view["clock"]) == (None, None)
    await north.act("resume")

    await east.act("finish_later")
    await apps.settle()
    assert (north.acts, east.acts) == (["agree_put_away", "play_on"], ["play_on"])
    await north.act("agree_put_away")
    await apps.settle()
    assert (await game.state()).put_away
    assert (east.acts, east.view["menu"]) == (["resume"], [])

    await east.act("resume")
    await apps.settle()
    assert (north.acts, east.acts) == (["resume", "finish_later"], ["finish_later"])
    await north.act("resume")
    await apps.settle()
    assert asked(clients) and north.view["prompts"] == []


async def test_a_vote_is_shared_between_the_app_and_the_chat_and_what_loses_asks_again(world, apps):
    game, clients = await start_in_app(apps, on_keyboards=(1,))
    assert all(menu_of(clients[0])[act] for act in ("stop", "concede", "leave"))

    await game.send(game.people[1], "/concede")
    await apps.settle()
    assert (clients[0].acts, clients[3].acts) == ([], ["agree_concede", "play_on"])
    assert clients[3].view["prompts"][0]["actions"][0]["confirm"] == said("app-confirm-concede")
    await clients[3].act("play_on")
    assert (clients[3].acts, clients[3].view["seats"][3]["said"]["text"]) == ([], said("phrase-play_on"))

    await clients[0].act("stop")
    await game.press(game.people[1], "Stop the match")
    await apps.settle()
    assert clients[2].view["final"]["lines"][0] == said("final-stopped-by-agreement")
    assert (clients[2].view["final"]["verdict"], clients[2].view["hand"]) == ("void", None)


async def test_a_seat_that_a_computer_keeps_is_taken_back(world, apps):
    game, clients = await start_in_app(apps, 2, mode="two", turn_seconds=30, target=501)
    north, east = clients.values()
    while north.view["seats"][1]["kind"] != "kept":
        await (north.move() if north.moves else apps.advance(10))
        await apps.settle()
    assert east.acts == ["take_back"]
    # East has never moved, so the match cannot count against them.
    warning = said("call-return-or-lose")
    assert warning not in east.view["prompts"][0]["text"] + menu_of(east)["leave"]
    assert warning in menu_of(north)["leave"]
    await east.act("take_back")
    assert await game.presence(game.people[1]) == "present"


async def test_settings_are_kept_on_the_server_for_players_and_watchers(world, apps):
    game, clients = await start_in_app(apps, 2)
    watcher = world.sandbox.person("Watcher", "en")
    chosen = {"four_colours": True, "tap_twice": True, "card_order": "low", "language": "uk"}
    for person, client in ((game.people[0], clients[0]), (watcher, await apps.open(watcher, game.key))):
        for name, value in chosen.items():
            await client.request("set", name=name, value=value)
        for view in (client.view, (await apps.open(person, game.key)).view):
            assert (view["settings"], view["language"]) == (chosen, "uk")
    assert clients[1].view["language"] == "en"


async def test_a_name_stays_text_and_old_launch_data_does_not_bring_an_old_one_back(world, apps):
    game, clients = await start_in_app(apps, 2, mode="two")
    game.people[0].change_profile(first_name="<i>&amp;</i>")
    await game.send(game.people[0], "/pause")
    await clients[0].act("finish_later")
    await apps.settle()
    assert clients[1].view["seats"][0]["name"] == "<i>&amp;</i>"
    assert all("<i>&amp;</i>" in prompt["text"] for prompt in clients[1].view["prompts"])
    assert len(clients[1].view["prompts"]) == 2


async def test_a_hint_is_for_someone_alone_with_computers_and_costs_one_search(world, apps, searches):
    _, clients = await start_in_app(apps, 2)
    await apps.play_until(lambda: asked(clients))
    assert not asked(clients).view["hand"]["hints"]
    assert (await asked(clients).request("hint"))["refusal"] == said("refused-no-hints")

    person = world.sandbox.person("Alone", "en")
    await world.send(person, "/play")
    alone = await apps.open(person)
    hints = [await alone.request("hint")]
    await alone.request("set", name="four_colours", value=True)
    hints.append(await alone.request("hint"))
    assert hints[0]["move"] == hints[1]["move"] and hints[0]["move"] in alone.moves
    assert (len(searches.views), "leave" in menu_of(alone)) == (1, False)


async def test_the_rematch_takes_players_and_watchers_to_the_next_table(world, apps):
    game, clients = await start_in_app(apps, 2, mode="two")
    north, east = clients.values()
    watcher = await apps.open(world.sandbox.person("Watcher", "en"), game.key)
    await east.act("concede")
    await apps.settle()
    looking_back = await apps.open(game.people[0], replay_key(game.key))
    assert (north.acts, watcher.acts, looking_back.frames[0]["replay"]) == (["rematch"], [], True)

    await north.act("rematch")
    await apps.settle()
    assert (north.view["stage"], north.acts) == ("lobby", ["start", "leave"])
    assert east.view["prompts"][0]["text"] == said("app-rematch-waiting", names="North")
    await game.press(game.people[1], "Rematch")
    await apps.settle()
    await east.act("start")
    await apps.settle()

    key = await key_of(world, game.id + 1)
    reloaded = await apps.open(game.people[0], game.key)
    for client, seat in ((north, 0), (east, 1), (watcher, None), (reloaded, 0)):
        assert (client.view["key"], client.view["stage"], client.view["me"]) == (key, "play", seat)
    assert looking_back.view["key"] == game.key


async def test_a_final_sheet_leads_to_a_table_that_its_reader_has_since_joined_in_the_chat(world, apps):
    game, clients = await start_in_app(apps, 1)
    await clients[0].act("concede")
    await start_game(world, game.people, game.group)
    await clients[0].act("rematch")
    assert clients[0].view["key"] == await key_of(world, game.id + 1)


async def test_sheets_and_the_replay_agree_with_the_record(world, apps, monkeypatch):
    game, clients = await start_in_app(apps, 1, target=301)
    north = clients[0]
    await apps.play_until(lambda: has_ended(north))
    (record,) = await world.records()
    deals = replay(record).deals

    score = (await north.request("score"))["score"]
    assert [line["totals"] for line in score] == [list(deal.result.standing.totals) for deal in deals]
    shown = {view["sheet"]["number"]: view["sheet"] for view in north.views if view["sheet"]}
    for number, deal in enumerate(deals, 1):
        played = (await north.request("replay", deal=number))["replay"]
        assert played["sheet"] == shown[number] == (await north.request("sheet", deal=number))["sheet"]
        assert played["sheet"]["rows"][-2]["values"] == list(deal.result.written)
        assert [set(hand) for hand in played["steps"][0]["hands"]] == [
            set(map(repr, h)) for h in deal.layout.hands
        ]
        assert [sum(played["steps"][stop]["deal"]["taken"]) for stop in played["stops"]] == [0, *range(9)]
        assert all(step["deal"]["held"] == list(map(len, step["hands"])) for step in played["steps"])

    number, move = next((n, move) for n, move in enumerate(deals[0].moves, 1) if move.seat == 0 and move.card)

    async def review(*_, **__):
        return review_of([(1, number, move._replace(card=deals[0].layout.turned), move)])

    monkeypatch.setattr(Thinker, "coach", review)
    assert (await north.request("review"))["review"]["waiting"]
    await apps.settle()
    review = (await north.request("review"))["review"]
    assert "Mistakes: 1" in review["text"] and "−5 for you" in review["text"]
    (lesson,) = review["lessons"]
    after = (await north.request("replay", deal=lesson["deal"]))["replay"]["steps"][lesson["step"]]["deal"]
    assert (after["trick"] or after["last_trick"]["plays"])[-1] == {"seat": 0, "card": lesson["played"][:2]}
    assert "→ 60:102" in lesson["text"]
    watcher = await apps.open(world.sandbox.person("Watcher", "en"), game.key)
    assert (await watcher.request("replay", deal=1))["refusal"] == said("refused-not-a-member")
