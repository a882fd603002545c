"""Where hands are and when they come, at the default budgets and Telegram's limits."""

import re

import pytest

from bot.views.people import TurnAlert
from tests.support.company import IN_SIGHT, Company, under
from tests.support.players import next_question
from tests.support.world import open_world
from tests.table.support import north_bids_first, open_lobby, prefer, stop_as_admin


async def north_to_bid(world, *, admin=False, **options):
    """Everyone's triggers have lapsed, and the budget has rested."""
    north, east = people = world.people(2)
    group = world.group(*people)
    if admin:
        group.promote_bot()
    game = await open_lobby(world, people, group, cards=north_bids_first, mode="two", **options)
    await world.advance(70)
    await game.press(north, "Start")
    await world.until(game.scripts[0].question)
    return game, north, east


async def talk(game, lines):
    for _ in range(lines):
        game.people[1].send("Ha!", game.group)
    await game.world.settle()


def hands_of(person, group):
    return [message for message in person.sees(group) if message.ephemeral and message.from_bot]


@pytest.mark.parametrize(("admin", "lines", "least"), [(False, 0, 0.97), (True, 6, 0.98), (False, 6, 0.75)])
async def test_a_company_finds_its_hands_at_the_bottom_and_sees_every_card(database_url, admin, lines, least):
    async with open_world(database_url, latency=0.3) as world:
        company = await Company.sit_down(world, 1, 4, admin=admin, lines_a_minute=lines)
        await company.play(lambda: any(text.startswith("Deal 3") for _, text in company.public))
        await stop_as_admin(world, company.group)
        await world.advance(60)
        record = await company.record()

        in_sight = [turn.under_when_shown <= IN_SIGHT for turn in company.turns]
        assert len(in_sight) > 50
        assert sum(in_sight) >= least * len(in_sight)
        assert company.unseen_cards(record) == []
        first_bidder, *others = sorted(company.first_cards, key=company.first_cards.get)
        assert (first_bidder, len(others)) == (record.deals[0].moves[0].seat, 3)
        assert max(company.first_cards.values()) <= 7
        assert [len(hands_of(script.person, company.group)) for script in company.scripts] == [1] * 4


async def test_cards_that_play_themselves_hide_no_trick_from_their_owner(paced_world):
    company = await Company.sit_down(paced_world, 2, 1, target=101)
    for script in company.scripts:
        await prefer(paced_world, script.person, auto_play=True)

    await company.play()

    record = await company.record()
    assert record.deals[0].extras["authors"].count("auto") > 8
    assert company.unseen_cards(record) == []


async def test_a_slow_screen_names_no_turn_and_catches_up_when_the_table_stands_still(database_url):
    async with open_world(database_url, latency=0.3, ephemeral_budget="shared") as world:
        company = await Company.sit_down(world, 1, 2)
        await company.play(lambda: len(company.turns) == 16)
        await world.advance(38)

        on_turn = await next_question(world, company.scripts)
        cards = [set(re.findall(r"\w+[♠♥♦♣]", script.panel().text)) for script in company.scripts]
        assert cards == [cards[0]] * 4
        assert [s.panel().text.splitlines()[-1] for s in company.scripts if s is not on_turn] == [
            "Waiting for the others"
        ] * 3
        boards = [text for _, text in company.public if text.startswith("Deal")]
        assert len(boards) == 2, "once with the turned card, and once with the trumps"


@pytest.mark.parametrize("follows", [True, False])
async def test_an_admin_bot_brings_a_buried_hand_down_on_its_turn_unless_it_is_to_stay(paced_world, follows):
    game, north, east = await north_to_bid(paced_world, admin=True)
    await prefer(paced_world, east, hand_follows=follows)
    await paced_world.advance(20)
    before = game.panel(east)
    await talk(game, 6)

    await game.press(north, "Pass")
    panel = await paced_world.until(game.scripts[1].question, within=5)

    assert (panel.key != before.key, under(east, game.group, panel) == 0) == (follows, follows)
    assert hands_of(east, game.group) == [panel]
    sends = [call.params for call in paced_world.sandbox.calls if call.method == "sendMessage"]
    assert not [sent for sent in sends if "callback_query_id" in sent.get("ephemeral_message_parameters", ())]


