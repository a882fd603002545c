"""A tap counts only if that very decision is open to whoever tapped."""

import pytest
from sqlalchemy.exc import IntegrityError

from bot.rules import Action, IllegalMove, Move, Phase, Reason
from bot.screens.table_buttons import Ask, Decide, Join, TableButton, TakeSeat
from tests.table.support import button_for, north_bids_first, said, said_to, start_game


async def test_a_double_tap_is_one_move(world):
    north, *_ = people = world.people(4)
    game = await start_game(world, people, cards=north_bids_first)
    panel = game.panel(north)

    first, second = north.tap(panel, "Pass"), north.tap(panel, "Pass")
    await world.settle()

    assert second.answer.text == said("refused-already-played") != first.answer.text
    assert await game.moves() == [("0 pass", "person")]


async def test_a_pass_from_round_one_is_no_pass_in_round_two_and_brings_a_fresh_panel(world):
    north, *_ = people = world.people(4)
    game = await start_game(world, people, cards=north_bids_first)
    old = game.panel(north)
    for seat in range(4):
        await game.make(Move(seat, Action.PASS))
    await world.advance(5)

    assert (await world.tap(north, old, "Pass")).text == said("refused-already-played")

    assert len(await game.moves()) == 4
    assert game.panel(north).key != old.key


async def test_an_early_tap_says_whose_turn_it_is_and_makes_no_call(world):
    _, east, *_ = people = world.people(4)
    game = await start_game(world, people, cards=north_bids_first)
    card = game.panel(east).buttons[0]
    assert (await world.tap(east, game.panel(east), card)).text == said("refused-still-bidding")
    await game.reach_first_lead()
    moves, calls = await game.moves(), len(world.sandbox.calls)

    answer = await world.tap(east, game.panel(east), game.panel(east).buttons[0])

    assert answer.text == said("refused-their-turn", name="North")
    assert await game.moves() == moves
    assert {call.audience for call in world.sandbox.calls[calls:]} <= {"tapper", None}


async def test_foreign_and_forged_taps_change_nothing_and_get_a_reason(world):
    north, east, south = world.people(3)
    group = world.group(north, east, south)
    game = await start_game(world, [north, east], group, cards=north_bids_first)
    passing = game.panel(north).button("Pass").data
    await world.send(north, "/play", elsewhere := world.group(north))
    before = await game.deal()

    assert await game.forge(south, passing) == said("refused-not-seated")
    assert await game.forge(east, passing) == said("refused-their-turn", name="North")
    assert await game.forge(north, passing, north.last(elsewhere)) == said("refused-not-seated")
    assert await game.forge(north, TableButton(game.id + 9, Ask.START)) == said("refused-table-closed")
    assert await game.forge(south, TakeSeat(game.id, 0)) == said("refused-seat-taken")
    assert await game.forge(south, TakeSeat(game.id, 4)) == said("refused-seat-taken")
    for ask in (Ask.MY_CARDS, Ask.RANKS, Ask.HINT, Ask.LEAVE, Ask.STOP, Ask.CONCEDE, Ask.PLAY_ON):
        assert await game.forge(south, TableButton(game.id, ask)) == said("refused-not-seated")
    nonsense = ("m", "m:1", "m:x:1:0:pass:0", f"m:{game.id}:1:0:fly:0", f"t:{'9' * 30}:start", "'; --", "\0")
    for data in (*nonsense, Decide(game.id, 2, 0, "pass"), Decide(game.id, 1, 10**17, "pass")):
        assert await game.forge(north, data) == said("refused-stale")

    assert await game.deal() == before
    assert await game.seats() == ["North", "East", None, None]


async def test_the_buttons_of_an_ended_match_do_not_reach_the_next_one(world):
    north, _ = people = world.people(2)
    old = await start_game(world, people, cards=north_bids_first)
    panel = old.panel(north)
    await old.stop_as_admin()
    game = await start_game(world, people, old.group, cards=north_bids_first)

    for data in (panel.button("Pass").data, Join(old.id), TableButton(old.id, Ask.STOP)):
        assert await game.forge(north, data) == said("refused-table-closed")

    assert await game.moves() == []


