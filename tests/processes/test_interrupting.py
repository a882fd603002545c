"""Commands that a signal stops half-way, each on an embedded Postgres that it started itself."""

import asyncio
import os
import signal
import subprocess
import sys
from pathlib import Path

import asyncpg
import pytest

from bot.storage.embedded import Cluster
from tests.support.processes import eventually, open_host

RELEASED = Path(__file__).parents[1] / "storage" / "released" / "2c49e16.backup"
# A prepared transaction outlives its server's restart, and holds its lock all the while.
BLOCK = "BEGIN; LOCK matches; PREPARE TRANSACTION 'block'"
WAITERS = "SELECT count(*) FROM pg_locks WHERE NOT granted"


async def ask(cluster, statement):
    connection = await asyncpg.connect(cluster.url())
    try:
        return await (connection.fetchval if statement.startswith("SELECT") else connection.execute)(
            statement
        )
    finally:
        await connection.close()


@pytest.fixture
async def blocked():
    """A host with a backup in `saved`, whose commands all come to wait for the table of matches."""
    async with open_host(None) as host:
        await host.command("restore", RELEASED)
        await host.command("backup", "saved")
        with (host.data_dir / "postgres" / "postgresql.auto.conf").open("a") as settings:
            settings.write("max_prepared_transactions = 1\n")
        cluster = Cluster(host.data_dir)
        cluster.start()
        await ask(cluster, BLOCK)
        cluster.stop()
        yield host


async def until_waiting(host, count=1):
    cluster = Cluster(host.data_dir)
    async with asyncio.timeout(60):
        while True:
            try:
                if await ask(cluster, WAITERS) == count:
                    return
            except (OSError, asyncpg.CannotConnectNowError):
                pass
            await asyncio.sleep(0.05)


def hidden_files(host):
    return set(host.folder.glob(".*"))


async def test_a_signal_leaves_no_draft_no_server_and_the_earlier_backup(blocked):
    earlier = (blocked.folder / "saved").read_bytes()
    for command, number in [
        ("backup saved", signal.SIGTERM),
        ("backup saved", signal.SIGHUP),
        ("backup saved", signal.SIGINT),
        ("restore saved --overwrite", signal.SIGTERM),
        ("export", signal.SIGHUP),
        ("rebuild-ratings", signal.SIGTERM),
    ]:
        process = await blocked.launch(*command.split())
        await until_waiting(blocked)
        assert len(hidden_files(blocked)) == command.startswith("backup")
        process.signal(number)
        process.signal(number)
        assert await process.ended(10) == 128 + number
        assert process.stderr == f"debertz: interrupted by {number.name}.\n"
        assert not hidden_files(blocked)
        assert not Cluster(blocked.data_dir).is_running()
    assert (blocked.folder / "saved").read_bytes() == earlier


async def test_the_next_backup_clears_a_killed_ones_draft_and_spares_a_running_ones(blocked):
    running = await blocked.launch("backup", "first")
    spared = await eventually(lambda: hidden_files(blocked))
    killed = await blocked.launch("backup", "second")
    await until_waiting(blocked, 2)
    await killed.kill()
    (leftover,) = hidden_files(blocked) - spared

    following = await blocked.launch("backup", "second")
    await eventually(lambda: not leftover.exists())
    assert spared <= hidden_files(blocked)
    await ask(Cluster(blocked.data_dir), "ROLLBACK PREPARED 'block'")
    assert [await running.ended(), await following.ended()] == [0, 0]
    assert not hidden_files(blocked)


def test_a_signal_ends_a_command_whose_output_nobody_reads():
    program = """
import asyncio, sys
from bot.cli.interruption import run_interruptibly
async def export():
    try:
        while True:
            print("x" * 2**20)
            await asyncio.sleep(0)
    finally:
        print("tidied", file=sys.stderr)
run_interruptibly(export())"""
    pipe = subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", program], stdout=pipe, stderr=pipe) as process:
        try:
            process.stdout.read(1)
            process.terminate()
            process.wait(10)
        finally:
            process.kill()
        assert process.stderr.readline() == b"tidied\n"


def test_backup_and_restore_need_no_unix_modules(database_url, tmp_path):
    program = """
import asyncio, signal, subprocess, sys
sys.modules.update(dict.fromkeys(["fcntl", "pwd", "grp", "termios", "resource"]))
del signal.SIGHUP
from bot.cli import main
main()"""
    environment = os.environ | {"DATABASE_URL": database_url, "PYTHONPATH": str(Path(__file__).parents[2])}
    for command, report in [("backup", "Saved"), ("restore", "Restored")]:
        arguments = [sys.executable, "-c", program, command, "saved"]
        assert report in subprocess.check_output(arguments, env=environment, cwd=tmp_path, text=True)
