"""Lets a signal end a command as Ctrl-C would, so that it removes its drafts and stops its Postgres."""

import asyncio
import contextlib
import os
import signal
import sys
import threading
import time
from collections.abc import Coroutine
from types import FrameType
from typing import Any, TypeVar

import typer

Result = TypeVar("Result")

_TIDYING_SECONDS = 5
"""Signals often come in pairs, and the second must not cut the tidying short unless that is stuck."""


def stopping_signals() -> list[signal.Signals]:
    """A closed terminal stops a command too, unless `nohup` has asked for that to be ignored."""
    others = (getattr(signal, name) for name in ("SIGHUP", "SIGBREAK") if hasattr(signal, name))
    return [
        signal.SIGINT,
        signal.SIGTERM,
        *(one for one in others if signal.getsignal(one) != signal.SIG_IGN),
    ]


def run_interruptibly(work: Coroutine[Any, Any, Result]) -> Result:
    """Like `asyncio.run`. After a signal it exits with the shell's code for that signal."""
    if threading.current_thread() is not threading.main_thread():
        return asyncio.run(work)
    received, tidying_until = 0, 0.0

    def interrupt(number: int, _frame: FrameType | None) -> None:
        nonlocal received, tidying_until
        if not task.done() and time.monotonic() >= tidying_until:
            received, tidying_until = number, time.monotonic() + _TIDYING_SECONDS
            _discard_output()
            task.get_loop().call_soon_threadsafe(task.cancel)

    with contextlib.ExitStack() as handlers, asyncio.Runner() as runner:
        task = runner.get_loop().create_task(work)
        for number in stopping_signals():
            handlers.callback(signal.signal, number, signal.signal(number, interrupt))
        try:
            result = runner.get_loop().run_until_complete(task)
        except asyncio.CancelledError:
            if not received:
                raise
    if received:
        with contextlib.suppress(OSError):  # After SIGHUP there is no terminal.
            print(f"debertz: interrupted by {signal.Signals(received).name}.", file=sys.stderr)
        raise typer.Exit(128 + received)
    return result


def _discard_output() -> None:
    """Frees a `print` that waits for a pipe which nobody reads."""
    with contextlib.suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), sys.stdout.fileno())