async def test_one_person_at_two_tables_plays_each_move_at_its_own(world):
    north, east = people = world.people(2)
    first, second = [await start_game(world, people, cards=north_bids_first) for _ in range(2)]
    north.open_link((await first.press(north, "Play in private")).url)
    await world.advance(1)
    panels = {Decide.unpack(m.button("Pass").data).match: m for m in north.sees() if "Pass" in m.labels}

    await world.tap(north, panels[second.id], "Pass")
    await world.send(north, "/leave")

    assert (await first.moves(), await second.moves()) == ([], [("0 pass", "person")])
    assert north.last().text == said("refused-which-table")
    assert await first.presence(north) == await second.presence(north) == "present"
    assert east.sees() == []


async def test_each_topic_has_a_table_of_its_own_and_everything_stays_in_it(world):
    north, east = people = world.people(2)
    forum = world.group(north, east, kind="forum")
    topics = [forum.create_topic(), forum.create_topic()]
    busy, quiet = [await start_game(world, people, forum, topic=topic, turn_seconds=0) for topic in topics]
    await world.send(north, "/stop", forum)
    assert north.last(forum, topic=None).text == said_to(north, "refused-no-table")
    calls = len(world.sandbox.calls)

    for command in ("/table", "/hand", "/stop", "/leave", "/play 301"):
        await busy.send(east, command)
    await busy.press(east, "Take my seat back")
    await busy.play_until(busy.scripts[0].final_sheet)
    await busy.press(north, "Rematch")

    assert {call.message.topic for call in world.sandbox.calls[calls:] if call.message} == {topics[0]}
    assert (await busy.ending(), await quiet.ending()) == ("won", None)


def refused_card(deal, reason):
    seat = deal.waiting[0]
    for card in deal.hands[seat]:
        try:
            deal.apply(Move.play(seat, card))
        except IllegalMove as error:
            if error.reason is reason:
                return Move.play(seat, card)
    return None


def path_to_refusal(deal, reason):
    """The first legal moves, up to an early point where a card is refused for that reason."""
    moves = []
    while deal.phase is not Phase.PLAY or not refused_card(deal, reason):
        if deal.tricks or deal.bella is not None or any(move.bella for move in deal.legal_moves()):
            return None
        moves.append(deal.legal_moves()[0])
        deal = deal.apply(moves[-1])
    return moves


@pytest.mark.parametrize(
    ("options", "reason", "words"),
    [
        ({}, Reason.MUST_FOLLOW, "Follow suit"),
        ({"must_trump": "unless_partner_wins"}, Reason.MUST_TRUMP, "“Trumping”"),
        ({"overtrump": "trump_lead"}, Reason.MUST_OVERTRUMP, "“Overtrumping”"),
    ],
)
async def test_a_refused_card_names_the_rule_that_forbids_it(world, options, reason, words):
    game = await start_game(
        world, world.people(4), cards=lambda deal: path_to_refusal(deal, reason), **options
    )
    await game.take_turned_suit()
    for move in path_to_refusal(await game.deal(), reason):
        await game.make(move)
    before = await game.deal()
    move = refused_card(before, reason)

    assert button_for(game.panel(game.people[move.seat]), move).style is None
    assert words in (await game.make(move)).text
    assert await game.deal() == before


async def test_the_database_itself_refuses_what_must_never_be(world):
    await start_game(world, world.people(2))
    copied = "chat_id, thread_id, options, turn_seconds, level, seed, created_at, asked_at, due_at"
    forbidden = {
        "one_live_table_with_a_number": f"INSERT INTO matches ({copied}) SELECT {copied} FROM matches",
        "one_person_in_a_seat": "UPDATE seats SET seat = 0",
        "seat_at_the_table": "UPDATE seats SET seat = seat + 4",
        "every_ending_has_a_name": "UPDATE matches SET ended_at = created_at, due_at = NULL",
        "a_live_table_has_a_timer": "UPDATE matches SET due_at = NULL",
    }
    for constraint, statement in forbidden.items():
        with pytest.raises(IntegrityError, match=constraint):
            await world.sql(statement)
