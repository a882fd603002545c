import asyncio
import json
import random
import re

import pytest

from bot.computer.worker import WorkerLost
from bot.rules import Deal, replay
from bot.services import reviews
from bot.views.coach import Comment, Comparison, Review, Summary, Written
from tests.history.played import label_of


async def open_review(club, person, entry="1"):
    return await club.tap(person, await club.ask(person, "/history"), entry, "Review")


@pytest.mark.usefixtures("compiled_search")
async def test_a_review_shows_real_mistakes_as_the_player_saw_them_and_is_computed_once(club):
    world, north, lot = club.world, club.north, random.Random(2)
    await club.play([north, None, None, None], north, pick=lambda view: lot.choice(view.legal))
    sheet = await club.tap(north, await club.ask(north, "/history"), "1")

    north.tap(sheet, "Review")
    await world.settle(within=170)  # A review runs at the lowest priority.

    assert "Your match in review" in north.last().text
    await world.stop()
    await world.start()
    page = await open_review(club, north)
    ((attempts, stored, summary),) = await world.sql("SELECT attempts, mistakes, summary FROM reviews")
    assert f"Decisions: {summary['decisions']}" in page.text and summary["mistakes"] >= len(stored)
    assert attempts == 1 and 0 < len(stored) <= reviews.MOST_MISTAKES
    (record,) = await world.records()
    for place, mistake in enumerate(stored, 1):
        page = await club.tap(north, page, "▶")
        assert f"{place} of {len(stored)}" in page.text
        ended = replay(record).deals[mistake["deal"] - 1]
        deal = Deal.start(ended.options, ended.dealer, ended.layout).apply_all(
            ended.moves[: mistake["move"] - 1]
        )
        assert str(ended.moves[mistake["move"] - 1]) == mistake["played"] != mistake["better"]
        assert set(re.search(r"Your cards:\n(.+)", page.text)[1].split()) == set(map(label_of, deal.hands[0]))
        assert all(f"→ {round(ours)}:{round(theirs)}" in page.text for ours, theirs in mistake["written"])
        shown = {deal.layout.turned, *(card for run in deal.scoring_runs for card in run.cards)}
        hidden = {label_of(card) for hand in deal.hands[1:] for card in hand if card not in shown}
        # A reason may name a card that is still out, and says nothing of who holds it.
        assert not hidden & set(re.findall(r"\w+[♠♥♦♣]", page.text.partition("Better:")[0]))
    left = page.text
    page = await club.tap(north, page, "All cards")
    assert f"Deal {mistake['deal']}" in page.text
    assert (await club.tap(north, page, "▶", "‹ Review")).text == left


@pytest.fixture
def grade_with(club, monkeypatch):
    """Replaces the search, for the tests that are about the queue."""
    return lambda review: monkeypatch.setattr(club.world.app.thinker, "coach", review)


def review_of(faults):
    """A review that finds these mistakes, each a deal, a move's number, the better move and the one made."""
    written = Written(60, 102), Written(55, 107)
    found = [Comment(deal, move, Comparison(*moves, 10, 1, written)) for deal, move, *moves in faults]
    return Review(Summary(len(found) + 1, len(found), Written(5 * len(found), 5 * len(found))), tuple(found))


async def every_move(record, seat, only):
    moves = ((n, i, move) for n, deal in enumerate(record.deals, 1) for i, move in enumerate(deal.moves, 1))
    return review_of(
        [(n, i, move, move) for n, i, move in moves if move.seat == seat and (n, i) in only][::-1]
    )


@pytest.mark.parametrize(("mode", "seats", "language"), [("two", 2, "ru"), ("three", 3, "uk")])
async def test_moves_that_a_computer_made_for_someone_are_not_held_against_them(
    club, grade_with, mode, seats, language
):
    grade_with(every_move)
    match_id = await club.start(club.people[:seats], mode=mode, target=501)
    await club.finish(match_id, deals=1)
    await club.world.send(club.north, "/leave", club.group)
    await club.finish(match_id)

    page = await open_review(club, club.north)
    club.north.change_profile(language_code=language)
    page = await club.tap(club.north, page, "▶")

    ((stored,),) = await club.world.sql("SELECT mistakes FROM reviews")
    assert [mistake["deal"] for mistake in stored] == [1] * reviews.MOST_MISTAKES
    assert re.search(r"1 (из|із) 5.*→ 60:102", page.text, re.DOTALL)


