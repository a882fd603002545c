"""Keeps a module that has moved importable at its released path."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

MOVED = {
    "bot.storage.table": ("bot.match.table",),
    "bot.services.timing": ("bot.match.timing",),
    "bot.services.history.judging": ("bot.match.verdict",),
    "bot.services.game": ("bot.match.game", "bot.services.telling"),
    "bot.services.schedule": ("bot.match.schedule", "bot.match.clocks"),
}
"""Each old path, with the modules that now hold its names."""


class MovedModules:
    """A finder and loader for `sys.meta_path`."""

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in MOVED else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        """The old path gives the first module itself, so that setting a name there takes effect."""
        home, *others = map(import_module, MOVED[module.__name__])
        for other in others:
            for name, value in vars(other).items():
                vars(home).setdefault(name, value)
        sys.modules[module.__name__] = home
