"""Runs, the seven and bella: who is asked is nobody else's business."""

import re

import pytest

from bot.rules import Action, Card, Move, Phase, Rank
from bot.rules.deal import swappable_seven
from bot.screens.table_buttons import Decide
from tests.table.support import prefer, said, start_game

_VARYING = re.compile(r"(10|[789JQKA])?[♠♥♦♣]")


def runs_with(*seats):
    def holds(deal):
        asked = deal.waiting if deal.phase is Phase.RUNS else ()
        return deal.declarer == 0 and swappable_seven(deal) is None and asked == seats

    return holds


def seven_with(*seats):
    def holds(deal):
        asked = deal.waiting if deal.phase is Phase.SEVEN else ()
        after = deal.apply(Move(asked[0], Action.KEEP)) if asked else deal
        is_possible = swappable_seven(deal) is not None
        return deal.declarer == 0 and is_possible and asked == seats and after.phase is Phase.PLAY

    return holds


def bella_with_north(deal):
    return runs_with()(deal) and any(move.bella for move in deal.legal_moves())


def trump(deal, rank):
    return Move.play(0, Card.of(rank, deal.trump))


async def what_north_learns(world, people, cards, mode):
    """All that the group and North are shown or told while others quietly keep what they hold."""
    game = await start_game(world, people, cards=cards, mode=mode)
    calls, north = len(world.sandbox.calls), people[0]
    await game.take_turned_suit()
    deal = await game.deal()
    card = repr(deal.hands[0][0])
    told = [
        await game.forge(north, Decide(game.id, 1, 0, move)) for move in ("declare", "swap", "pass", card)
    ]
    for move in deal.legal_moves():
        if move.action in (Action.WITHHOLD, Action.KEEP):
            await game.make(move)
    await world.until(game.scripts[0].question)
    shown = (
        # Whether North's own hand is edited or sent anew goes by its age, which North sees anyway.
        (call.method if call.audience == "group" else "drawn", call.audience, _VARYING.sub("", call.text))
        for call in world.sandbox.calls[calls:]
        if call.audience == "group"
        or (call.audience == "ephemeral" and call.receiver_id == north.id and call.text)
    )
    return told, sorted(shown, key=lambda call: call[1])


@pytest.mark.parametrize(
    ("mode", "count", "one", "other"),
    [
        ("pairs", 4, runs_with(1), runs_with(2, 3)),
        ("pairs", 2, runs_with(1), runs_with()),
        ("two", 2, runs_with(1), runs_with()),
        ("two", 2, seven_with(1), seven_with()),
        ("three", 3, seven_with(1), seven_with(2)),
        ("three", 3, seven_with(1), runs_with(2)),
    ],
)
async def test_others_see_the_same_whoever_is_asked(pausing_world, mode, count, one, other):
    people = pausing_world.people(count)

    first, second = [await what_north_learns(pausing_world, people, cards, mode) for cards in (one, other)]

    assert first == second
    assert any(said("deal-question-open") in text for _, _, text in first[1])


async def test_silence_declares_runs_after_fifteen_seconds_with_no_reminder_or_strike(world):
    _, east, *_ = people = world.people(4)
    game = await start_game(world, people, cards=runs_with(1, 2), turn_seconds=0)
    world.sandbox.calls.clear()
    await game.take_turned_suit()
    await world.advance(5)
    await game.make(Move(2, Action.WITHHOLD))

    await world.advance(9)
    assert (await game.deal()).phase is Phase.RUNS
    await world.advance(2)

    table = await game.state()
    assert (await game.moves())[-1] == ("1 declare", "timeout")
    assert {run.seat for run in table.deal.scoring_runs} == {1}
    assert (table.at_seat(1).strikes, game.mentions_of(east)) == (0, [])


async def test_someone_whose_panel_is_gone_is_not_called_to_a_private_question(world):
    _, east, *_ = people = world.people(4)
    game = await start_game(world, people, cards=runs_with(1))
    await world.advance(20)
    game.group.expire_ephemerals(east)
    world.sandbox.calls.clear()

    await game.take_turned_suit()
    await world.advance(16)

    assert (await game.deal()).phase is Phase.PLAY
    assert game.mentions_of(east) == []


@pytest.mark.parametrize(("mode", "count"), [("two", 2), ("three", 3)])
async def test_a_swap_of_the_seven_is_public_and_changes_the_hand(pausing_world, mode, count):
    game = await start_game(pausing_world, pausing_world.people(count), cards=seven_with(1), mode=mode)
    await game.take_turned_suit()
    assert [person.name for person in game.people if "Swap" in game.panel(person).labels] == ["East"]

    await game.make(Move(1, Action.SWAP))

    deal = await game.deal()
    assert deal.layout.turned in deal.hands[1]
    assert "East swapped" in game.board().text


