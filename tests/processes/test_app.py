import asyncio

import aiohttp

from tests.support.app import Client
from tests.support.crowd import Crowd
from tests.support.processes import eventually, open_host

ADDRESS = "https://cards.example.org/app"


async def test_a_move_sent_to_a_copy_that_is_killed_is_made_once_when_sent_again_to_another(database_url):
    async with open_host(database_url) as host, aiohttp.ClientSession() as session:
        survivor, *doomed = copies = [await host.start(PORT=0, DEBERTZ_APP_URL=ADDRESS) for _ in range(3)]
        urls = [f"http://127.0.0.1:{copy.port}/app" for copy in copies]
        (table,) = await Crowd(host.sandbox).open(1)
        launches = [host.sandbox.launch_data(person) for person in table.people]
        stayers = [await Client.connect(session, urls[0], launch) for launch in launches]

        # The first dies with the move on its way, and the second once the move is known to be made.
        for made, (copy, url) in enumerate(zip(doomed, urls[1:], strict=True), 1):
            stayer = await eventually(lambda: next((client for client in stayers if client.moves), None))
            named = stayer.naming("pass")
            mover = await Client.connect(session, url, launches[stayers.index(stayer)])
            await mover.ping()
            sending = asyncio.create_task(mover.move("pass"))
            await (asyncio.sleep(0) if made == 1 else eventually(lambda stayer=stayer: not stayer.moves))
            await copy.kill()
            await asyncio.gather(sending, return_exceptions=True)

            assert (await stayer.request("move", move="pass", **named)).keys() == {"type", "id"}
            assert len(await host.sql("SELECT 1 FROM moves")) == made
            await eventually(
                lambda made=made: all(sum(map(bool, c.view["deal"]["bids"])) == made for c in stayers)
            )
        assert (survivor.exit_code, host.errors()) == (None, [])