async def test_a_review_that_keeps_failing_is_given_up_and_can_be_asked_for_again(club, grade_with):
    attempts = []

    async def die(*_, **__):
        attempts.append(1)
        raise WorkerLost("killed")

    async def find_nothing(*_, **__):
        return review_of([])

    grade_with(die)
    await club.play()
    page = await open_review(club, club.north)
    await club.world.advance(10 * reviews.LEASE.total_seconds())
    assert len(attempts) == reviews.MOST_ATTEMPTS
    assert len(club.world.take_errors()) == 1

    assert "The review failed. Tap" in club.north.last().text

    grade_with(find_nothing)
    assert "No clear mistakes" in (await club.tap(club.north, page, "Check again")).text


@pytest.fixture
def slow_search(grade_with):
    """The review ends when this event is set."""
    may_end = asyncio.Event()

    async def review(*arguments):
        await may_end.wait()
        return await every_move(*arguments)

    grade_with(review)
    return may_end


@pytest.mark.parametrize("in_group", [False, True])
@pytest.mark.parametrize("goes_back", [False, True])
async def test_a_review_appears_by_itself_unless_its_reader_has_gone_back(
    club, slow_search, in_group, goes_back
):
    await club.play()
    north, group = club.north, club.group if in_group else None
    await club.tap(north, await club.ask(north, "/history", group), "1", group=group)

    async def tap_and_see(label, text):
        north.tap(north.last(group), label)
        await club.world.eventually(lambda: text in north.last(group).text)

    await tap_and_see("Review", "will appear here by itself")
    if goes_back:
        await tap_and_see("Match", "deal")
    slow_search.set()
    await club.world.advance(5)

    assert ("Your match in review" in north.last(group).text) != goes_back
    assert await club.world.sql("SELECT 1 FROM review_watchers") == []


async def test_each_of_two_waiting_messages_becomes_the_review(club, slow_search):
    await club.play()
    north, chats = club.north, (None, club.group)
    sheets = [
        await club.tap(north, await club.ask(north, "/history", chat), "1", group=chat) for chat in chats
    ]
    for sheet in sheets:
        north.tap(sheet, "Review")
    await club.world.eventually(lambda: all("will appear here" in north.last(chat).text for chat in chats))
    slow_search.set()
    await club.world.advance(5)
    assert all("Your match in review" in north.last(chat).text for chat in chats)


async def test_someone_who_made_no_move_is_not_told_that_they_made_no_mistake(club):
    match_id = await club.start(club.people, target=101)
    await club.world.send(club.north, "/leave", club.group)
    await club.finish(match_id)
    page = await open_review(club, club.north)
    assert "nothing to review" in page.text and "mistakes" not in page.text


async def test_a_review_that_the_first_release_stored_opens_and_says_what_its_figure_is(club):
    await club.play()
    (record,) = await club.world.records()
    number, move = next((n, str(move)) for n, move in enumerate(record.deals[0].moves, 1) if move.seat == 0)
    stored = {"deal": 1, "move": number, "played": move, "better": move, "points": 130.2, "noise": 9.0}
    await club.world.sql(
        "INSERT INTO reviews SELECT id, NULL, 1, CAST(:stored AS jsonb) FROM results WHERE seat = 0",
        stored=json.dumps([stored]),
    )
    page = await open_review(club, club.north)
    assert "1 of 1" in page.text and "takes 130 points off your lead" in page.text


async def test_one_person_cannot_fill_the_queue(club, grade_with):
    grade_with(every_move)
    for _ in range(reviews.MOST_WAITING + 1):
        await club.play()
    await club.world.sql(
        """INSERT INTO reviews (result_id, due_at, attempts)
        SELECT id, '2100-01-01', 0 FROM results WHERE seat = 0 ORDER BY id LIMIT :most""",
        most=reviews.MOST_WAITING,
    )

    assert "already asked for" in (await open_review(club, club.north)).text
    assert "Your match in review" in (await open_review(club, club.east)).text
