"""The `debertz` command as real processes, beside a sandbox on the real clock."""

import asyncio
import contextlib
import itertools
import json
import multiprocessing
import os
import re
import signal
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import aiohttp
import asyncpg
import psutil

from bot.config import SETTING_NAMES
from bot.sandbox import Limits, Sandbox
from bot.storage.embedded import Cluster
from bot.telegram.budget import USUAL_CALLS

READY = "The bot is running"
_START_SECONDS = 120


def budgets_times(factor):
    """The settings that go with `Limits().scaled(factor)`."""
    calls = USUAL_CALLS * factor
    return {"DEBERTZ_GROUP_CALLS_PER_MINUTE": calls, "DEBERTZ_PRIVATE_CALLS_PER_MINUTE": calls}


LIFTED = budgets_times(50_000) | {"DEBERTZ_PAUSE_SECONDS": 0}
"""No budget is ever felt, and there are no pauses."""


class Process:
    def __init__(self, pid, poll, outputs):
        self._poll, (self._stdout, self._stderr) = poll, outputs
        self._process = None
        with contextlib.suppress(psutil.NoSuchProcess):
            self._process = psutil.Process(pid)

    @property
    def exit_code(self):
        return self._poll()

    @property
    def stdout(self):
        return self._stdout.read_text()

    @property
    def stderr(self):
        return self._stderr.read_text()

    @property
    def log(self):
        """The entries so far. A line that is not JSON counts as an error."""
        return [_entry(line) for line in self.stderr.split("\n")[:-1]]

    @property
    def port(self):
        return next(entry["port"] for entry in self.log if entry["event"] == READY)

    async def ready(self):
        await eventually(lambda: READY in self.stderr or self.exit_code is not None, _START_SECONDS)
        assert self.exit_code is None, f"it ended with {self.exit_code}: {self.stderr}"
        return self

    async def ended(self, within=_START_SECONDS):
        """Returns the exit code."""
        await eventually(lambda: self.exit_code is not None, within)
        return self.exit_code

    def signal(self, number):
        if self._process and self.exit_code is None:
            with contextlib.suppress(psutil.NoSuchProcess):
                self._process.send_signal(number)

    async def kill(self):
        self.signal(signal.SIGKILL)
        await self.ended()

    async def terminate(self, within=10):
        self.signal(signal.SIGTERM)
        return await self.ended(within)

    async def metric(self, name):
        """The sum over its labels. The process needs a PORT."""
        async with aiohttp.request("GET", f"http://127.0.0.1:{self.port}/metrics") as response:
            return sum(map(float, re.findall(rf"^{name}(?:{{.*}})? (\S+)$", await response.text(), re.M)))

    def cpu_seconds(self):
        return family_cpu_seconds(self._process)

    def megabytes(self):
        """Resident memory, with that of its children."""
        return sum(member.memory_info().rss for member in _family(self._process)) / 2**20


class Host:
    """Starts commands with one token and database. Without a database, they use the embedded one."""

    def __init__(self, sandbox, folder, database_url, settings):
        self.sandbox, self.folder, self.database_url = sandbox, folder, database_url
        self.data_dir = folder / "data"
        self.settings = {
            "BOT_TOKEN": sandbox.token,
            "TELEGRAM_API_URL": sandbox.url,
            "DATABASE_URL": database_url,
            "DEBERTZ_DATA_DIR": self.data_dir,
            "HOST": "127.0.0.1",
            **settings,
        }
        self.processes = []
        self._numbers = itertools.count()

    async def start(self, *, fresh=False, **settings):
        """`debertz run`, once it serves."""
        return await (await self.launch("run", fresh=fresh, **settings)).ready()

    async def command(self, *arguments, **settings):
        process = await self.launch(*arguments, **settings)
        assert await process.ended() == 0, process.stderr
        return process

    async def launch(self, *arguments, fresh=False, module="bot", **settings):
        """Importing aiogram takes seconds, so unless `fresh` this forks a parent that has done the imports.

        A setting of None is left unset.
        """
        number = next(self._numbers)
        outputs = [self.folder / f"{number}.{name}" for name in ("out", "log")]
        for path in outputs:
            path.touch()
        environment = {name: value for name, value in os.environ.items() if name not in SETTING_NAMES}
        environment |= {name: str(v) for name, v in (self.settings | settings).items() if v is not None}
        job = (list(map(str, arguments)), environment, self.folder, outputs)
        process = await asyncio.to_thread(lambda: _execute(module, *job) if fresh else _fork(*job))
        self.processes.append(process)
        return process

    async def sql(self, statement, *parameters):
        connection = await asyncpg.connect(self.database_url)
        try:
            return await connection.fetch(statement, *parameters)
        finally:
            await connection.close()

    def errors(self):
        entries = (entry for process in self.processes for entry in process.log)
        return [entry for entry in entries if entry["level"] in ("error", "critical")]

    async def close(self):
        for process in self.processes:
            try:
                await process.terminate()
            except TimeoutError:
                await process.kill()
        if self.data_dir.exists():  # A killed bot leaves its embedded server running.
            await asyncio.to_thread(Cluster(self.data_dir).stop)


@contextlib.asynccontextmanager
async def open_host(database_url, settings=LIFTED, limits=None, **sandbox_options):
    # The folder is also the working one, so that a developer's .env is out of reach.
    with tempfile.TemporaryDirectory(prefix="debertz-host-") as folder:
        async with Sandbox(limits=limits or Limits.off(), **sandbox_options) as sandbox:
            host = Host(sandbox, Path(folder), database_url, settings)
            try:
                yield host
            finally:
                await host.close()


def webhook_settings():
    port = free_port()
    return {"WEBHOOK_URL": f"http://127.0.0.1:{port}/hook", "WEBHOOK_SECRET": "hook-secret", "PORT": port}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


async def eventually(condition, within=60):
    """The condition's first true value."""
    async with asyncio.timeout(within):
        while True:
            if value := condition():
                return value
            await asyncio.sleep(0.02)


def family_cpu_seconds(process):
    """User and system time of a process and its descendants, the ended ones too."""
    total = 0
    for member in _family(process):
        with contextlib.suppress(psutil.NoSuchProcess):
            total += sum(member.cpu_times()[:4])
    return total


def _family(process):
    return [process, *process.children(recursive=True)]


def _entry(line):
    try:
        return json.loads(line)
    except ValueError:
        return {"level": "error", "event": line}


def _execute(module, arguments, environment, folder, outputs):
    environment = environment | {"PYTHONPATH": str(Path(__file__).parents[2])}
    with outputs[0].open("ab") as stdout, outputs[1].open("ab") as stderr:
        command = [sys.executable, "-m", module, *arguments]
        child = subprocess.Popen(command, env=environment, cwd=folder, stdout=stdout, stderr=stderr)
    return Process(child.pid, child.poll, outputs)


def _fork(arguments, environment, folder, outputs):
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["tests.support.preload", "bot.app", "bot.cli", __name__])
    child = context.Process(target=_run_forked, args=(arguments, environment, folder, outputs))
    child.start()
    return Process(child.pid, lambda: child.exitcode, outputs)


def _run_forked(arguments, environment, folder, outputs):
    from bot.cli import main

    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    for descriptor, path in enumerate(outputs, 1):
        os.dup2(os.open(path, os.O_WRONLY | os.O_APPEND), descriptor)
    sys.argv = ["debertz", *arguments]
    main()
