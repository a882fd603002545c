from tests.support.app import key_of
from tests.table.support import start_game


async def start_in_app(apps, count=4, *, on_keyboards=(), language="en", **options):
    """Returns the game, and by seat the apps of those who are not on keyboards."""
    people = apps.world.people(count, language)
    game = await start_game(apps.world, people, **options)
    game.key = await key_of(apps.world, game.id)
    seats = (seat for seat in range(count) if seat not in on_keyboards)
    return game, {seat: await apps.open(people[seat], game.key) for seat in seats}


def asked(clients):
    return next((client for client in clients.values() if client.moves), None)


def has_ended(client):
    return client.view["stage"] == "ended"


async def reach_play(apps, clients):
    """Returns whoever leads."""
    first = next(iter(clients.values()))
    await apps.play_until(lambda: first.view["deal"]["phase"] == "play" and asked(clients))
    return asked(clients)
