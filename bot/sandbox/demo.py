"""The sandbox as the demo runs it: four people, one group and a browser chat."""

import errno
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from aiohttp import web

from bot.sandbox.limits import Limits
from bot.sandbox.page.cast import Cast
from bot.sandbox.page.guard import install_guard
from bot.sandbox.page.routes import ChatPage
from bot.sandbox.sandbox import Sandbox

_IDS_PER_SECOND = 20
_ID_RANGE = 2_000_000_000
_CAST = web.AppKey("cast", Cast)


class PortUnavailable(Exception):
    """The message says what to do."""


def cast_of(sandbox: Sandbox) -> Cast:
    """The people and the group of a sandbox that `serve_demo` has made."""
    return sandbox.app[_CAST]


@asynccontextmanager
async def serve_demo(token: str, port: int = 0, limits: Limits | None = None) -> AsyncIterator[Sandbox]:
    """Serve the Bot API and the chat page, both at the sandbox's `url`. Port 0 takes any free port."""
    if not 0 <= port <= 65535:
        raise PortUnavailable(f"There is no port {port}. Choose one from 1024 to 65535 with --port.")
    # The bot's database remembers earlier runs, so ids follow the clock to stay ahead of theirs.
    first_id = int(time.time() * _IDS_PER_SECOND) % _ID_RANGE + 1
    sandbox = Sandbox(token, limits=limits, port=port, log_calls=False, first_id=first_id)
    install_guard(sandbox.app)
    sandbox.app[_CAST] = Cast(sandbox)
    ChatPage(sandbox, cast_of(sandbox)).install()
    async with AsyncExitStack() as stack:
        try:
            await stack.enter_async_context(sandbox)
        except OSError as error:
            state = "is already in use" if error.errno == errno.EADDRINUSE else "cannot be opened"
            raise PortUnavailable(f"Port {port} {state}. Choose another with --port.") from error
        yield sandbox
