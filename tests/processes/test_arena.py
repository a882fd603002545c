import json
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def arena(folder, *arguments):
    command = [sys.executable, "-m", "tests.bench.arena", "normal", "random", "--deals", "4", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def test_a_log_is_reused_until_the_code_changes_and_a_missed_target_fails(tmp_path):
    for part in ("bot", "tests/bench"):
        shutil.copytree(ROOT / part, tmp_path / part)
    (tmp_path / "tests/__init__.py").touch()
    log = tmp_path / "arena.jsonl"
    honest = arena(tmp_path, "--log", log)
    assert honest.returncode == 0, honest.stderr
    entries = map(json.loads, log.read_text().splitlines())
    log.write_text("".join(json.dumps([title, n, 39, code]) + "\n" for title, n, _, code in entries))

    resumed = arena(tmp_path, "--log", log)
    assert ": 39.0 ± 0.0" in resumed.stdout
    assert (resumed.returncode, resumed.stderr) == (1, "The target of 40 points a deal is missed.\n")
    assert arena(tmp_path, "--log", log, "--target", "39").returncode == 0

    with (tmp_path / "bot/computer/normal.py").open("a") as source:
        source.write("CHANGED = True\n")
    assert arena(tmp_path, "--log", log).stdout.splitlines()[0] == honest.stdout.splitlines()[0]
