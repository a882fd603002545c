"""What every command would do at its start, done once in the parent that `Host.launch` forks."""

import gc
import importlib

from tests.support import caches

_MODULES = ("bot.app", "bot.cli", "bot.cli.serving", "alembic.command")


def _preload() -> None:
    gc.disable()
    for name in _MODULES:
        importlib.import_module(name)
    caches.install()

    from bot.screens.words import words_in
    from bot.views.people import LANGUAGES

    for language in LANGUAGES:
        words_in(language)
    # A collection in a child would otherwise copy every page that it shares with this parent.
    gc.freeze()
    gc.enable()


_preload()
