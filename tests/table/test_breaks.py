"""Each way through a break, as everyone at the table sees it. tests/match has the rules."""

import pytest

from bot.rules import Action, Move
from bot.telegram.memory import Memory
from tests.support.players import Script, next_question
from tests.table.support import north_bids_first, said, said_to, skip_days, start_game


def saying(messages, words):
    return [message for message in messages if message.from_bot and words in message.text]


async def put_away(game):
    await game.send(game.people[0], "/pause")
    for person in game.people[1:]:
        await game.press(person, "Finish later")
    await game.world.until(lambda: saying(game.group.messages, "The match is put away"))


async def test_a_break_is_seen_by_all_and_leaves_nothing_behind(paced_world):
    world, (north, east, onlooker) = paced_world, paced_world.people(3)
    game = await start_game(world, [north, east], world.group(north, east, onlooker), cards=north_bids_first)
    await world.until(lambda: saying(game.group.messages, "a computer moves for you"))

    assert (await game.press(onlooker, "Break")).text == said("refused-not-seated")
    assert (await game.press(east, "Break")).text == said("answer-break")
    await world.until(lambda: "👉" not in game.panel(north).text, within=5)
    await world.advance(55)
    assert saying(game.group.messages, "East takes a break of 5 minutes, and has 1 more")
    assert not saying(game.group.messages, "your turn")
    assert all(said("pause-break") in game.panel(person).text for person in (north, east))
    assert ["▶️ Resume" in game.panel(person).labels for person in (north, east)] == [False, True]
    assert await game.send(north, "/resume") == said_to(north, "refused-on-a-break")

    (news,) = await world.until(lambda: saying(game.group.messages, "play goes on"), within=245)
    assert news.mentions == [north.id, east.id]
    await game.make(Move(0, Action.PASS))
    await world.advance(59)
    assert [made.author for made in await game.moves()] == ["person"]
    assert not [m for person in (north, east) for m in person.sees(game.group) if "⏸" in m.text]


@pytest.mark.parametrize("bot", ["member", "administrator"])
async def test_a_match_that_is_put_away_frees_the_table_and_goes_on_tomorrow_from_the_same_card(
    paced_world, bot
):
    world, (north, east, south) = paced_world, paced_world.people(3)
    group = world.group(north, east, south, bot=bot)
    await world.send(east, "/start hand")
    game = await start_game(world, [north, east], group, mode="two", target=501)
    await game.reach_first_lead()
    await game.play_until(lambda: "Your turn" in game.panel(north).text)
    deal = await game.deal()

    await put_away(game)
    await world.advance(60)
    assert [Script(person, group).panel() for person in (north, east)] == [None, None]
    assert (group.pinned, north.find("My cards", group)) == ([], None)
    assert saying(east.sees(), "The match is put away")
    await world.send(south, "/play", group)
    await game.press(east, "Join")
    assert (await game.press(north, "Resume")).text == said("refused-place-taken")
    await skip_days(world, 0)

    await world.send(east, "/history")
    assert (await world.press(east, "1. Resume")).text == said("refused-gathering")
    (call,) = await world.until(lambda: saying(group.messages, "Shall we finish"))
    assert call.mentions == [north.id]
    assert (await world.tap(north, call, "Resume")).text == said("answer-play-on")
    assert await game.deal() == deal
    await game.make_any()
    await world.advance(20)

    assert (await game.deal()).moves[: len(deal.moves) + 1] == (*deal.moves, deal.legal_moves()[0])
    for words in ("The match is put away", "Shall we finish"):
        assert not saying(group.messages, words) + saying(east.sees(), words)
        assert not [m for person in (north, east) for m in saying(person.sees(group), words)]


async def test_an_empty_room_pauses_and_whoever_is_then_called_and_never_comes_loses(world):
    north, east = people = world.people(2)
    game = await start_game(world, people, mode="two", turn_seconds=30)
    for person in people:
        await game.press(person, "My cards")

    (pause,) = await world.until(lambda: saying(game.group.messages, "Nobody is moving"))
    assert pause.mentions == [north.id, east.id]
    await world.tap(east, pause, "Resume")
    (kept,) = await world.until(lambda: saying(game.group.messages, "counts as your loss"), within=1801)
    assert kept.mentions == [north.id]
    await skip_days(world, 30)

    assert await game.ending() == "lapsed"
    verdicts = "SELECT name, verdict FROM results JOIN players ON players.id = player_id ORDER BY name"
    assert await world.sql(verdicts) == [("East", "won"), ("North", "lost")]
    assert game.scripts[0].final_sheet() and north.find("Resume", game.group) is None


async def test_rounds_in_a_chat_do_not_carry_the_matches_that_were_put_away_there(world):
    game = await start_game(world, world.people(2))
    await put_away(game)

    await game.send(game.people[0], "/help")
    await world.advance(120)

    ((due_at, memory),) = await world.sql("SELECT due_at, delivery FROM chats")
    assert (due_at, Memory.from_json(memory).match_ids) == (None, set())


async def test_matches_against_computers_are_put_away_and_change_places_at_one_word(world):
    (north,) = world.people(1)
    states = "SELECT put_away FROM matches ORDER BY id"
    await world.send(north, "/play")
    hand = (await next_question(world, [Script(north)])).panel().labels

    assert (await world.press(north, "Break")).text == said("answer-put-away")
    assert Script(north).panel() is None
    await world.send(north, "/play")
    await world.send(north, "/resume")
    assert await world.sql(states) == [(False,), (True,)]
    assert (await next_question(world, [Script(north)])).panel().labels == hand
    await world.send(north, "/pause")
    await world.send(north, "/resume")

    assert await world.sql(states) == [(True,), (True,)]
    assert [label[:5] for label in north.last().labels] == ["▶️ 1.", "▶️ 2."]


async def test_a_match_comes_back_in_the_topic_that_calls_it(world):
    north, east = people = world.people(2)
    forum = world.group(*people, kind="forum")
    old, new = forum.create_topic("Old"), forum.create_topic("New")
    game = await start_game(world, people, forum, topic=old)
    await put_away(game)
    forum.delete_topic(old)

    await world.send(north, "/resume", forum, topic=new)
    await world.press(east, "Resume", forum, topic=new)

    assert await next_question(world, [Script(person, forum, topic=new) for person in people])


async def test_a_new_table_puts_away_a_paused_one_that_nobody_has_come_back_to(world):
    game = await start_game(world, world.people(2), turn_seconds=30)
    await world.until(lambda: saying(game.group.messages, "Nobody is moving"))

    await game.send(game.group.owner, "/play")

    assert (await game.state()).put_away and game.group.owner.find("Start", game.group)


async def test_players_hear_in_private_what_became_of_a_match_whose_group_shut_the_bot_out(world):
    _, east = people = world.people(2)
    await world.send(east, "/start")
    game = await start_game(world, people, world.sandbox.group(*people))

    game.group.remove_bot()
    (news,) = await world.until(lambda: saying(east.sees(), "North shut the bot out"), within=601)
    assert (await world.tap(east, news, "Resume")).text == said("refused-paused")
    game.group.add_bot()

    (news,) = await world.until(lambda: saying(game.group.messages, "The match is put away"))
    assert "shut" not in news.text and "cannot write" not in news.text
    assert (await game.press(east, "Resume")).text == said("refused-gathering")
