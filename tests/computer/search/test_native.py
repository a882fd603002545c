import os
import shutil
import subprocess
import sys
from pathlib import Path

import bot
from bot.computer import Level, choose
from bot.computer.levels import prepare
from tests.computer.positions import HANDS, mover_view, written_deal

SEARCH = """
from bot.computer import Level, choose
from bot.computer.levels import prepare
from bot.computer.search import outcomes, sampler
from tests.computer.positions import HANDS, mover_view, written_deal
prepare()
print(choose(mover_view(written_deal(HANDS, "0 pass,1 trump H")), Level.STRONG, seed=5))
print(sum(len(f.stats.cache_misses) for f in (outcomes.solved, outcomes.played_out, sampler.sample)))
"""
# The smallest compiled function, since compiling them all again would take most of a minute.
CONVERT = """
from bot.computer.search.bitboard import to_board
print(to_board(1, 0), len(to_board.stats.cache_hits))
"""


def start(code, folder, **env):
    return subprocess.check_output(
        [sys.executable, "-B", "-c", code], cwd=folder, env=os.environ | env, text=True
    )


def test_a_second_start_compiles_nothing_and_makes_the_same_move():
    prepare()
    move = choose(mover_view(written_deal(HANDS, "0 pass,1 trump H")), Level.STRONG, seed=5)
    assert start(SEARCH, Path(bot.__file__).parent.parent) == f"{move}\n0\n"


def copy_of_the_search(tmp_path):
    install = tmp_path / "install"
    for package in ("rules", "views", "computer"):
        source = Path(bot.__file__).parent / package
        shutil.copytree(source, install / "bot" / package, ignore=shutil.ignore_patterns("__pycache__"))
    (install / "bot" / "__init__.py").touch()
    return install


def test_nothing_is_written_into_the_install_and_a_cache_is_optional(tmp_path):
    install, blocked = copy_of_the_search(tmp_path), tmp_path / "a file"
    blocked.touch()
    before = set(install.rglob("*"))
    caches = (tmp_path / "cache", tmp_path / "cache", blocked)
    hits = [start(CONVERT, install, NUMBA_CACHE_DIR=str(cache)) for cache in caches]
    assert hits == [f"{1 << 24} 0\n", f"{1 << 24} 1\n", f"{1 << 24} 0\n"]
    assert set(install.rglob("*")) == before


def test_a_change_of_the_rules_is_compiled_afresh(tmp_path):
    install, cache = copy_of_the_search(tmp_path), str(tmp_path / "cache")
    hits = [start(CONVERT, install, NUMBA_CACHE_DIR=cache) for _ in range(2)]
    runs = install / "bot" / "rules" / "runs.py"
    runs.write_text(runs.read_text("utf-8").replace("BELLA_POINTS = 20", "BELLA_POINTS = 40"), "utf-8")
    hits.append(start(CONVERT, install, NUMBA_CACHE_DIR=cache))
    assert [printed.split()[1] for printed in hits] == ["0", "1", "0"]
