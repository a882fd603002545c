"""Each way through the clocks, from end to end. tests/match has their rules."""

from datetime import timedelta

from bot.rules import PRIVATE_PHASES, Action, Move
from bot.rules.deal import phase_of
from bot.sandbox import Fault
from tests.table.support import north_bids_first, said, start_game


async def north_to_bid(world, count=2, **options):
    people = world.people(count)
    return await start_game(world, people, cards=north_bids_first, **options), *people


async def test_one_reminder_mentions_the_player_and_then_a_computer_moves(world):
    game, north, east = await north_to_bid(world)
    calls = len(world.sandbox.calls)

    await world.advance(59)
    assert await game.moves() == []
    assert len(game.mentions_of(north, calls)) == 1
    await world.advance(1.5)

    assert (await game.moves())[0].author == "timeout"
    assert (len(game.mentions_of(north, calls)), game.mentions_of(east, calls)) == (1, [])
    assert await game.presence(north) == "present"


async def test_with_no_clock_there_is_one_reminder_and_then_a_warning_before_the_match_is_put_away(world):
    game, north, _ = await north_to_bid(world, turn_seconds=0)
    calls = len(world.sandbox.calls)

    await world.advance(3590)
    assert ((await game.state()).is_live, len(game.mentions_of(north, calls))) == (True, 1)
    assert said("idle-warning") in game.group.messages[-1].text
    await world.advance(20)

    assert ((await game.state()).put_away, await game.ending(), await game.moves()) == (True, None, [])
    assert "The match is put away" in game.group.messages[-1].text
    assert not any(said("idle-warning") in message.text for message in game.group.messages)


async def test_downtime_counts_against_nobody_and_the_match_goes_on(world):
    game, _, east = await north_to_bid(world)
    await world.advance(55)

    await world.stop()
    world.clock.move_to(world.clock.now() + timedelta(hours=3))
    await world.start()
    await world.advance(55)
    assert (await game.moves(), await game.ending()) == ([], None)
    await game.make(Move(0, Action.PASS))
    await world.advance(61)
    assert len(await game.moves()) == 1, "East may have left hours ago"
    await game.press(east, "My cards")
    await world.advance(61)

    assert [made.author for made in await game.moves()][:2] == ["person", "timeout"]


async def test_the_clock_starts_when_the_question_could_first_be_seen(world):
    game, *_ = await north_to_bid(world)
    world.sandbox.inject(Fault("flood", chat_id=game.group.id, retry_after=100))

    await game.make(Move(0, Action.PASS))
    await world.advance(100 + 58)
    assert len(await game.moves()) == 1
    await world.advance(4)

    assert (await game.moves())[1].author == "timeout"


async def test_no_tap_that_is_not_a_move_wins_more_time(pausing_world):
    world = pausing_world
    game, north, _ = await north_to_bid(world)
    await world.advance(50)

    await game.press(north, "My cards")
    north.open_link((await game.press(north, "Play in private")).url)
    await world.press(north, "Play in the group")
    await world.advance(9)
    assert await game.moves() == []
    await world.advance(1.5)

    assert (await game.moves())[0].author == "timeout"


async def test_leaving_and_coming_back_does_not_restart_the_clock(world, searches):
    game, north, _ = await north_to_bid(world, level="strong")
    await world.advance(50)
    searches.may_finish.clear()

    north.send("/leave", game.group)
    panel = await world.sandbox.until(lambda: searches.views and north.find("Take my seat", game.group))
    await north.tap(panel, "Take my seat").answered()
    searches.may_finish.set()
    await world.advance(9)
    assert await game.moves() == [], "the search's result must not be played for someone who is back"
    await world.advance(2)

    assert (await game.moves())[0].author == "timeout"


async def test_two_time_outs_hand_the_seat_to_a_computer_and_one_tap_takes_it_back(world):
    game, north, _ = await north_to_bid(world, turn_seconds=30)
    game.scripts = game.scripts[1:]

    notice = await game.play_until(
        lambda: game.scripts[0].question() and north.find("Take my seat", game.group)
    )
    assert await game.presence(north) == "away"
    assert (await world.tap(north, notice, "Take my seat")).text == said("answer-back")

    assert await game.presence(north) == "present"
    own = [
        made.author
        for made in await game.moves()
        if (move := Move.parse(made.move)).seat == 0 and phase_of(move) not in PRIVATE_PHASES
    ]
    assert own[:2] == ["timeout", "timeout"]
    assert set(own[2:]) <= {"computer"}
