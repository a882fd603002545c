"""The expected records are counted here from the exported matches, without the bot's queries."""

import re
from collections import Counter
from datetime import timedelta

from bot.match import game, seats
from bot.screens.history import head_to_head as screens
from bot.screens.history.buttons import HeadToHead, PickPerson, ShowHeadToHead
from bot.screens.words import words_in
from bot.services import chats
from bot.services.history import head_to_head
from bot.views.head_to_head import Acquaintance, Count, Fortune, HeadToHeadView, Place, Showing
from bot.views.people import Player
from bot.views.table import Ending
from tests.history.played import play_on
from tests.history.test_summaries import exported, skip
from tests.table.support import said


def count(records, name, other):
    """Wins and losses as rivals, the same as partners, and the number of matches."""
    counted = Counter()
    for record in records:
        players = {player["name"]: player for player in record["players"]}
        if not {name, other} <= players.keys():
            continue
        own, theirs, mode = players[name], players[other], record["options"]["mode"]
        verdicts = own["verdict"], theirs["verdict"]
        counted["matches"] += 1
        if mode == "pairs" and own["seat"] % 2 == theirs["seat"] % 2:
            counted.update(with_won=verdicts == ("won", "won"), with_lost=verdicts == ("lost", "lost"))
        elif mode in ("pairs", "two"):
            counted.update(won=verdicts == ("won", "lost"), lost=verdicts == ("lost", "won"))
        elif "place" in own and "place" in theirs:
            counted.update(won=own["place"] < theirs["place"], lost=own["place"] > theirs["place"])
    return tuple(counted[key] for key in ("won", "lost", "with_won", "with_lost", "matches"))


def record_on(page):
    against = re.search(r"(?:rivals:|\nNorth) (\d+):(\d+)", page.text)
    together = re.search(r"partners: won (\d+), lost (\d+)", page.text)
    figures = [figure for found in (against, together) for figure in (found.groups() if found else (0, 0))]
    return tuple(map(int, (*figures, re.search(r"Matches: (\d+)", page.text)[1])))


async def record_with(club, person, other, group=None):
    stats = await club.ask(person, "/stats", group)
    labels = (*(["Open"] if group else []), "Head to head", f"{other} ·")
    return await club.tap(person, stats, *labels, group=group)


async def forge(club, person, message, data):
    await club.world.advance(1)
    return (await club.world.answer_to(person.forge_tap(message, data.pack()))).text


async def test_records_agree_with_the_exported_matches_and_mirror_each_other(club):
    world, (north, east, south, west) = club.world, club.people
    for _ in range(2):
        await club.play(mode="four")
    await club.play([south, east, north], mode="three")
    await club.play([north, south, east, west])
    await club.play([north, None, east, None])
    await club.play([east, north], mode="two")
    async with club.table(await club.start()) as table:
        seats.give_up(table, table.at_seat(0), world.clock.now())
        game.end(table, Ending.ABANDONED, world.clock.now())
    async with club.table(await club.start()) as table:
        game.end(table, Ending.STOPPED, world.clock.now())
    records = await exported(club, north)
    places = [{p["name"]: p["place"] for p in record["players"]} for record in records[:3]]
    assert any(min(place["North"], place["East"]) > 1 for place in places), "they never both lost"

    for other in (east, south, west):
        for person, name in ((other, "North"), (north, other.name)):
            assert record_on(await record_with(club, person, name)) == count(records, person.name, name)
    among_people = [record for record in records if "rating_weight" in record]
    rivals = await club.tap(north, await club.ask(north, "/stats"), "All rivals")
    assert {n: (int(w), int(lo)) for n, w, lo in re.findall(r"(\w+) — (\d+):(\d+)", rivals.text)} == {
        other.name: count(among_people, "North", other.name)[:2] for other in (east, south, west)
    }

    first = await club.tap(north, rivals, "Head to head", "East · 8")
    second = await club.tap(north, first, "▶")
    opened = [int(b.data.split(":")[1]) for page in (first, second) for b in page.buttons if b.text.isdigit()]
    assert opened == [record["id"] for record in reversed(records)]
    assert "6. " in second.text and f"places {places[0]['North']} and {places[0]['East']}" in second.text
    assert (await club.tap(north, second, "7", "1", "‹ Match", "‹ Back")).text == second.text
    assert (await club.tap(north, second, "◀")).text == first.text
    assert (await club.tap(north, first, "1", "⚔️ East")).text == first.text
    assert not north.find("Show to the group")


