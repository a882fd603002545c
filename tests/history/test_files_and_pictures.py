import asyncio
import csv
import io
import json
import sys
import threading
from datetime import UTC, datetime

import pytest
from PIL import Image, ImageColor

from bot.handlers.history import exports
from bot.rules import Mode
from bot.screens.history import charts, drawing
from bot.screens.history.buttons import FileKind
from bot.screens.history.stats import rating_caption
from bot.screens.words import words_in
from bot.views.history import RatingPoint
from bot.views.people import Player

IN_A_TRANSACTION = """SELECT count(*) FROM pg_stat_activity
    WHERE datname = current_database() AND state = 'idle in transaction'"""


def rows_of(message, delimiter):
    data = message.document.data
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig")), delimiter=delimiter))


async def test_the_spreadsheet_suits_a_russian_excel_and_keeps_names_as_text(club):
    club.north.change_profile(language_code="ru")
    for person, name in zip(club.people[1:], ("=1+1", 'Юг "Ї"; -2,@x', "1-2"), strict=True):
        person.change_profile(first_name=name)
    totals = (await club.play()).deal.result.standing.totals

    (row,) = rows_of(await club.tap(club.north, await club.ask(club.north, "/export"), "CSV"), ";")

    assert (row["Соперник 1"], row["Партнёр"], row["Соперник 2"]) == ("'=1+1", "Юг \"Ї\";' -2,'@x", "'1-2")
    assert (int(row["Ваши очки"]), int(row["Очки соперника 1"])) == totals
    assert row["Результат"] == ("Победа" if totals[0] > totals[1] else "Поражение")


async def test_a_long_history_comes_in_several_files_with_each_match_once(club, monkeypatch):
    monkeypatch.setitem(exports.MOST_IN_A_FILE, FileKind.CSV, 2)
    played = [(await club.play()).id for _ in range(3)]

    first = await club.tap(club.north, await club.ask(club.north, "/export"), "CSV")
    second = await club.tap(club.north, first, "Next file")

    assert [int(row["Match"]) for file in (first, second) for row in rows_of(file, ",")] == played
    assert not second.buttons


async def test_from_a_group_a_link_leads_to_records_that_replay_reads(club):
    world, group, fifth = club.world, club.group, club.world.sandbox.person("Fifth", "en")
    fifth.join(group)
    await club.play()
    own = [await club.play([fifth, club.east], mode="two") for _ in range(3)]
    page = await club.ask(fifth, "/history", group)

    fifth.open_link((await world.tap(fifth, page, "Export")).url)
    await world.settle()
    everything = await club.tap(fifth, fifth.last(), "JSON")
    fifth.open_link((await world.tap(fifth, await club.tap(fifth, page, "1", group=group), "Export")).url)
    await world.settle()

    assert not any(message.document for message in fifth.sees(group))
    command = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bot", "replay", "--json", "-"),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
    )
    output, _ = await command.communicate(everything.document.data + fifth.last().document.data)
    expected = [list(table.deal.result.standing.totals) for table in (*own, own[-1])]
    assert [json.loads(line)["totals"] for line in output.splitlines()] == expected


async def test_a_link_to_someone_elses_match_gives_no_file(club):
    table = await club.play([club.north, club.east], mode="two")
    assert (await club.ask(club.west, f"/start export-{table.id}")).document is None


async def test_pictures_reach_the_asker_alone_and_turn_to_text_where_photos_are_forbidden(club):
    north, group = club.north, club.group
    table = await club.play(mode="four", target=301, no_trick_penalty=True)
    rating = (await club.ratings())["North"]

    async def both():
        sheet = await club.tap(north, await club.ask(north, "/history", group), "1", "Chart", group=group)
        return sheet, await club.tap(
            north, await club.ask(north, "/debertz", group), "Stats", "Rating", group=group
        )

    for picture, sides in zip(await both(), (4, 1), strict=True):
        colours = {colour for _, colour in Image.open(io.BytesIO(picture.photo)).getcolors(10**6)}
        assert [ImageColor.getrgb(mark[0]) in colours for mark in drawing.MARKS] == [
            n < sides for n in range(4)
        ]
        assert picture.ephemeral and not club.east.can_see(picture)

    group.forbid_photos()
    totals, ratings = await both()
    assert totals.photo is ratings.photo is None
    assert all(str(total) in totals.text for total in table.deal.result.standing.totals)
    assert str(rating) in ratings.text


