"""How the history tells of people who came or went in mid-match."""

import itertools
import re

from bot.cli import sheets
from bot.computer import Level, choose
from bot.match import game, seats
from bot.rules import Deal, DealRecord, Mode, Options, Record, replay, seat_view, shuffle
from bot.services.history import counting
from bot.storage import people
from tests.history.played import account_of, play_on
from tests.history.test_head_to_head import record_with
from tests.history.test_one_verdict import csv_row
from tests.history.test_reviews import every_move, open_review


async def player_of(club, person):
    async with club.world.app.workshop.begin() as work:
        player = await people.ensure_player(work, account_of(person))
        await work.commit()
    return player


async def test_a_latecomer_is_named_from_the_move_at_which_they_sat_down(club):
    world, (north, east, *_) = club.world, club.people
    match_id = await club.start([north, None, None, None], target=301)
    latecomer = await player_of(club, east)
    await club.finish(match_id, deals=1)
    async with club.table(match_id) as table:
        now = world.clock.now()
        while len(table.deal.tricks) < 3:
            play_on(table, now, until_seat=1)
            game.make_move(table, next(m for m in table.deal.legal_moves() if m.seat == 1), "computer", now)
        seats.take_over(table, latecomer, 1, now)
    assert (await club.finish(match_id)).deal_number > 2

    assert "against 🤖 computer → East, 🤖 computer" in (await club.ask(north, "/history")).text
    assert (await csv_row(club, north))["Opponent 1"] == "(computer) → East"
    row = await csv_row(club, east)
    assert (row["Result"], row["Remark"], row["Opponent 2"]) == ("Not counted", "joined late", "North")
    page = await club.ask(east, "/history")
    assert "Not counted · joined late" in page.text
    page = await club.tap(east, page, "1")
    assert "You took a computer’s seat" in page.text and "Not counted, joined late: East" in page.text

    async def names_on(*labels):
        return set(re.findall(r"East|Gear", (await club.tap(east, page, *labels)).text))

    assert [await names_on(deal) for deal in "123"] == [{"Gear"}, {"Gear", "East"}, {"East"}]
    assert [await names_on("2", trick) for trick in "38"] == [{"Gear"}, {"East"}]
    page = await record_with(club, north, "East")
    assert "Matches: 1, not counted: 1" in page.text and "Not counted · a seat changed hands" in page.text
    (record,) = await world.records()
    assert "seat 1 (a computer, then East)" in sheets.score_text(record, replay(record))
    assert await club.ratings() == {}


async def test_each_holder_of_one_seat_answers_for_their_own_moves(club, monkeypatch):
    world, (north, east, south, west) = club.world, club.people
    monkeypatch.setattr(world.app.thinker, "coach", every_move)
    last, second = await player_of(club, south), await player_of(club, west)
    match_id = await club.start([north, east], mode="two", target=501)
    for deals, successor in enumerate((second, last), 1):
        await club.finish(match_id, deals=deals)
        async with club.table(match_id) as table:
            seats.give_up(table, table.at_seat(1), world.clock.now())
            seats.take_over(table, successor, 1, world.clock.now())
    deals = (await club.finish(match_id)).deal_number

    assert await world.sql(
        "SELECT name, verdict, deals FROM results JOIN players ON players.id = player_id ORDER BY name"
    ) == [("East", "lost", 1), ("North", "won", deals), ("South", "void", deals - 2), ("West", "void", 1)]
    assert (await club.ratings()).keys() == {"North", "East"}
    (record,) = await world.records()
    assert "seat 1 (East, then West, then South)" in sheets.score_text(record, replay(record))
    for person, deal in ((east, 1), (west, 2), (south, deals)):
        page = await club.tap(person, await open_review(club, person), "▶")
        assert re.search(rf"[Dd]eal {deal}\b", page.text)
        shown = page.text + (await club.tap(person, page, "All cards")).text
        assert set(re.findall("East|West|South", shown)) == {person.name}
    assert (await club.tap(west, await club.ask(west, "/stats"), "Head to head")).labels[:-1] == ["North · 1"]


def test_what_was_declared_before_a_seat_changed_hands_stays_with_whoever_declared_it():
    def rich_deals():
        for number in itertools.count(1):
            options = Options(mode=Mode.TWO)
            deal = Deal.start(options, 0, shuffle.shuffled_layout(bytes(32), number, options.mode, 0))
            while deal.result is None:
                deal = deal.apply(choose(seat_view(deal, deal.waiting[0]), Level.NORMAL))
            if deal.declarer == deal.bella == 0 and any(run.seat == 0 for run in deal.declared):
                yield deal

    deal = next(rich_deals())
    # The seat is the first player's until the cards are led, and then the third's.
    movers = [1 if move.seat else 0 if move.card is None else 2 for move in deal.moves]
    played = DealRecord(deal.layout, deal.moves, {"movers": movers, "authors": ["person"] * len(movers)})
    before, after = (counting.count(Record(deal.options, 0, (played,)), [deal], place, 0) for place in (0, 2))

    assert (before["declared"], before["terzes"] + before["fifties"] > 0, before["bellas"]) == (1, True, 0)
    assert [after[key] for key in ("declared", "made", "baits", "terzes", "fifties")] == [0] * 5
    assert after["bellas"] == after["deals"] == before["deals"] == 1