async def test_a_group_is_shown_its_own_matches_once_and_nobody_learns_of_a_stranger(club):
    world, group, (north, east, south, west) = club.world, club.group, club.people
    elsewhere = world.group(*club.people)
    await club.play([north, east], mode="two")
    await club.play([north, south, east], elsewhere, mode="three")
    await club.play([west, None, None, None], west)
    records, ids = await exported(club, north), dict(await world.sql("SELECT name, id FROM players"))

    def posted():
        return [message for message in group.messages if "shows their matches" in message.text]

    page = await record_with(club, north, "East", group)
    assert record_on(page) == count(records, "North", "East") and "played here: 1" in page.text
    assert await forge(club, north, page, ShowHeadToHead(ids["East"])) == said("rivals-answer-shown")
    (post,) = posted()
    assert west.can_see(post) and "North shows" in post.text and not re.search(r"\b[Yy]ou", post.text)
    assert record_on(post) == count(records[:1], "North", "East") and "places" not in post.text

    for person, data, answer in [
        (north, ShowHeadToHead(ids["East"]), "rivals-answer-repeat"),
        (east, ShowHeadToHead(ids["North"]), "rivals-answer-repeat"),
        (north, ShowHeadToHead(ids["South"]), "rivals-answer-no_matches"),
        (north, ShowHeadToHead(ids["West"]), "rivals-answer-no_matches"),
        *((north, HeadToHead(key), "rivals-never-met") for key in (ids["West"], ids["North"], -(10**17))),
    ]:
        assert await forge(club, person, post, data) == said(answer)
    for data in (HeadToHead(ids["East"], 10**17, -(10**17)), HeadToHead(ids["East"], -1, 5), PickPerson(-9)):
        assert await forge(club, north, page, data) == ""
    assert "not played with other people" in (await club.tap(west, post, "My own", group=group)).text
    assert posted() == [post]

    async with world.app.workshop.begin() as work:
        await chats.upgrade(work, group.id, elsewhere.id)
        await work.commit()
    await world.tap(east, await club.ask(east, "/forget"), "Yes")
    page = await record_with(club, north, "Anonymous", elsewhere)
    assert record_on(page) == count(records, "North", "East") and "played here" not in page.text
    await world.tap(north, page, "Show to the group")
    assert record_on(south.last(elsewhere)) == record_on(page) and "East" not in south.last(elsewhere).text


async def test_a_person_and_a_group_show_only_so_many_an_hour(club):
    async with club.table(await club.start()) as table:
        play_on(table, club.world.clock.now())
    players = [sitter.player for sitter in table.sitters]

    async def show(player, matches):
        counts = (Count(False, "people", table.mode, Fortune.WON, matches),)
        view = HeadToHeadView(player, players[3], counts, Place(), (), matches)
        async with club.world.app.workshop.begin() as work:
            outcome = await head_to_head.claim_showing(work, table.chat_id, view)
            await work.commit()
        return outcome

    for player in players[:3]:
        assert [await show(player, n) for n in range(4)] == [*[Showing.SHOWN] * 3, Showing.TOO_OFTEN]
    assert [await show(players[3], n) for n in range(2)] == [Showing.SHOWN, Showing.TOO_OFTEN]
    await skip(club, timedelta(hours=1))
    assert [await show(players[0], n) for n in (2, 3)] == [Showing.REPEAT, Showing.SHOWN]
    await skip(club, timedelta(days=1))
    assert await show(players[0], 2) is Showing.SHOWN
    assert await club.world.sql("SELECT count(*) FROM showings") == [(1,)]


def test_everyone_can_be_picked_and_namesakes_stay_apart_across_pages():
    people = [Acquaintance(Player(key, key, "Ann"), 1) for key in range(1, 24)]
    pages = [screens.people_page(words_in("en"), people, page, "/play") for page in range(3)]
    buttons = [button for page in pages for row in page.keyboard for button in row]
    picks = {button.text: data.other for button in buttons if (data := HeadToHead.unpack(button.data))}
    assert list(picks.values()) == list(range(1, 24))
    assert [PickPerson.unpack(b.data).page for b in buttons if b.text in "◀▶"] == [1, 0, 2, 1]