async def test_a_member_bot_moves_a_waiting_hand_just_before_its_trigger_lapses(paced_world):
    game, north, _ = await north_to_bid(paced_world)
    await paced_world.advance(10)
    await game.press(north, "Pass")
    await paced_world.advance(9)
    await talk(game, 6)

    await paced_world.advance(5)

    assert under(north, game.group, game.panel(north)) == 0
    assert hands_of(north, game.group) == [game.panel(north)]


@pytest.mark.parametrize(("admin", "within"), [(True, 6), (False, 21)])
async def test_a_hand_buried_during_its_turn_stays_put_and_a_way_to_it_comes(paced_world, admin, within):
    game, north, east = await north_to_bid(paced_world, admin=admin, turn_seconds=300)
    await paced_world.until(lambda: game.group.pinned or not admin)
    panel = game.panel(north)
    await talk(game, 8)

    await paced_world.until(lambda: "North" in north.sees(game.group)[-1].text, within)
    way = north.sees(game.group)[-1]
    assert (way.mentions, way.silent, game.panel(north).key) == ([], True, panel.key)
    await paced_world.tap(north, way, "My cards")
    await paced_world.advance(4)

    assert north.sees(game.group)[-1] == game.scripts[0].question()
    assert way.key not in [message.key for message in east.sees(game.group)]


@pytest.mark.parametrize(("admin", "times"), [(True, 5), (False, 3)])
async def test_a_buried_call_comes_down_again_ever_more_seldom(paced_world, admin, times):
    game, *_ = await north_to_bid(paced_world, admin=admin, turn_seconds=300)
    for _ in range(20):
        await talk(game, 5)
        await paced_world.advance(10)

    assert sum(call.text == "North, it’s your turn." for call in paced_world.sandbox.calls) == times
    assert sum(message.text == "North, it’s your turn." for message in game.group.messages) == 1


async def test_a_hand_that_an_app_has_lost_comes_back_with_an_admin_bots_reminder(paced_world):
    game, north, _ = await north_to_bid(paced_world, admin=True)
    north.restart_app(game.group)

    await paced_world.advance(45)

    reminder, hand = north.sees(game.group)[-2:]
    assert (reminder.mentions, hand) == ([north.id], game.scripts[0].question())


@pytest.mark.parametrize("alert", [TurnAlert.GROUP, TurnAlert.PRIVATE])
async def test_someone_who_asks_is_notified_of_each_turn_until_they_move(paced_world, alert):
    game, north, east = await north_to_bid(paced_world)
    await paced_world.send(east, "/start")
    await prefer(paced_world, east, turn_alert=alert)
    await paced_world.advance(20)
    where = game.group if alert is TurnAlert.GROUP else None

    await game.press(north, "Pass")
    await paced_world.advance(6)
    call = east.last(where)
    assert ("East, it’s your turn" in call.text, call.silent) == (True, False)
    assert call.mentions == ([east.id] if where else [])
    assert game.panel(east).ephemeral
    await game.press(east, "Pass")
    await next_question(paced_world, game.scripts)

    assert call.key not in [message.key for message in east.sees(where)]


async def test_an_admin_bot_pins_one_button_for_the_length_of_the_match(paced_world):
    (north,) = paced_world.people(1)
    # The bot has had no news of its rights.
    game = await open_lobby(paced_world, [north], paced_world.group(north, bot="administrator"))
    await game.press(north, "Start")
    await paced_world.advance(30)
    (pinned,) = game.group.pinned
    assert pinned.labels == ["🃏 My cards"]

    await game.send(north, "/stop")
    await paced_world.advance(30)

    assert game.group.pinned == []
    assert north.find("My cards", game.group) is None


async def test_rights_are_offered_once_and_the_offer_goes_when_they_are_given(paced_world):
    def offers():
        return [b.url for message in game.group.messages for b in message.buttons if b.url]

    game, north, east = await north_to_bid(paced_world)
    await paced_world.advance(10)
    assert offers() == [f"https://t.me/{paced_world.sandbox.username}?startgroup&admin=pin_messages"]

    game.group.promote_bot(can_pin=False)
    await paced_world.advance(25)
    assert (offers(), game.group.pinned) == ([], [])
    game.group.demote_bot()
    await game.stop_as_admin()
    game = await open_lobby(paced_world, [north, east], game.group)
    await game.press(north, "Start")
    await next_question(paced_world, game.scripts)
    await paced_world.advance(30)

    assert offers() == []
