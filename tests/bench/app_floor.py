"""The floor for the app: a bare aiohttp socket that commits the floor's transaction and tells three others.

It imports nothing of ours. It reads a ready-made view from the file that it is given, and sends that.
"""

import asyncio
import json
import sys
from collections import defaultdict
from pathlib import Path

from aiohttp import web

from tests.bench.floor_bot import Game, open_sessions


async def serve(view):
    sessions, tables = await open_sessions(), defaultdict(list)

    async def seat(request):
        socket, table = web.WebSocketResponse(compress=False), int(request.match_info["table"])
        tables[table].append(socket)
        if len(tables[table]) == 1:
            async with sessions.begin() as session:
                session.add(Game(chat_id=table, board_id=0))
        await socket.prepare(request)
        async for message in socket:
            move = json.loads(message.data)
            async with sessions.begin() as session:
                (await session.get_one(Game, table, with_for_update=True)).moves += 1
            for other in tables[table]:
                if other is not socket:
                    await other.send_json(view | move)
        return socket

    site = web.Application()
    site.router.add_get("/{table}", seat)
    runner = web.AppRunner(site, access_log=None)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    ready = {"level": "info", "event": "The bot is running", "port": runner.addresses[0][1]}
    print(json.dumps(ready), file=sys.stderr, flush=True)
    await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(serve(json.loads(Path(sys.argv[1]).read_text())))
