"""`released_names.txt` has a line for each released module: its path, and the public names it defined."""

from functools import reduce
from importlib import import_module
from pathlib import Path

from bot.match import schedule


def test_every_released_name_is_still_at_its_old_path():
    missing = []
    for line in Path(__file__).with_name("released_names.txt").read_text().splitlines():
        path, *names = line.split()
        module = import_module(path)
        for name in names:
            try:
                reduce(getattr, name.split("."), module)
            except AttributeError:
                missing.append(f"{path}.{name}")

    assert missing == []


def test_an_old_path_gives_the_moved_module_itself():
    from bot.services import schedule as released

    assert released is schedule
