"""A child process that searches, and the handle by which the bot talks to it.

Compiling and the Python around a search hold the GIL, so a thread would slow every tap. A process at low
priority does not, keeps Numba out of the bot's memory, and can be stopped in the middle of anything.
"""

import asyncio
import contextlib
import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from typing import Any, BinaryIO, NoReturn, TypeVar

Result = TypeVar("Result")
_HEADER = 4  # bytes that give a message's length
_LOW_PRIORITY_ON_WINDOWS: int = getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0)


class WorkerLost(Exception):
    """The process could not start, or ended before it answered."""


class Worker:
    """Runs one call at a time."""

    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self._process = process

    @staticmethod
    async def start(niceness: int) -> "Worker":
        # The child imports what we would, wherever it is started from.
        env = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"}
        command = (sys.executable, "-P", "-m", __name__, str(niceness))
        pipe = asyncio.subprocess.PIPE
        try:
            process = await asyncio.create_subprocess_exec(
                *command, stdin=pipe, stdout=pipe, env=env, creationflags=_LOW_PRIORITY_ON_WINDOWS
            )
        except OSError as error:
            raise WorkerLost(f"the search process did not start: {error}") from error
        return Worker(process)

    async def call(self, function: Callable[..., Result], /, *args: object, **kwargs: object) -> Result:
        """Returns or raises as the function does. A cancelled call leaves the worker fit only to stop."""
        requests, answers = self._process.stdin, self._process.stdout
        assert requests is not None and answers is not None
        try:
            requests.write(_framed((function, args, kwargs)))
            await requests.drain()
            size = int.from_bytes(await answers.readexactly(_HEADER))
            result: Result
            result, error = pickle.loads(await answers.readexactly(size))
        except (OSError, EOFError) as lost:
            raise WorkerLost("the search process ended") from lost
        if error is not None:
            raise error
        return result

    async def stop(self) -> None:
        with contextlib.suppress(ProcessLookupError):
            self._process.kill()
        await self._process.wait()


def _framed(message: object) -> bytes:
    body = pickle.dumps(message)
    return len(body).to_bytes(_HEADER) + body


def _listen(pipe: BinaryIO, requests: "queue.SimpleQueue[bytes]") -> NoReturn:
    """The pipe closes however the bot ends, `kill -9` included, and takes this process with it."""
    while header := pipe.read(_HEADER):
        requests.put(pipe.read(int.from_bytes(header)))
    os._exit(0)


def _take_stdin() -> BinaryIO:
    """On Windows, loading NumPy can hang for as long as another thread waits on standard input."""
    pipe = os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    return pipe


def _serve(niceness: int) -> NoReturn:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the bot, which then stops us
    if hasattr(os, "nice"):
        os.nice(niceness)
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(_take_stdin(), requests), daemon=True).start()
    while True:
        answer: tuple[Any, Exception | None]
        try:
            function, args, kwargs = pickle.loads(requests.get())
            answer = function(*args, **kwargs), None
        except Exception as error:
            answer = None, error
        try:
            answers.write(_framed(answer))
            answers.flush()
        except BrokenPipeError:
            os._exit(0)


if __name__ == "__main__":
    _serve(int(sys.argv[1]))
