"""The app's latency, CPU, memory and first load, with real processes."""

import asyncio
import contextlib
import json
import statistics

from bot.web.page import BUILD_HEADER, STATIC
from tests.bench.app_crowd import FloorTable, open_club
from tests.bench.cost_meters import Meter, percentile
from tests.support.crowd import meanwhile, thinking, together
from tests.support.processes import open_host

TABLES, WARM_SECONDS, SECONDS = 30, 12, 40
QUICK_THOUGHT, THOUGHT = 2, 4
SOCKETS = 1000
MOST_KILOBYTES = 150


async def latency(postgres, report):
    report.method(
        f"""{TABLES} tables of four think {QUICK_THOUGHT} s on average, at the default settings and Telegram's
        limits. At the same time and pace, {TABLES} tables play at the floor, which sends one of our views.
        A sample runs from the sending of a bid or a card to the parsing of one other seat's view. With two
        copies, only the seats on the other copy count. {SECONDS} s after {WARM_SECONDS} s to warm up."""
    )
    async with open_club(postgres, report, TABLES) as club:
        for name, most in (("one copy", 3), ("across two copies", 4)):
            await club.start_copy()
            async with (
                _playing(club, report, QUICK_THOUGHT) as tables,
                _floor(postgres, club, tables) as floor,
            ):
                await asyncio.sleep(WARM_SECONDS)
                for table in (*tables, *floor):
                    table.latencies.clear()
                await asyncio.sleep(SECONDS)
                is_across = len(club.copies) > 1
                ours = [1000 * s for table in tables for s, across in table.latencies if across == is_across]
                theirs = [1000 * seconds for table in floor for seconds in table.latencies]
            report.ratio(
                f"95th percentile, {name}", percentile(ours, 0.95), percentile(theirs, 0.95), "ms", most
            )
            medians = f"{statistics.median(ours):.1f} / {statistics.median(theirs):.1f} ms"
            report.figure("Medians; samples", f"{medians}; {len(ours)} / {len(theirs)}")


async def cpu(postgres, report):
    report.method(
        f"""Two bots run at once at the default settings and Telegram's limits, each with {TABLES} tables of
        four that think {THOUGHT} s on average. One has no app, and is played by keyboard. The other is played
        in the app, and pays for the heartbeats and the board too. {SECONDS} s after {WARM_SECONDS} s."""
    )
    async with open_club(postgres, report, TABLES) as apps, open_club(postgres, report, TABLES) as keys:
        await together([apps.start_copy(), keys.start_copy(app=False)])
        ours, theirs = Meter(apps.copies[0].cpu_seconds), Meter(keys.copies[0].cpu_seconds)
        async with (
            _playing(apps, report, THOUGHT),
            meanwhile(t.play(pace=thinking(THOUGHT)) for t in keys.tables),
        ):
            await asyncio.sleep(WARM_SECONDS)
            moves, taps = apps.moves, _taps(keys)
            with ours.running(), theirs.running():
                await asyncio.sleep(SECONDS)
            ours.taps, theirs.taps = apps.moves - moves, _taps(keys) - taps
    report.ratio(
        "CPU for a move, the app over the keyboard", ours.milliseconds, theirs.milliseconds, "ms", 1.0
    )
    report.figure("Moves measured", f"{ours.taps} / {theirs.taps}")


async def memory(postgres, report):
    report.method(
        f"""One copy with {SOCKETS // 4} live tables, first with no socket, and then with {SOCKETS} that
        ping and play for {WARM_SECONDS} s. Resident memory."""
    )
    async with open_club(postgres, report, SOCKETS // 4, spread=False) as club:
        await club.start_copy()
        await asyncio.sleep(WARM_SECONDS)
        without = club.copies[0].megabytes()
        async with _playing(club, report, 2 * THOUGHT):
            await asyncio.sleep(WARM_SECONDS)
            assert await club.copies[0].metric("debertz_app_sockets") == SOCKETS
            report.ratio("Memory with the sockets over none", club.copies[0].megabytes(), without, "MB", 1.3)


async def first_load(postgres, report):
    report.method(
        "The page and every file that it could load, as they are sent to a browser that takes gzip."
    )
    async with open_club(postgres, report, 0) as club:
        await club.start_copy()
        url, sizes = f"http://127.0.0.1:{club.copies[0].port}/app", []
        async with club.session.get(url) as page:
            sizes.append(page.content_length)
        for file in (file for file in STATIC.rglob("*.*") if file.name != "index.html"):
            address = f"{url}/static/{page.headers[BUILD_HEADER]}/{file.relative_to(STATIC)}"
            async with club.session.get(address, raise_for_status=True) as response:
                sizes.append(response.content_length)
    report.ratio(f"The first load, in {len(sizes)} files", sum(sizes) / 1000, MOST_KILOBYTES, "KB", 1)


@contextlib.asynccontextmanager
async def _playing(club, report, think):
    unstored = club.moves - await club.stored_moves()
    async with club.in_the_app() as tables:
        async with meanwhile(table.play(think) for table in tables):
            yield tables
        await asyncio.gather(*(table.last_move for table in tables if table.last_move))
    if club.moves - await club.stored_moves() != unstored:
        report.faults.append("a move was lost or doubled")


@contextlib.asynccontextmanager
async def _floor(postgres, club, tables):
    async with open_host(postgres.create_database(migrated=False), log_calls=False) as host:
        (path := host.folder / "view.json").write_text(json.dumps(tables[-1].clients[0].view))
        floor = await (await host.launch(path, fresh=True, module="tests.bench.app_floor")).ready()
        opened = [await FloorTable(number).open(club.session, floor.port) for number in range(len(tables))]
        async with meanwhile(table.play(QUICK_THOUGHT) for table in opened):
            yield opened


def _taps(club):
    return sum(len(table.taps) for table in club.tables)
