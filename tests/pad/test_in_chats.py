"""A pad through the whole bot."""

import asyncio
import csv
import io
from datetime import timedelta

import pytest

from bot.match.pad import drafting
from bot.screens.pad.buttons import EnterStep, TakePlace
from bot.services import pads
from bot.storage import people as stored_people
from bot.views.pad import Step
from bot.views.refusals import Refused
from tests.support.players import play_out, play_until, start_match
from tests.table.support import said, skip_days

_FREE_CALLS = ("getUpdates", "answerCallbackQuery")


class Table:
    """People round a real table, with their phones."""

    def __init__(self, world, people, group=None):
        self.world, self.people, self.group = world, people, group

    @property
    def pads(self):
        return [
            message
            for message in self.people[0].sees(self.group)
            if message.from_bot and "📝" in message.text[:2]
        ]

    @property
    def pad(self):
        return self.pads[-1]

    async def tap(self, person, *labels):
        for label in labels:
            await self.world.until(lambda label=label: any(label in shown for shown in self.pad.labels))
            answer = await self.world.tap(person, self.pad, label)
            await self.world.advance(2)
        return answer.text

    async def send(self, person, text, **kwargs):
        await self.world.send(person, text, self.group, **kwargs)
        await self.world.advance(3)

    async def reply(self, person, text):
        await self.send(person, text, reply_to=self.pad)

    async def own_screen(self, person, command, *labels):
        person.start()
        await self.world.send(person, command)
        for label in labels:
            await self.world.advance(2)
            await self.world.tap(person, person.last(), label)
        await self.world.advance(2)
        return person.last()


async def started(world, members=4, command="/score", language="en", **group_options):
    people = world.people(5, language)
    table = Table(world, people, world.group(*people, **group_options))
    await table.send(people[0], command)
    for seat, person in enumerate(people[:members], 1):
        await table.tap(person, f"Sit at {seat}")
    await table.tap(people[0], "Start")
    return table


async def test_an_evening_with_a_guest_within_telegrams_limits(paced_world):
    world = paced_world
    north, east, south, onlooker = people = world.people(4)
    table = Table(world, people, world.group(*people))
    await table.send(north, "/score 301")
    for seat, person in enumerate(people[:3], 1):
        await table.tap(person, f"Sit at {seat}")
    await table.reply(east, "=Uncle <b>")
    await table.reply(east, "120:-20")
    await table.tap(south, "Deals first", "Start")
    assert "=Uncle <b>: −20" in table.pad.text and "East deals" in table.pad.text

    calls = len(world.sandbox.calls)
    assert (
        await table.tap(south, "North", "🔵 Terz", "🔶 Bella", "60…", "62")
        == "✓ Deal 1: made. 🔵 +120 🔶 +82"
    )
    spent = [call.method for call in world.sandbox.calls[calls:] if call.method not in _FREE_CALLS]
    assert spent == ["editMessageText"] * 5
    assert await table.tap(onlooker, "East") == said("refused-pad-players-only")
    await table.tap(east, "Uncle")
    await table.reply(east, "90")

    (pad,) = table.pads
    assert "Won by 🔵 North, South" in pad.text and "North, South: 402" in pad.text
    assert not [call for call in world.sandbox.calls if call.error]
    listing = await table.own_screen(east, "/history")
    assert "62:402" in listing.text and "· 📝 real cards" in listing.text
    assert "=Uncle <b>" in listing.text
    assert "North, South: 402" in (await table.own_screen(east, "/history", "1")).text
    assert "No matches yet" in (await table.own_screen(onlooker, "/history")).text
    sheet = await table.own_screen(north, "/export", "CSV")
    _, row = csv.reader(io.StringIO(sheet.document.data.decode("utf-8-sig")))
    assert row[0] == "pad1" and {"With real cards", "'=Uncle <b>", "402"} <= set(row)


