import pytest

from tests.support.app import cards_in, leaks_in
from tests.support.leaks import find_leaks
from tests.table.support import prefer
from tests.web.support import has_ended, start_in_app

STRICT = {"must_trump": "unless_partner_wins", "overtrump": "always", "first_lead": "declarer"}
PENALTIES = {"forced_bid": False, "melds_need_trick": True, "bait_penalty": True, "no_trick_penalty": True}


@pytest.mark.parametrize(
    ("count", "on_keyboards", "language", "options"),
    [
        (4, (), "ru", STRICT),
        (4, (1, 2), "en", {"mode": "four", **PENALTIES}),
        (3, (), "uk", {"mode": "three", "must_trump": "never"}),
        (2, (), "ru", {"mode": "two", "overtrump": "trump_lead"}),
    ],
)
async def test_a_match_is_played_out_and_nobody_is_sent_a_hidden_card(
    world, apps, count, on_keyboards, language, options
):
    game, clients = await start_in_app(apps, count, on_keyboards=on_keyboards, **options)
    await prefer(world, game.people[0], language=language)
    watcher = await apps.open(world.sandbox.person("Watcher", language), game.key)

    await apps.play_until(lambda: has_ended(watcher), [game.scripts[seat] for seat in on_keyboards])

    (record,) = await world.records()
    table = await game.state()
    for seat, client in [*clients.items(), (None, watcher)]:
        assert leaks_in(client.frames, record, seat) == []
        assert [side["total"] for side in client.view["sides"]] == list(table.totals)
        assert client.view["final"]["winner"] == table.winner
        assert client.view["final"]["may_replay"]
    assert {watcher.view["language"], clients[0].view["language"]} == {language}
    assert not any(view["hand"] or view["menu"] for view in watcher.views)
    seats = {person.id: seat for seat, person in enumerate(game.people)}
    assert find_leaks(world.sandbox.calls, record, seats) == []
    # The check can fail: one seat's frames are full of what another may not see.
    assert leaks_in(clients[0].frames, record, None)
    assert len(cards_in(watcher.frames)) >= 18
