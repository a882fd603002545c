"""What the manual promises on Windows, with the Unix-only parts of the standard library taken away."""

import json
from pathlib import Path

import pytest

from bot.computer import Level, choose
from bot.computer.worker import Worker
from bot.rules import Record, replay, seat_view
from tests.support.processes import free_port

CASES = Path(__file__).parents[1] / "rules" / "cases" / "pairs.jsonl"
LIKE_WINDOWS = {"fresh": True, "module": "tests.support.like_windows"}


@pytest.fixture
def open_record():
    cases = map(json.loads, CASES.read_text().splitlines())
    records = [case["record"] for case in cases if len(case["expected"]["legal"]) > 1]
    return min(records, key=lambda record: sum(len(deal["moves"]) for deal in record["deals"]))


async def test_the_bot_plays_and_stops(host, crowd):
    port = free_port()
    app = {"PORT": port, "DEBERTZ_APP_URL": f"http://127.0.0.1:{port}/app"}
    bot = await (await host.launch("run", **LIKE_WINDOWS, **app)).ready()

    await (await crowd.table().open()).play_moves(3)

    assert "ok    Token" in (await host.command("doctor", **LIKE_WINDOWS, **app)).stdout
    assert await bot.terminate() == 0
    assert host.errors() == []
    await host.command("export", **LIKE_WINDOWS)


@pytest.mark.parametrize("command", [["replay"], ["advise", "--level", "strong"], ["review"]], ids=str)
async def test_records_are_read(host, compiled_search, open_record, command):
    (host.folder / "match.json").write_text(json.dumps(open_record))
    assert (await host.command(*command, "match.json", **LIKE_WINDOWS)).stdout


async def test_a_search_process_answers(compiled_search, open_record, monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[1] / "support" / "like_windows")
    deal = replay(Record.from_json(open_record)).deals[-1]
    view = seat_view(deal, deal.waiting[0])
    worker = await Worker.start(10)
    try:
        with pytest.raises(ModuleNotFoundError, match="Windows has no pwd"):
            await worker.call(exec, "import pwd", {"__package__": "bot"})
        assert await worker.call(choose, view, Level.STRONG, seed=1) in view.legal
    finally:
        await worker.stop()


@pytest.mark.parametrize("command", ["demo", "export"])
async def test_what_needs_the_embedded_postgres_says_so_in_one_line(host, command):
    process = await host.launch(command, **LIKE_WINDOWS, DATABASE_URL=None)

    assert await process.ended() == 1
    (line,) = process.stderr.splitlines()
    assert "WSL" in line
    assert "DATABASE_URL" in line
