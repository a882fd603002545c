"""`debertz demo` as a newcomer runs it: a real process, its own Postgres, and a browser."""

import asyncio
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
from pathlib import Path

import aiohttp
import psutil
import pytest

from bot.config import SETTING_NAMES
from tests.browser.app_sheet import close_app, hand_in, open_app
from tests.browser.demo import Tab, address_of, cards_in, play_until
from tests.sandbox.browser import PHONE, chromium
from tests.support.processes import Process, eventually, open_host

CHECKOUT = Path(__file__).parents[2]


@pytest.fixture
async def host(empty_database_url):
    """It gives the demo a real bot's token, server and database, all of which it must ignore."""
    async with open_host(empty_database_url) as opened:
        yield opened
        assert opened.sandbox.calls == []
        assert await opened.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'") == []


def postgres_of(data_dir):
    (pid_file,) = (data_dir / "demo").rglob("postmaster.pid")
    return psutil.Process(int(pid_file.read_text().split()[0]))


async def check_all_stops(demo, data_dir, address, stop):
    family = [postgres_of(data_dir), *demo._process.children(recursive=True)]
    stop()
    assert await demo.ended(30) == 0
    await eventually(lambda: not any(map(is_alive, family)), 10)
    assert demo.stderr == ""
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", int(address.rpartition(":")[2])))


def is_alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


async def check_app_shows_the_hand(tab):
    """Before its first card is played. The draw may add to it meanwhile."""
    cards = tab.log.locator("button[value^='m:']")
    await cards.first.wait_for()
    in_chat = cards_in(" ".join(await cards.all_inner_texts()))
    app = await open_app(tab)
    assert len(in_chat) >= 6 and in_chat <= await hand_in(app)
    return app


async def test_two_people_click_through_a_match_unseen_by_each_other_and_find_it_in_the_history(host):
    async with chromium() as browser:
        demo = await host.launch("demo", "--port", 0)
        address = await address_of(demo)
        north, east = [await Tab.open(browser, address, person) for person in ("north", "east")]
        await north.press("Open a table")
        for label in ("Options", "101", "Done", "Join 🔵"):
            await north.press(label)
        await east.press("Join 🔶")
        await north.press("Start")
        await check_app_shows_the_hand(north)
        await close_app(north)
        checked = set()

        async def check_secrecy(tab, rows):
            """In the first deal, since the cards come round again in the next."""
            if tab is north and re.search(r"m:\d+:1:", str(rows)):
                held = cards_in(" ".join(button["text"] for row in rows for button in row))
                seen_by_east = "\n".join(east.received)
                shown_to_all = re.findall(r"Turned \S+|(?:Terz|Fifty) to \S+: North", seen_by_east)
                assert held <= cards_in("\n".join(north.received))
                assert held & cards_in(seen_by_east) <= cards_in(" ".join(shown_to_all))
                checked.update(held)

        sheet = north.message(re.compile(r"Deal 1: .*Written", re.S))
        await play_until([north, east], sheet, check_secrecy)
        assert len(checked) == 8
        await play_until([north, east], north.message("Won by"))
        score = re.findall(r"[^\n]+, [^\n]+: (\d+)", await north.message("Won by").inner_text())[-2:]

        await north.send("/history")
        listing = north.message(f"{score[0]}:{score[1]}")
        await listing.locator("button[value^='hm:']").click()
        await north.log.locator("button[value^='hd:']").first.click()
        await north.log.locator("button[value^='hm:']").wait_for()
        assert "hm:" not in "".join(east.received)
        assert await north.page.evaluate("scroller.scrollWidth") <= PHONE["width"]

        await east.page.click("[data-chat=private]")
        await east.send("/play")
        app = await check_app_shows_the_hand(east)
        await app.get_by_role("button", name="Menu").click()
        await east.page.click("#app-back")
        await close_app(east)
        assert north.problems == east.problems == []

        await check_all_stops(demo, host.data_dir, address, lambda: demo.signal(signal.SIGTERM))
    assert [path.name for path in host.data_dir.iterdir()] == ["demo"]


async def test_a_taken_port_gets_one_line_that_says_what_to_do(host):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        demo = await host.launch("demo", "--port", port)
        assert await demo.ended() == 1

    assert demo.stderr == f"debertz: Port {port} is already in use. Choose another with --port.\n"


@pytest.fixture
def installed_wheel(host):
    """The package alone, outside the checkout. Its dependencies are those of the tests."""
    uv = shutil.which("uv") or shutil.which("uv", path=CHECKOUT / ".tools" / "bin")
    if uv is None:
        pytest.skip("uv is not installed, so no wheel can be built")
    site = host.folder / "site packages"
    subprocess.run([uv, "build", "-q", "--wheel", "-o", host.folder], cwd=CHECKOUT, check=True)
    (wheel,) = host.folder.glob("*.whl")
    install = [uv, "pip", "install", "-q", "--no-deps", "--python", sys.executable, "--target", site, wheel]
    subprocess.run(install, cwd=host.folder, check=True)
    return site


def run_as_in_a_terminal(site, host, data_dir):
    """In a process group of its own, which is what Ctrl-C signals."""
    environment = {name: value for name, value in os.environ.items() if name not in SETTING_NAMES}
    environment |= {"PYTHONPATH": str(site), "DEBERTZ_DATA_DIR": str(data_dir)}
    (host.folder / ".env").write_text(f"DATABASE_URL={host.database_url}\nWEBHOOK_URL=not-even-valid\n")
    where = [sys.executable, "-c", "import bot; print(bot.__file__)"]
    assert subprocess.check_output(where, env=environment, cwd=host.folder, text=True).startswith(str(site))
    outputs = [host.folder / "out", host.folder / "log"]
    with outputs[0].open("w") as stdout, outputs[1].open("w") as stderr:
        command = [site / "bin" / "debertz", "demo", "--port", "0"]
        child = subprocess.Popen(
            command, env=environment, cwd=host.folder, stdout=stdout, stderr=stderr, process_group=0
        )
    host.processes.append(demo := Process(child.pid, child.poll, outputs))
    return demo, child.pid


async def test_the_demo_runs_from_the_wheel_with_a_space_in_its_data_path_until_ctrl_c(host, installed_wheel):
    data_dir = host.folder / "my data"
    demo, group = run_as_in_a_terminal(installed_wheel, host, data_dir)
    address = await address_of(demo)

    async with aiohttp.ClientSession(address, headers={"Origin": address}, raise_for_status=True) as session:
        for path in ("/", *(f"/static/{file.name}" for file in (CHECKOUT / "bot/sandbox/static").iterdir())):
            (await session.get(path)).release()
        async with (
            session.ws_connect("/demo/events?as=north&chat=group&lang=uk") as events,
            asyncio.timeout(30),
        ):
            while "Відкрити стіл" not in str(await events.receive_json()):
                pass

    second = await host.launch("demo", "--port", 0, DEBERTZ_DATA_DIR=data_dir)
    assert (await second.ended(), second.stderr.count("already running")) == (1, 1)

    await check_all_stops(demo, data_dir, address, lambda: os.killpg(group, signal.SIGINT))
