"""Shares one embedded server among the bot, its other copies and commands such as `backup`."""

import threading
from types import TracebackType
from typing import Self

import structlog

from bot.errors import SetupError
from bot.storage.embedded import locks
from bot.storage.embedded.cluster import Cluster

_WATCH_SECONDS = 0.5
_RETRY_SECONDS = 10

log = structlog.get_logger(__name__)


class Lease:
    """Keeps the server running while held. The first holder starts it, and the last to leave stops it."""

    def __init__(self, cluster: Cluster) -> None:
        self.cluster = cluster
        self._control_lock = cluster.data_dir / "control.lock"
        self._users_lock = cluster.data_dir / "users.lock"
        self._leaving = threading.Event()
        self._watcher = threading.Thread(target=self._watch, name="postgres watcher", daemon=True)

    def __enter__(self) -> Self:
        with locks.holding(self._control_lock):
            self.cluster.start()
            self._share = locks.acquire(self._users_lock, shared=True)
        self._watcher.start()
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, at: TracebackType | None
    ) -> None:
        self._leaving.set()
        self._watcher.join()
        with locks.holding(self._control_lock):
            locks.release(self._share)
            if not locks.is_held(self._users_lock, even_shared=True):
                self.cluster.stop()

    def _watch(self) -> None:
        while not self._leaving.wait(_WATCH_SECONDS):
            try:
                # Data that has vanished must not be replaced with an empty database behind the bot's back.
                if not self.cluster.is_running() and self.cluster.exists():
                    log.warning("the embedded Postgres has stopped; starting it again")
                    with locks.holding(self._control_lock):
                        self.cluster.start()
            except (SetupError, OSError) as error:
                log.error("the embedded Postgres did not come back", reason=str(error))
                self._leaving.wait(_RETRY_SECONDS)
