import json
from datetime import timedelta

from bot.rules import replay
from bot.sandbox import Fault
from bot.screens.history.buttons import Forget
from bot.storage import inbox
from bot.storage.models import Base

NAME, TELEGRAM_ID = "Северянин", 7_351_902_468


async def tables_that_know(world):
    """Searches every column of every table."""
    traces = (NAME, json.dumps(NAME)[1:-1], NAME.encode().hex(), str(TELEGRAM_ID))
    found = set()
    for table in Base.metadata.tables:
        for (row,) in await world.sql(f"SELECT t::text FROM {table} t"):
            if any(trace in row.replace("\\\\", "\\") for trace in traces):
                found.add(table)
    return found


async def newcomer(club):
    person = club.world.sandbox.person(NAME, "en", user_id=TELEGRAM_ID)
    person.join(club.group)
    person.start()
    await club.world.settle()
    return person


async def test_forgetting_leaves_no_name_or_id_in_any_table_and_other_histories_stay_whole(club):
    world, east, person = club.world, club.east, await newcomer(club)
    seats = [person, *club.people[1:]]
    await club.play(seats)
    await club.play([person, None, None, None], person)
    await club.start([person, None, None, None], person)
    live = await club.start(seats)
    before, menu = await club.ask(east, "/history"), await club.ask(east, "/export")
    earlier, question = [await club.ask(person, "/forget") for _ in range(2)]

    # A page and a file that name them wait for East's chat, and two updates wait in the inbox.
    world.sandbox.inject(Fault("flood", chat_id=east.id, retry_after=20))
    await world.send(east, "/history")
    await world.tap(east, menu, "CSV")
    user, chat = {"id": TELEGRAM_ID, "is_bot": False, "first_name": NAME}, {"id": east.id, "type": "private"}
    board = {"message_id": before.message_id, "date": 1, "chat": chat, "text": f"{NAME} deals"}
    board |= {"from": {"id": 1, "is_bot": True, "first_name": "Bot"}}
    board |= {"entities": [{"type": "text_mention", "offset": 0, "length": 1, "user": user}]}
    tap = {"id": "1", "from": east.user, "message": board, "chat_instance": "1", "data": "hs:"}
    waiting = {
        900_001: {"message": {"message_id": 1, "date": 1, "chat": user | {"type": "private"}, "from": user}},
        900_002: {"callback_query": tap},
    }
    async with world.app.workshop.autocommit() as work:
        payloads = {key: json.dumps({"update_id": key, **body}) for key, body in waiting.items()}
        await inbox.store(work, payloads, work.now, work.now + timedelta(seconds=25))
    assert await tables_that_know(world) == {"players", "chats", "notices", "inbox"}

    answer = await world.tap(person, question, "Yes")

    assert "erased" in answer.text and answer.alert
    assert await tables_that_know(world) == set()
    board = club.south.find("Play in private", club.group)
    assert NAME not in board.text and "Anonymous" in board.text
    await world.advance(61)
    assert any("Your statistics" in message.text for message in east.sees()), "East's waiting tap was lost"
    assert (await club.ask(east, "/history")).text == before.text.replace(NAME, "Anonymous")
    await club.finish(live)
    assert len([replay(record) for record in await world.records()]) == 4
    assert "already been erased" in (await world.tap(person, earlier, "Yes")).text
    assert await tables_that_know(world) == set()
    assert (await club.ask(person, "/history")).text.startswith("No matches yet")


async def test_a_waiting_page_goes_though_only_a_button_of_it_names_the_person(club):
    world, east, person = club.world, club.east, await newcomer(club)
    await club.play([person, east], mode="two")
    stats, question = await club.ask(east, "/stats"), await club.ask(person, "/forget")
    world.sandbox.inject(Fault("flood", chat_id=east.id, retry_after=20))
    await world.tap(east, stats, "Head to head")
    assert "notices" in await tables_that_know(world)

    await world.tap(person, question, "Yes")

    assert await tables_that_know(world) == set()


async def test_forgetting_works_from_a_group(club):
    person = await newcomer(club)
    await club.play([person, club.east], mode="two")

    await club.world.tap(person, await club.ask(person, "/forget", club.group), "Yes")

    assert person.find("Yes", club.group) is None
    assert await tables_that_know(club.world) == set()
    assert "Anonymous" in (await club.ask(club.east, "/top", club.group)).text


async def test_nothing_is_erased_without_the_persons_own_confirmation(club):
    person = await newcomer(club)
    await club.play([person, club.east], mode="two")
    question = await club.ask(person, "/forget")

    await club.world.answer_to(person.forge_tap(person.last(club.group), question.button("Yes").data))
    assert "nothing was erased" in (await club.world.tap(person, question, "No, keep it")).text

    assert question.key not in [message.key for message in person.sees()]
    assert "1 to 1 of 1" in (await club.ask(person, "/history")).text


async def test_no_old_question_erases_a_history_in_one_tap(club):
    world, person = club.world, await newcomer(club)
    first, *others = [await club.ask(person, "/forget") for _ in range(3)]
    await world.tap(person, first, "Yes")
    question = await club.ask(person, "/forget")

    for other, label in zip(others, ("No, keep it", "Yes"), strict=True):
        assert "already been erased" in (await world.tap(person, other, label)).text
    await world.advance(601)
    for data in (question.button("Yes").data, Forget(sure=True).pack()):
        assert "expired" in (await world.answer_to(person.forge_tap(question, data))).text
    await world.advance(1)

    assert "players" in await tables_that_know(world)
    await world.press(person, "Yes")
    assert await tables_that_know(world) == set()