async def test_a_pad_is_counted_apart_and_reaches_no_rating_table_or_record(world):
    table = await started(world, command="/score 101")
    north = table.people[0]
    await table.tap(north, "North", "40…", "42")
    await play_out(world, await start_match(world, table.people[:4], table.group))

    among_people = await table.own_screen(north, "/stats")
    with_cards = await table.own_screen(north, "/stats", "With real cards")
    assert "with people" in among_people.text and "with real cards" in with_cards.text
    for stats in (among_people, with_cards):
        assert "Matches: 1" in stats.text
    assert "Rating" not in with_cards.text and "East — 1:0" in with_cards.text
    assert "Score pad" in (await table.own_screen(north, "/stats", "With real cards", "Best deal")).text
    filtered = await table.own_screen(north, "/history", "Filters", "With real cards", "Show")
    assert filtered.text.count("📝") == 1 and "of 1" in filtered.text

    assert await world.sql("SELECT DISTINCT matches FROM ratings") == [(1,)]
    assert await world.sql("SELECT DISTINCT company FROM standings") == [("people",)]
    assert len(await world.records()) == 1
    records = await table.own_screen(north, "/export", said("export-button-jsonl"))
    assert len(records.document.data.splitlines()) == 1


async def test_undoing_the_winning_deal_takes_the_match_out_of_the_history_for_a_day(world):
    table = await started(world, command="/score 101")
    north, east = table.people[:2]
    await table.tap(north, "North", "40…", "42")
    await table.tap(east, "Undo")
    assert "East undid deal 1 (was: 🔵 North declared, 120 : 42)" in table.pad.text
    assert await world.sql("SELECT 1 FROM results UNION ALL SELECT 1 FROM tallies") == []

    await table.tap(east, "East", "40…", "42")
    await table.tap(north, "Correct", "✏️ 1", "North", "40…", "42")
    assert (
        await world.sql("SELECT verdict, matches FROM tallies ORDER BY player_id")
        == [("won", 1), ("lost", 1)] * 2
    )
    await skip_days(world, 1)
    assert await table.tap(east, "Undo") == said("refused-pad-sealed")
    await table.tap(east, "Correct", "Back")
    assert "Play again" in table.pad.labels


async def test_two_people_who_enter_a_deal_at_once_make_one(world):
    table = await started(world)
    north, east = table.people[:2]
    for label in ("South", "🔵 Terz", "60…", "62"):
        taps = [person.tap(table.pad, label) for person in (north, east)]
        await world.advance(1)
    assert [tap.answer.text[0] for tap in taps] == ["✓", said("refused-already-written")[0]]

    await table.tap(north, "East")
    pad = table.pad
    for person in (north, east):
        person.send("70", table.group, reply_to=pad)
    await world.advance(1)
    assert said("refused-already-written") in " ".join(message.text for message in table.group.messages)
    assert await world.sql("SELECT number FROM pad_writings ORDER BY position") == [(1,), (2,)]


async def test_two_copies_that_get_the_last_tap_at_once_write_one_deal(world):
    table = await started(world)
    await table.tap(table.people[0], "North")

    async def tap_62(person):
        async with world.app.workshop.begin() as work:
            by = await stored_people.find_player(work, person.id)
            asker = pads.Asker(by, await stored_people.ensure_chat(work, table.group.id, "en"), 0)
            tap = drafting.Tap(1, Step.CARDS, 1, 62)
            await pads.change(work, asker, 1, lambda pad: drafting.take_step(pad, tap, by, work.now))
            await work.commit()

    ends = await asyncio.gather(*map(tap_62, table.people[:4]), return_exceptions=True)
    assert sorted(isinstance(end, Refused) for end in ends) == [False, True, True, True]
    assert await world.sql("SELECT count(*) FROM pad_writings") == [(1,)]


async def test_a_half_entered_deal_waits_through_a_restart_a_week_and_a_supergroup(world):
    table = await started(world, kind="group")
    north = table.people[0]
    await table.tap(north, "North", "🔵 Fifty")
    await skip_days(world, 7)
    table.group.migrate()
    await table.send(north, "/score")
    await table.tap(north, "60…", "62")
    assert "North, South: 150" in table.pad.text


