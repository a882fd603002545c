"""A message about a turn, a seat or a vote is in the chat for just as long as it is true."""

from bot.rules import Action, Move
from bot.screens.table_buttons import Ask, TableButton
from tests.table.support import north_bids_first, said, said_to, start_game


def saying(game, words, person=None):
    """What the group sees, or what the person does in their private chat."""
    return [m for m in (person.sees() if person else game.group.messages) if m.from_bot and words in m.text]


async def test_the_table_is_told_of_each_miss_and_warned_before_a_seat_is_lost(paced_world):
    world, (north, east) = paced_world, paced_world.people(2)
    game = await start_game(world, [north, east], cards=north_bids_first, mode="two", seven_swap=False)
    game.scripts = game.scripts[1:]

    (reminder,) = await world.until(lambda: saying(game, "a computer moves for you"))
    assert reminder.mentions == [north.id]
    await world.until(lambda: saying(game, "North ran out of time"), within=25)
    assert "second miss" in saying(game, "North ran out of time")[0].text
    assert not saying(game, "it’s your turn")

    await game.play_until(lambda: saying(game, "a computer takes your seat"))
    assert await game.presence(north) == "present"
    (kept,) = await world.until(lambda: saying(game, "North missed two turns"), within=25)
    assert not saying(game, "ran out of time") + saying(game, "North, it’s your turn")

    await world.tap(north, kept, "North")
    await world.until(lambda: saying(game, "North is back"), within=10)
    assert not saying(game, "missed two turns")
    await world.advance(60)
    assert not saying(game, "North is back")


async def test_a_reminder_goes_with_the_move_or_the_match(paced_world):
    world, (north, east) = paced_world, paced_world.people(2)
    game = await start_game(world, [north, east], cards=north_bids_first, turn_seconds=0)
    await world.until(game.scripts[0].question)
    await world.advance(61)
    assert [call.mentions for call in saying(game, "waiting for your move")] == [[north.id]]

    await game.make(Move(0, Action.PASS))
    assert not saying(game, "waiting for your move")
    await world.advance(63)
    assert [call.mentions for call in saying(game, "waiting for your move")] == [[east.id]]
    await game.stop_as_admin()

    assert not saying(game, "waiting for your move")


async def test_a_reminder_tells_the_new_deadline_after_downtime(world):
    game = await start_game(world, world.people(2), cards=north_bids_first)
    await world.advance(50)
    await world.stop()
    await world.advance(200)
    await world.start()

    (reminder,) = saying(game, "a computer moves for you")
    assert f'unix="{int(world.clock.now().timestamp()) + 60}"' in reminder.html


async def test_everyone_hears_who_left_and_who_took_the_seat_wherever_their_hand_is(world):
    north, east, south = world.people(3)
    await world.send(east, "/start hand")
    game = await start_game(world, [north, east], world.group(north, east, south))

    await game.send(north, "/leave")
    (offer,), (news,) = saying(game, "North has left"), saying(game, "North has left", east)
    assert news.buttons == []
    await world.tap(south, offer, "Take a seat")
    await world.advance(1)

    for person in (None, east):
        assert saying(game, "South has taken the seat of North", person)
        assert not saying(game, "has left", person)


async def test_a_declined_stop_goes_and_its_old_button_opens_no_vote(world):
    north, east, south = people = world.people(3)
    game = await start_game(world, people)
    await game.send(north, "/stop")
    (question,) = saying(game, "Stop the match with no winner? For: North")
    assert question.mentions == [east.id]

    await world.tap(east, question, "Play on")
    await world.advance(1)
    assert saying(game, "East wants to play on")
    for ask in (Ask.STOP, Ask.CONCEDE):
        assert await game.forge(south, TableButton(game.id, ask)) == said("refused-no-vote")
    await world.advance(61)

    assert north.find("Stop the match", game.group) is None
    assert not saying(game, "play on")
    assert [sitter.vote for sitter in (await game.state()).sitters] == [None] * 3


async def test_a_concession_is_put_to_the_partner_by_name_and_to_nobody_else(world):
    north, east, south = people = world.people(3)
    game = await start_game(world, people)

    await game.send(north, "/concede")
    (question,) = saying(game, "Concede, and lose the match? For: North")
    assert question.mentions == [south.id]
    assert (await world.tap(east, question, "Concede")).text == said("refused-not-your-vote")
    assert (await world.tap(south, question, "Play on")).text == said("answer-play-on")

    assert (await game.ending(), saying(game, "Concede")) == (None, [])


async def test_a_reply_about_this_moment_names_whom_it_answers_and_removes_itself(paced_world):
    world, (north,) = paced_world, paced_world.people(1)
    group = world.group(north)

    await world.send(north, "/table", group)
    await world.send(north, "/hand", group, ephemeral=True)
    await world.advance(5)
    told = [message.text for message in north.sees(group) if message.from_bot]
    assert told == [said_to(north, "refused-no-table"), said("refused-no-table")]
    await world.advance(60)

    assert not [message for message in north.sees(group) if message.from_bot]
