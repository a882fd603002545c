"""Nothing that others are sent tells who is asked about runs or the seven, or who has answered."""

import copy
from datetime import timedelta

import pytest

from bot.match import moves, phrases
from bot.rules import PRIVATE_PHASES, Action, Move, Phase
from bot.screens.app.view import Stage, countdown
from bot.services.scenes import Scene
from bot.views.people import Account
from bot.views.table import Decision, Phrase
from tests.match.room import Room
from tests.web.support import start_in_app

WATCHER = Account(999, "Watcher", "en")


def seen_by(room, sitter):
    account = Account(sitter.player.telegram_id, sitter.player.name) if sitter else WATCHER
    scene = Scene(room.table)
    shared = scene.view(room.now)
    reader = scene.reader(shared, account, None, room.now)
    return Stage(shared, reader.language).view(reader), countdown(shared, reader)


def after_the_bid(mode, people, seed):
    room = Room(people, seed=seed, mode=mode, turn_seconds=0)
    for sitter in room.people:
        phrases.say(sitter, Phrase.HELLO, room.now - timedelta(seconds=29))
        sitter.strikes = 1
    room.act(room.people[0], moves.decide, Decision(1, 0, Move.trump(0, room.table.deal.layout.turned.suit)))
    return room


@pytest.mark.parametrize(("mode", "people"), [("pairs", 4), ("four", 4), ("three", 3), ("two", 2)])
def test_a_view_is_the_same_whoever_else_is_asked_and_whoever_has_answered(mode, people):
    met = set()
    for seed in range(60):
        room = after_the_bid(mode, people, seed)
        while (deal := room.table.deal).phase in PRIVATE_PHASES and room.asked():
            mover = room.asked()[0]
            others = [None, *(sitter for sitter in room.people if sitter.seat not in deal.waiting)]
            before = [seen_by(room, other) for other in others]
            assert all(clock is None for _, clock in before)
            for other, view in zip(others, before, strict=True):
                for seat in set(range(people)) - {other and other.seat}:
                    twin = copy.copy(room)
                    twin.table = copy.copy(room.table)
                    twin.table.deal = deal._replace(waiting=(seat,))
                    assert seen_by(twin, other) == view

            room.wait(2)
            action = Action.KEEP if deal.phase is Phase.SEVEN else Action.WITHHOLD
            room.act(mover, moves.decide, Decision(1, 0, Move(mover.seat, action)))
            if seen_by(room, None)[0]["deal"]["phase"] == "declaring":
                met.add(deal.phase)
                unasked = [(o, view) for o, view in zip(others, before, strict=True) if o not in room.asked()]
                assert all(seen_by(room, other) == view for other, view in unasked)
    assert met == {Phase.RUNS, *([Phase.SEVEN] if people < 4 else [])}


async def test_an_answer_a_chosen_card_and_a_reload_send_nothing_to_anyone_else(world, apps):
    game, clients = await start_in_app(apps, cards=lambda deal: len(deal.waiting) == 2)
    clients[None] = await apps.open(world.sandbox.person("Watcher", "en"), game.key)
    deal = await game.deal()
    await clients[deal.waiting[0]].move(f"trump {deal.layout.turned.suit.letter}")
    await apps.advance(3)
    first, last = (await game.deal()).waiting

    async def frames_caused_by(actor, deed):
        before = {seat: len(client.frames) for seat, client in clients.items() if seat != actor}
        await deed
        await apps.advance(3)
        return {seat for seat, count in before.items() if len(clients[seat].frames) > count}

    async def reload(seat):
        await apps.close(clients[seat])
        clients[seat] = await apps.open(game.people[seat], game.key)

    assert await frames_caused_by(first, clients[first].move("declare")) == set()
    assert await frames_caused_by(last, reload(last)) == set()
    assert await frames_caused_by(last, clients[last].move("withhold")) == {0, 1, 2, 3, None} - {last}

    waiting = ((await game.deal()).waiting[0] + 1) % 4
    card = clients[waiting].view["hand"]["cards"][0]
    assert await frames_caused_by(waiting, clients[waiting].choose(card)) == set()
    assert clients[waiting].view["hand"]["chosen"] == card