async def test_a_deleted_pad_comes_back_with_the_next_entry(world):
    table = await started(world)
    table.group.owner.delete(table.pad)
    await table.send(table.people[1], "/score 100:62")
    await table.tap(table.people[1], "North")
    assert len(table.pads) == 1 and "North, South: 100" in table.pad.text


async def test_in_private_names_and_numbers_are_simply_typed(world):
    (north,) = world.people(1, "uk")
    north.start()
    table = Table(world, [north])
    await table.send(north, "/score")
    await table.tap(north, "Налаштування", "Троє", "Готово")
    await table.send(north, "Схід, Південь")
    await table.tap(north, "Почати", "Схід")
    await table.send(north, "300")
    assert "лише 162" in north.last().text
    await table.send(north, "30 бела : 70+50 : 25")
    assert len(table.pads) == 1 and "Схід: 120" in table.pad.text and north.last() == table.pad
    await table.send(north, "привіт")
    assert "лише кнопки" in north.last().text


@pytest.mark.parametrize("has_begun", [True, False])
async def test_a_bare_number_in_a_group_counts_only_from_someone_who_is_entering_a_deal(world, has_begun):
    world.sandbox.behaviour.privacy_mode = False
    table = await started(world)
    north, east = table.people[:2]
    await table.tap(north if has_begun else east, "North")
    await table.send(north, "5 more minutes")
    await table.reply(east, "well played")
    await table.send(north, "62")
    assert len(await world.sql("SELECT 1 FROM pad_writings")) == has_begun
    assert [message for message in table.group.messages if message.from_bot] == [table.pad]


async def test_nobody_is_entered_without_their_own_tap_not_even_in_the_next_match(world):
    table = await started(world, members=1, command="/score 101")
    north, east = table.people[:2]
    await table.tap(north, "North", "40…", "42")
    assert len(await world.sql("SELECT 1 FROM results")) == 1
    await table.tap(east, "Take a place", "Sit at 2")
    assert await world.sql("SELECT seat, verdict FROM results ORDER BY seat") == [(0, "won"), (1, "lost")]

    ended = table.pad
    await table.tap(north, "Play again")
    assert "East" not in table.pad.text and "to 101" in table.pad.text
    await world.tap(east, ended, "Play again")
    await world.advance(1)
    assert len(table.pads) == 2 and "2. 🔶 East" in table.pad.text


async def test_a_closed_pad_is_not_counted_and_can_be_reopened(world):
    table = await started(world)
    north = table.people[0]
    await table.tap(north, "North", "60…", "62", "Correct", "Close the pad")
    assert "Not counted" in (await table.own_screen(north, "/history")).text
    await table.tap(north, "Reopen", "East", "60…", "62")
    assert "East, West: 162" in table.pad.text and await world.sql("SELECT 1 FROM results") == []


async def test_a_pads_buttons_do_nothing_from_another_chat(world):
    table = await started(world, members=3)
    north, fifth = table.people[0], table.people[4]
    for person, data in ((fifth, TakePlace(1, 3)), (north, EnterStep(1, 1, Step.DECLARER))):
        person.start()
        await world.advance(1)
        assert (await world.answer_to(person.forge_tap(person.last(), data.pack()))).text == said(
            "refused-stale"
        )


async def test_forgetting_takes_a_name_off_open_pads_and_erases_private_guests(world):
    table = await started(world)
    east = table.people[1]
    await table.tap(east, "North", "60…", "62")
    east.start()
    await world.send(east, "/score Secret friend")
    await table.own_screen(east, "/forget", said("forget-button-yes"))
    assert "East" not in table.pad.text and "Player 2, West: 62" in table.pad.text
    assert await world.sql("SELECT guest FROM pad_places WHERE guest IS NOT NULL") == []


