import random
import re

import pytest

from bot.computer import Mistake
from bot.computer.worker import WorkerLost
from bot.rules import Deal, replay
from bot.services import reviews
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

    assert "Reviewing your match" in north.last().text
    await world.stop()
    await world.start()
    page = await club.tap(north, north.last(), "Check again")
    ((attempts, stored),) = await world.sql("SELECT attempts, mistakes FROM reviews")
    assert attempts == 1 and 0 < len(stored) <= reviews.MOST_MISTAKES
    (record,) = await world.records()
    for place, mistake in enumerate(stored):
        page = await club.tap(north, page, "▶") if place else page
        ended = replay(record).deals[mistake["deal"] - 1]
        deal = Deal.start(ended.options, ended.dealer, ended.layout).apply_all(
            ended.moves[: mistake["move"] - 1]
        )
        assert str(ended.moves[mistake["move"] - 1]) == mistake["played"] != mistake["better"]
        assert set(re.search(r"Your cards:\n(.+)", page.text)[1].split()) == set(map(label_of, deal.hands[0]))
        assert f"lost about {round(mistake['points'])} points" in page.text
        shown = {deal.layout.turned, *(card for run in deal.scoring_runs for card in run.cards)}
        hidden = {label_of(card) for hand in deal.hands[1:] for card in hand if card not in shown}
        assert not hidden & set(re.findall(r"\w+[♠♥♦♣]", page.text))
    assert f"Deal {mistake['deal']}" in (await club.tap(north, page, "All cards")).text


@pytest.fixture
def grade_with(club, monkeypatch):
    """Replaces the search, for the tests that are about the queue."""
    return lambda review: monkeypatch.setattr(club.world.app.thinker, "review", review)


async def every_move(record, seat, limit):
    moves = ((n, i, move) for n, deal in enumerate(record.deals, 1) for i, move in enumerate(deal.moves, 1))
    return [Mistake(n, i, move, move, 10, 1) for n, i, move in moves if move.seat == seat][::-1]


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
    page = await club.tap(club.north, page, "Check again")

    ((stored,),) = await club.world.sql("SELECT mistakes FROM reviews")
    assert [mistake["deal"] for mistake in stored] == [1] * reviews.MOST_MISTAKES
    assert re.search(r"1 (из|із) 5.*10 (очков|очок)", page.text, re.DOTALL)


async def test_a_review_that_keeps_failing_is_given_up_and_can_be_asked_for_again(club, grade_with):
    attempts = []

    async def die(*_, **__):
        attempts.append(1)
        raise WorkerLost("killed")

    async def find_nothing(*_, **__):
        return []

    grade_with(die)
    await club.play()
    page = await open_review(club, club.north)
    await club.world.advance(10 * reviews.LEASE.total_seconds())
    assert len(attempts) == reviews.MOST_ATTEMPTS
    assert len(club.world.take_errors()) == 1

    grade_with(find_nothing)
    page = await club.tap(club.north, page, "Check again")
    assert "failed" in page.text
    assert "No clear mistakes" in (await club.tap(club.north, page, "Check again")).text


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
    assert "Reviewing your match" in (await open_review(club, club.east)).text