async def test_silence_about_the_seven_holds_nobody_up_for_long(pausing_world):
    game = await start_game(
        pausing_world, pausing_world.people(2), cards=seven_with(1), mode="two", turn_seconds=0
    )
    await game.take_turned_suit()

    await pausing_world.advance(16)

    assert (await game.moves())[1].author == "timeout"
    await game.play_until(game.scripts[0].question)


@pytest.mark.parametrize("answer", ["Declare", "Withhold"])
async def test_bella_is_asked_for_as_its_card_is_played(world, answer):
    north, *_ = people = world.people(4)
    game = await start_game(world, people, cards=bella_with_north)
    await game.take_turned_suit()
    before = await game.deal()

    for rank in (Rank.KING, Rank.KING, Rank.QUEEN):
        await game.make(trump(before, rank))
    assert await game.deal() == before
    await game.press(north, answer)

    assert (await game.deal()).moves[-1] == trump(before, Rank.QUEEN)._replace(bella=answer == "Declare")


async def test_the_question_about_bella_shows_in_no_public_call_clock_or_reminder(world):
    north, east, *_ = people = world.people(4)
    game = await start_game(world, people, cards=bella_with_north)
    await game.take_turned_suit()
    await world.advance(30)
    await game.send(east, "/table")
    board, king = game.board(), trump(await game.deal(), Rank.KING)
    world.sandbox.calls.clear()

    await game.make(king)
    await world.advance(1)
    assert not [call for call in world.sandbox.calls if call.audience == "group"]
    await game.send(east, "/table")
    assert game.board().html == board.html
    await world.advance(30)

    assert (
        len(
            [
                call
                for call in game.mentions_of(north)
                if "My cards" in call.message.labels[0] and "your turn" in call.text
            ]
        )
        == 1
    )
    assert (await game.moves())[-1] == (str(king._replace(bella=True)), "timeout")


async def test_the_question_about_bella_does_not_wait_for_spare_budget(paced_world):
    world = paced_world
    north, *_ = people = world.people(4)
    game = await start_game(world, people, cards=bella_with_north)
    await game.take_turned_suit()
    await world.until(lambda: any(button.style == "success" for button in game.panel(north).buttons[:8]))
    await world.until(lambda: len([b for b in game.panel(north).buttons if b.text[-1] in "♠♥♦♣"]) == 8)

    await game.make(trump(await game.deal(), Rank.KING))

    await world.until(lambda: "Withhold" in game.panel(north).labels, within=12.5)


async def test_always_declare_answers_for_runs_after_a_pause_like_a_persons(pausing_world):
    world = pausing_world
    _, east, *_ = people = world.people(4)
    game = await start_game(world, people, cards=runs_with(1))
    await prefer(world, east, always_declare=True)
    await game.take_turned_suit()

    await world.advance(1.4)
    assert (await game.deal()).phase is Phase.RUNS
    await world.advance(3.7)

    assert (await game.moves())[-1] == ("1 declare", "auto")


async def test_always_declare_announces_bella_with_its_card(world):
    north, *_ = people = world.people(4)
    game = await start_game(world, people, cards=bella_with_north)
    await prefer(world, north, always_declare=True)
    await game.take_turned_suit()

    await game.make(trump(await game.deal(), Rank.KING))

    assert (await game.deal()).bella == 0


def lead_that_leaves_east_one_card(deal):
    leads = deal.legal_moves() if runs_with()(deal) and not bella_with_north(deal) else ()
    return next((lead for lead in leads if len(deal.apply(lead).legal_moves()) == 1), None)


@pytest.mark.parametrize("auto_play", [True, False])
async def test_an_only_card_plays_itself_by_choice_and_no_sooner_than_a_person_would(
    pausing_world, auto_play
):
    world = pausing_world
    _, east, *_ = people = world.people(4)
    game = await start_game(world, people, cards=lead_that_leaves_east_one_card)
    await prefer(world, east, auto_play=auto_play)
    await game.take_turned_suit()
    await game.make(lead_that_leaves_east_one_card(await game.deal()))
    runs_out = int(world.clock.now().timestamp()) + 60

    await world.advance(1.4)
    await game.send(east, "/table")
    assert f'unix="{runs_out}"' in game.board().html
    await world.advance(3.7)

    assert [made.author for made in (await game.moves())[2:]] == ["auto"] * auto_play
