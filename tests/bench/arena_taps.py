"""Whether thinking slows the bot: `python -m tests.bench.arena_taps`.

A tap here is a round trip over loopback to the thinker's event loop, which applies a move and builds the four
views before it answers. Idle and busy spells alternate. In a busy one ten tables of strong players think
without a pause.
"""

import asyncio
import random
import statistics
import sys
import time

from bot.computer import Level
from bot.computer.thinker import Thinker
from bot.rules import Options, seat_view
from tests.bench.arena import dealt

TABLES, SPELLS, TAPS, TARGET = 10, 6, 200, 2


async def _answer_taps(reader, writer):
    deal = dealt(Options(), random.Random(0), 0)
    while await reader.readline():
        after = deal.apply(deal.legal_moves()[0])
        writer.write(repr([seat_view(after, seat) for seat in range(4)]).encode() + b"\n")
    writer.close()


async def _tap(reader, writer, lot):
    times = []
    for _ in range(TAPS):
        await asyncio.sleep(lot.uniform(0.005, 0.025))
        start = time.perf_counter()
        writer.write(b"tap\n")
        await reader.readline()
        times.append(time.perf_counter() - start)
    return times


async def _table(thinker, lot, waits):
    while True:
        deal = dealt(Options(), lot, 0)
        while deal.result is None:
            view, start = seat_view(deal, deal.waiting[0]), time.perf_counter()
            deal = deal.apply(await thinker.choose(view, Level.STRONG))
            if len(view.legal) > 1:
                waits.append(time.perf_counter() - start)
            await asyncio.sleep(0)


async def main():
    searches, waits, idle, busy, lot = [], [], [], [], random.Random(0)
    thinker = Thinker(on_search=searches.append)
    thinker.warm_up()
    async with asyncio.timeout(300):
        while not thinker.ready:  # noqa: ASYNC110
            await asyncio.sleep(0.1)
    async with await asyncio.start_server(_answer_taps, "127.0.0.1") as server:
        reader, writer = await asyncio.open_connection(*server.sockets[0].getsockname())
        for _ in range(SPELLS):
            idle += await _tap(reader, writer, lot)
            tables = [asyncio.create_task(_table(thinker, lot, waits)) for _ in range(TABLES)]
            busy += await _tap(reader, writer, lot)
            for table in tables:
                table.cancel()
            await asyncio.sleep(1)
        writer.close()
    await thinker.close()
    calm, loaded = (statistics.quantiles(times, n=20)[-1] for times in (idle, busy))
    print(f"95% of taps: {1000 * calm:.2f} ms idle, {1000 * loaded:.2f} ms while {TABLES} tables think")
    print(f"ratio {loaded / calm:.2f} (target at most {TARGET})")
    print(f"{len(waits)} moves, the slowest in {max(waits):.2f} s; {len(searches)} searches")
    sys.exit(loaded / calm > TARGET)


if __name__ == "__main__":
    asyncio.run(main())
