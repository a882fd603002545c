"""Running the bot, alone or in the demo, until a signal asks it to stop."""

import asyncio
import contextlib
import gc
import signal
import socket
import sys
from collections.abc import Callable, Coroutine, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import SecretStr

from bot.cli.interruption import stopping_signals
from bot.config import Settings, load_settings
from bot.errors import SetupError
from bot.logs import configure_logging

if TYPE_CHECKING:
    from bot.services.work import Workshop

_ALLOCATIONS_BETWEEN_COLLECTIONS = 10_000
_DEMO_TOKEN = "1000:demo"
_NO_DEMO_ON_WINDOWS = (
    "The demo needs the embedded Postgres, and so Linux, macOS or WSL. "
    "With BOT_TOKEN and DATABASE_URL, `debertz run` works here."
)
_LOOPBACK = "127.0.0.1"
_APP_PORTS_TO_TRY = 10
_TELEGRAM_SLEEPS_UP_TO = 8
_DEMO_BUDGETS = {
    "group_calls_per_minute": 6000,
    "private_calls_per_minute": 6000,
    "ephemeral_budget": "shared",
}
"""One person who plays four seats should not wait for a group's budget. Nor is there a limit to learn."""


def until_signalled(main: Callable[[asyncio.Event], Coroutine[Any, Any, None]]) -> None:
    async def with_signals() -> None:
        stop = asyncio.Event()
        for number in stopping_signals():
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
        await main(stop)

    with asyncio.Runner(loop_factory=_new_loop) as runner:
        loop = runner.get_loop()
        runner.run(with_signals())


def _new_loop() -> asyncio.AbstractEventLoop:
    """The standard loop would be a seventh of a move's CPU."""
    try:
        import uvloop
    except ImportError:  # There is none for Windows.
        return asyncio.new_event_loop()
    return uvloop.new_event_loop()


async def serve(
    settings: Settings,
    stop: asyncio.Event,
    on_ready: Callable[[], None] | None = None,
    around: Callable[["Workshop"], contextlib.AbstractAsyncContextManager[object]] = contextlib.nullcontext,
) -> None:
    from bot.app import open_app

    async with open_app(settings) as app, around(app.workshop):
        # aiogram's models are hundreds of thousands of objects that a full collection would walk each time.
        gc.freeze()
        gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
        await app.serve(stop, on_ready)


async def serve_demo(port: int, stop: asyncio.Event, *, real_limits: bool = False) -> None:
    if sys.platform == "win32":
        raise SetupError(_NO_DEMO_ON_WINDOWS)
    from bot.cli.demo_resume import resuming
    from bot.sandbox import Limits, demo

    # Nothing else is read, so that a real bot's token and database are out of the demo's reach.
    own = load_settings(only=("DEBERTZ_DATA_DIR", "DEBERTZ_PAUSE_SECONDS"))
    limits = Limits(sleeps_up_to=_TELEGRAM_SLEEPS_UP_TO) if real_limits else Limits.off()
    budgets: dict[str, Any] = {} if real_limits else _DEMO_BUDGETS
    try:
        async with demo.serve_demo(_DEMO_TOKEN, port, limits=limits) as sandbox:
            cast, app_port = demo.cast_of(sandbox), _port_for_app(port)
            cast.awaits_bot, cast.app_url = True, f"http://{_LOOPBACK}:{app_port}/app"
            settings = Settings(
                bot_token=SecretStr(_DEMO_TOKEN),
                telegram_api_url=sandbox.url,
                app_url=cast.app_url,
                host=_LOOPBACK,
                port=app_port,
                data_dir=own.data_dir / "demo",
                pause_seconds=own.pause_seconds,
                log_level="warning",
                **budgets,
            )
            configure_logging(settings)
            invitation = f"Open {sandbox.url} to play. Ctrl-C stops it."
            with _only_demo_in(settings.data_dir.expanduser()):
                await serve(settings, stop, lambda: print(invitation, flush=True), partial(resuming, sandbox))
    except demo.PortUnavailable as error:
        raise SetupError(str(error)) from None


def _port_for_app(chat_port: int) -> int:
    """The first free one after the chat's, so that an open app finds the bot again after a restart."""
    following = range(chat_port + 1, chat_port + 1 + _APP_PORTS_TO_TRY) if chat_port else ()
    for port in (*following, 0):
        with contextlib.suppress(OSError, OverflowError), socket.create_server((_LOOPBACK, port)) as free:
            return int(free.getsockname()[1])
    raise SetupError(f"No port is free for the Mini App on {_LOOPBACK}. Close some programs.")


@contextlib.contextmanager
def _only_demo_in(folder: Path) -> Iterator[None]:
    """Two demos on one database would each answer into the other's chats."""
    import fcntl  # Windows has none.

    with contextlib.ExitStack() as held:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            lock = held.enter_context((folder / "demo.lock").open("w"))
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise SetupError(
                "The demo is already running. Stop it, or set another DEBERTZ_DATA_DIR."
            ) from None
        except OSError as error:
            raise SetupError(
                f"Cannot write to {folder} ({error.strerror}). Set another DEBERTZ_DATA_DIR."
            ) from None
        yield