async def test_beside_a_live_table_a_deal_gets_written_and_the_table_plays_on(paced_world):
    world = paced_world
    table = await started(world, members=1)
    north, players = table.people[0], table.people[1:]
    scripts = await start_match(world, players, table.group, "/play 301")
    settled = world.clock.now() + timedelta(minutes=1)
    await play_until(world, scripts, lambda: world.clock.now() > settled, think=2)
    labels, began = ["North", "🔵 Terz", "🔶 Bella", "60…", "62"], world.clock.now()

    def enter_and_see():
        if (
            labels
            and labels[0] in [shown.removeprefix("🔵 ") for shown in table.pad.labels] + table.pad.labels
        ):
            north.tap(table.pad, labels.pop(0))
        return "North, Player 3: 120" in table.pad.text

    await play_until(world, scripts, enter_and_see, think=2)
    assert world.clock.now() - began < timedelta(seconds=20)
    await play_out(world, scripts, think=2)
    assert [call.status for call in world.sandbox.calls if call.error] in ([], [429])
    assert await world.sql("SELECT 1 FROM moves WHERE author = 'timeout'") == []


async def test_a_finished_pad_is_corrected_by_typing_too(world):
    table = await started(world, command="/score до 101")
    north = table.people[0]
    await table.tap(north, "North", "40…", "42", "Correct", "✏️ 1", "North")
    await table.send(north, "/score 52")
    assert len(table.pads) == 1 and "North, South: 110" in table.pad.text


async def test_a_target_after_the_command_is_never_taken_for_points(world):
    table = await started(world)
    await table.tap(table.people[0], "North")
    await table.send(table.people[0], "/score 101")
    assert said("refused-pad-under-way") in table.people[0].last(table.group).text
    assert await world.sql("SELECT 1 FROM pad_writings") == []


async def test_play_again_never_seats_anyone_in_a_match_that_is_over(world):
    table = await started(world, command="/score 101")
    north, east = table.people[:2]
    await table.tap(north, "North", "40…", "42")
    first = table.pad
    await table.tap(north, "Play again", "Start", "North", "40…", "42")
    await world.tap(east, first, "Play again")
    await world.advance(2)
    assert len(table.pads) == 3 and "2. 🔶 East" in table.pad.text
    assert await world.sql("SELECT count(*) FROM results WHERE pad_id = 2") == [(1,)]


async def test_someone_with_no_place_on_a_full_pad_gets_a_new_one(world):
    table = await started(world)
    await table.tap(table.people[0], "Correct", "Places and rules")
    await table.send(table.people[4], "/score")
    assert len(table.pads) == 2


async def test_a_pad_that_is_called_up_again_takes_names_again(world):
    (north,) = world.people(1)
    north.start()
    table = Table(world, [north])
    await table.send(north, "/score")
    await skip_days(world, 1)
    await table.send(north, "/score")
    await table.send(north, "Guest")
    assert "Guest (guest)" in table.pad.text


async def test_a_pad_catches_up_when_the_bot_may_write_again(world):
    table = await started(world)
    await table.tap(table.people[0], "North", "60…")
    table.group.mute_bot()
    await table.tap(table.people[0], "62")
    table.group.unmute_bot()
    await world.advance(5)
    assert "North, South: 100" in table.pad.text


async def test_a_pad_in_use_follows_its_group_to_a_supergroup(world):
    table = await started(world, kind="group")
    table.group.migrate()
    await world.advance(5)
    await table.tap(table.people[0], "North", "60…", "62")
    assert "North, South: 100" in table.pad.text


async def test_forgetting_erases_the_guests_name_that_someone_went_by(world):
    table = await started(world, members=1)
    north, east = table.people[:2]
    await table.tap(north, "Correct", "Places and rules")
    await table.reply(north, "Nickname")
    await table.tap(east, "I am Nickname")
    await table.own_screen(east, "/forget", said("forget-button-yes"))
    assert "Nickname" not in table.pad.text


async def test_after_a_debertz_the_others_are_placed_by_their_scores(world):
    table = await started(world, members=3)
    north, _, south = table.people[:3]
    await table.tap(north, "Correct", "Places and rules", "Options", "Three", "Runs", "Debertz", "Done")
    await table.reply(north, "10:300:200")
    await table.tap(north, "Start", "North", "🔵 Debertz")
    assert "Place 3 of 3" in (await table.own_screen(south, "/history")).text
