"""What the benchmarks with real processes measure with, and how they report."""

import asyncio
import contextlib
import os
import platform
import re
import sys
from collections import Counter, defaultdict
from dataclasses import dataclass, field

import asyncpg

from bot.sandbox import Limits
from tests.support.audit import check_conduct, check_moves
from tests.support.crowd import NO_CLOCK, Crowd, meanwhile, thinking, together
from tests.support.processes import LIFTED, Host, Process, open_host

_STATEMENT = re.compile(r"^<(\w+)>LOG:  (?:statement|execute [^:]+):\s+(\w+)", re.MULTILINE)


@dataclass
class Rig:
    """One `debertz run` with a database, a sandbox and a crowd of its own."""

    host: Host
    bot: Process
    crowd: Crowd

    @property
    def database(self):
        return self.host.database_url.partition("?")[0].rpartition("/")[2]

    async def play_deals(self, tables):
        """A whole deal at each, as fast as the screens come. Returns the taps."""
        earlier = [len(table.taps) for table in tables]
        await together(table.play_deal() for table in tables)
        await self.rest()
        return [tap for table, count in zip(tables, earlier, strict=True) for tap in table.taps[count:]]

    async def restart_at_the_defaults(self, **settings):
        """Tables are quicker to set up with the budgets lifted."""
        await self.rest()
        await self.bot.terminate()
        self.host.settings = {name: value for name, value in self.host.settings.items() if name not in LIFTED}
        self.host.sandbox.limits = Limits()
        self.bot = await self.host.start(fresh=True, **settings)

    async def rest(self):
        """Waits for the last redraws."""
        while True:
            before = self._calls_made()
            await asyncio.sleep(0.2)
            if self._calls_made() == before:
                return

    def _calls_made(self):
        return sum(n for (method, _), n in self.host.sandbox.counts.items() if method != "getUpdates")


@contextlib.asynccontextmanager
async def open_rig(postgres, report, settings=LIFTED, patience=60, **sandbox_options):
    """On leaving, the report gets whatever was lost, doubled or logged as an error."""
    # Not in a thread: rigs may open together, and Alembic cannot run twice at once in one process.
    async with open_host(postgres.create_database(), settings, **sandbox_options) as host:
        rig = Rig(host, await host.start(fresh=True, PORT=0), Crowd(host.sandbox, patience=patience))
        yield rig
        await rig.bot.terminate()
        report.faults += [*await check_moves(host, rig.crowd), *check_conduct(host)]


async def load_solver(rig):
    """Until it is compiled, strong computers play as normal ones, so tables play on until one searches."""
    playing = rig.crowd.keep_playing(
        1, lambda: False, thinking(0.3), lambda _: 1, target=1001, options=(NO_CLOCK, "Strong")
    )
    async with asyncio.timeout(180), meanwhile([playing]):
        while await rig.bot.metric("debertz_search_seconds_count") < 5:  # noqa: ASYNC110
            await asyncio.sleep(0.5)
    await rig.rest()


@dataclass
class Meter:
    """Adds up CPU time and taps over several rounds."""

    read: object
    seconds: float = 0
    taps: int = 0

    @contextlib.contextmanager
    def running(self):
        before = self.read()
        yield
        self.seconds += self.read() - before

    @property
    def milliseconds(self):
        return 1000 * self.seconds / self.taps


@contextlib.asynccontextmanager
async def counting_statements(postgres):
    """Yields a table, filled on leaving from the server's own log: database, first word, count."""
    log, counts = postgres.cluster.data_dir / "postgres.log", defaultdict(Counter)
    await _configure(postgres, log_line_prefix="<%d>", log_statement="all")
    start = log.stat().st_size
    yield counts
    for database, word in _STATEMENT.findall(log.read_bytes()[start:].decode(errors="replace")):
        counts[database][word.upper()] += 1
    await _configure(postgres, log_statement="none")


async def _configure(postgres, **settings):
    connection = await asyncpg.connect(postgres.cluster.url())
    for name, value in settings.items():
        await connection.execute(f"ALTER SYSTEM SET {name} = '{value}'")
    await connection.execute("SELECT pg_reload_conf()")
    await connection.close()
    await asyncio.sleep(0.2)


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def seconds_to_answer(tap):
    return (tap.answer.time - tap.time).total_seconds() if tap.answer else float("inf")


@dataclass
class Report:
    """Prints as it goes. A fault or a missed target fails the run."""

    faults: list = field(default_factory=list)
    missed: list = field(default_factory=list)

    def __post_init__(self):
        machine = f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}"
        print(
            f"{machine}, load {os.getloadavg()[0]:.1f} at the start. Postgres with fsync on; loopback HTTP."
        )

    def method(self, text):
        print("\n" + " ".join(text.split()), flush=True)

    def figure(self, name, value):
        print(f"  {name:<52}{value}", flush=True)

    def ratio(self, name, ours, base, unit, most):
        verdict = "met" if ours <= most * base else "MISSED"
        if verdict == "MISSED":
            self.missed.append(name)
        self.figure(name, f"{ours:.1f} / {base:.1f} {unit} = {ours / base:.2f} (at most {most}: {verdict})")

    def finish(self):
        print("", *self.faults[:20], f"{len(self.faults)} faults." if self.faults else "No faults.", sep="\n")
        for name in self.missed:
            print(f"Missed: {name}")
        sys.exit(bool(self.faults or self.missed))