@pytest.mark.parametrize(("name", "drawn"), [("Їжак Ґ Ёё", "Їжак Ґ Ёё"), ("🎲 Юг 北", "Юг"), ("🎲", "")])
def test_a_picture_keeps_cyrillic_and_leaves_out_what_the_font_lacks(name, drawn):
    assert drawing.drawable(name) == drawn


@pytest.mark.parametrize("values", [[0, 0], [1500, 1500], [0, -100, -300], list(range(0, 3000, 10))])
def test_flat_negative_and_long_lines_are_drawn(values):
    chart = drawing.Chart("Ж" * 80, [drawing.Line(["Щ" * 40], "Player", values)], {})
    assert Image.open(io.BytesIO(drawing.png(chart))).width == drawing.WIDTH


async def test_slow_pictures_hold_no_transaction_and_no_other_chat_and_their_queue_is_bounded(
    club, monkeypatch
):
    world, go_on, draw = club.world, threading.Event(), charts.totals_chart
    await club.play()
    sheets = [await club.tap(person, await club.ask(person, "/history"), "1") for person in club.people]
    monkeypatch.setattr(charts, "totals_chart", lambda *given: go_on.wait(60) and draw(*given))
    try:
        taps = [person.tap(sheet, "Chart") for person, sheet in zip(club.people, sheets, strict=True)]
        refusal = await world.sandbox.until(lambda: next((tap.answer for tap in taps if tap.answer), None))
        club.north.send("/play", club.group)
        await world.sandbox.until(lambda: club.north.find("Start", club.group))

        assert "a lot of requests" in refusal.text and sum(tap.answer is None for tap in taps) == 3
        counts = [await world.sql(IN_A_TRANSACTION) for _ in range(20)]
        assert [(0,)] in counts
    finally:
        go_on.set()
    await world.settle()
    assert sum(person.last().photo is not None for person in club.people) == 3


async def test_a_picture_asked_for_in_a_group_does_not_hold_up_that_groups_table(club, monkeypatch):
    world, go_on, draw = club.world, threading.Event(), charts.totals_chart
    await club.play()
    await world.send(club.north, "/history", club.group)
    await world.press(club.north, "1", club.group)
    monkeypatch.setattr(charts, "totals_chart", lambda *given: go_on.wait(60) and draw(*given))
    try:
        tap = club.north.press("Chart", club.group)
        club.north.send("/play", club.group)
        await world.sandbox.until(lambda: club.north.find("Start", club.group))
        assert tap.answer is None
    finally:
        go_on.set()
    await world.settle()
    assert club.north.last(club.group).photo


@pytest.mark.parametrize(("label", "suffix"), [("CSV", ".csv"), ("JSON", ".jsonl")])
async def test_the_format_that_was_chosen_in_a_group_comes_without_a_second_question(club, label, suffix):
    await club.play()
    answer = await club.world.tap(club.north, await club.ask(club.north, "/export", club.group), label)
    sent = await club.ask(club.north, f"/start {answer.url.partition('start=')[2]}")
    assert sent.document.name.endswith(suffix)


def test_a_rating_that_only_fell_was_highest_at_its_start_and_each_match_has_its_own_label(monkeypatch):
    day = datetime(2027, 1, 1, tzinfo=UTC)
    points, words = [RatingPoint(day, 1500, 1460), RatingPoint(day, 1460, 1430)], words_in("en")
    assert "Highest in these matches: 1500" in rating_caption(words, Mode.PAIRS, points)
    monkeypatch.setattr(drawing, "png", lambda chart: chart.labels)
    assert charts.rating_chart(words, Player(1, 1, "North"), Mode.PAIRS, points) == {1: "1", 2: "2"}
