"""The app at an evening with a queue, another table, and people who only look on."""

from tests.support.app import key_of
from tests.table.support import prefer, said, start_game
from tests.web.support import start_in_app


def newcomer(game, name):
    person = game.world.sandbox.person(name, "en")
    person.join(game.group)
    return person


def prompts_of(client):
    return "\n".join(prompt["text"] for prompt in client.view["prompts"])


async def test_the_queue_takes_its_seat_from_the_app_and_the_loser_waits_there(world, apps):
    game, clients = await start_in_app(apps, 2, mode="two", rotation="losers")
    north, east = clients.values()
    await game.press(fifth := newcomer(game, "Fifth"), "I'm next")
    await start_game(world, [newcomer(game, "Beside")], game.group)
    waiting = await apps.open(fifth, game.key)
    await east.act("concede")
    await apps.settle()
    assert north.view["final"]["evening"][1:] == ["North: 1 of 1", "East: 0 of 1"]
    assert "Next: Fifth" in prompts_of(north)

    assert (await east.act("rematch"))["refusal"] == said("refused-still-queued")
    await apps.settle()
    assert (north.acts, east.acts, waiting.acts) == (["rematch"], [], ["rematch"])
    assert said("app-holds", names="North, Fifth") in prompts_of(east) and "Next: East" in prompts_of(east)

    await waiting.act("rematch")
    await apps.settle()
    assert [seat["name"] for seat in waiting.view["seats"]] == ["⏳ North", "Fifth"]
    await north.act("rematch")
    await north.act("start")
    await apps.settle()
    key = await key_of(world, game.id + 2)
    assert [(c.view["key"], c.view["me"]) for c in (north, waiting)] == [(key, 0), (key, 1)]


async def test_a_member_replays_a_finished_match_until_a_player_says_no_or_they_leave(world, apps):
    game, clients = await start_in_app(apps, 2, mode="two")
    member = await apps.open(person := newcomer(game, "Fifth"), game.key)

    async def refusal():
        return (await member.request("replay", deal=1)).get("refusal")

    assert await refusal() == said("refused-players-only")
    await clients[1].act("concede")
    await apps.settle()
    own, seen = [(await client.request("replay", deal=1))["replay"] for client in (clients[0], member)]
    assert seen == own
    assert (await member.request("review"))["refusal"] == said("refused-players-only")

    await prefer(world, game.people[1], shares_replays=False)
    assert await refusal() == said("refused-not-shared")
    person.leave(game.group)
    assert await refusal() == said("refused-not-a-member")
