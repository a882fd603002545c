"""Creates, starts and stops the Postgres server of one data folder."""

import contextlib
import hashlib
import os
import re
import shutil
import signal
import subprocess
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import psutil

from bot.errors import SetupError
from bot.storage.embedded import belongings, locks
from bot.storage.embedded.account import Account
from bot.storage.embedded.binaries import find_binaries

_USER = "debertz"
_START_SECONDS = 120
_STOP_SECONDS = 3
_SETTINGS = {
    "listen_addresses": "",
    "port": "5432",
    "unix_socket_permissions": "0700",
    "fsync": "on",
    "timezone": "UTC",
    # Compiling a query takes longer than any of the bot's queries run.
    "jit": "off",
    "log_checkpoints": "off",
    # Failed statements and their details hold cards and names.
    "log_error_verbosity": "terse",
    "log_min_error_statement": "panic",
}


class Cluster:
    """Every method blocks. Callers in several processes take turns through `Lease`."""

    def __init__(self, data_dir: Path, settings: Mapping[str, str] | None = None) -> None:
        self.data_dir = data_dir.expanduser().resolve()
        self.data_dir.mkdir(parents=True, exist_ok=True)
        self._folder = self.data_dir / "postgres"
        self._log = self.data_dir / "postgres.log"
        self._pid_file = self._folder / "postmaster.pid"
        # Every process of the server inherits this lock, so it tells the truth where a process id may not.
        self._server_lock = self.data_dir / "server.lock"
        self._account = Account.for_cluster(self._folder)
        self.socket_dir = self._choose_socket_dir()
        self._settings = {**_SETTINGS, "unix_socket_directories": str(self.socket_dir), **(settings or {})}

    def url(self, database: str = "postgres") -> str:
        return f"postgresql://{_USER}@/{database}?host={self.socket_dir}&port=5432&sslmode=disable"

    def exists(self) -> bool:
        return (self._folder / "PG_VERSION").exists()

    def is_running(self) -> bool:
        return locks.is_held(self._server_lock)

    def start(self) -> None:
        """Returns once the server takes connections. One that is already running is adopted."""
        self._wait_until_ready_or_gone()
        if self.is_running():
            return
        belongings.refuse_foreign_socket_folder(self.socket_dir)
        if not self.exists():
            self._create()
        if self.postmaster():
            raise SetupError(f"A Postgres that the bot did not start is using {self._folder}. Stop it first.")
        binaries = find_binaries(self._account, self._major())
        belongings.refuse_foreign_cluster(self._folder)
        self._account.adopt(self._folder)
        self._account.make_private_folder(self.socket_dir)
        # After a crash these name a process id that may be somebody else's by now, and Postgres would balk.
        for stale in (self._pid_file, self.socket_dir / belongings.SOCKET_LOCK):
            stale.unlink(missing_ok=True)
        options = [f"--{name}={value}" for name, value in self._settings.items()]
        server = self._spawn([binaries / "postgres", *options], self._folder)
        threading.Thread(target=server.wait, name="postgres reaper", daemon=True).start()
        self._wait_until_ready_or_gone()
        if not self.is_running():
            raise self._failure("did not start")

    def stop(self) -> None:
        """Asks for a fast shutdown, then an immediate one. Neither loses a commit."""
        for request in (signal.SIGINT, signal.SIGQUIT):
            if postmaster := self.postmaster():
                with contextlib.suppress(psutil.NoSuchProcess):
                    postmaster.send_signal(request)
            if _wait_for(lambda: not self.is_running(), _STOP_SECONDS):
                belongings.remove_socket_folder(self.socket_dir)
                return

    def postmaster(self) -> psutil.Process | None:
        """The server's main process, if the id on file still belongs to it."""
        try:
            process = psutil.Process(int(self._pid_lines()[0]))
            if process.name() not in ("postgres", "postmaster") or process.status() == psutil.STATUS_ZOMBIE:
                return None
            # A container's root may not look into another account's process.
            with contextlib.suppress(psutil.AccessDenied):
                return process if Path(process.cwd()) == self._folder.resolve() else None
            return process if process.uids().real == self._account.uid else None
        except (IndexError, ValueError, psutil.Error):
            return None

    def _choose_socket_dir(self) -> Path:
        """Beside the data where possible, since a service may have a /tmp of its own."""
        beside = self.data_dir / "socket"
        # A socket's whole path must fit in about 100 bytes.
        if re.fullmatch(r"[A-Za-z0-9_./-]{1,85}", str(beside)) and self._account.can_reach(self.data_dir):
            return beside
        digest = hashlib.sha256(os.fsencode(self.data_dir)).hexdigest()[:16]
        return Path(f"/tmp/debertz-{self._account.uid}-{digest}")

    def _major(self) -> int:
        version = (self._folder / "PG_VERSION").read_bytes().strip()
        if not version.isdigit():
            raise SetupError(f"{self._folder} is damaged. Move it away, then run `debertz restore`.")
        return int(version)

    def _create(self) -> None:
        """Builds the cluster aside, so that an interrupted first start leaves no half of one."""
        if self._folder.exists() and any(self._folder.iterdir()):
            raise SetupError(f"{self._folder} holds no Postgres data. Move it away, or set DEBERTZ_DATA_DIR.")
        belongings.refuse_foreign_log(self._log, self._server_lock)
        draft = self.data_dir / "debertz-postgres.unfinished"
        shutil.rmtree(draft, ignore_errors=True)
        self._account.make_private_folder(draft)
        initdb = find_binaries(self._account, None) / "initdb"
        options = [f"--username={_USER}", "--auth-local=trust", "--auth-host=reject", "--data-checksums"]
        if self._settings["fsync"] == "off":
            options.append("--no-sync")
        if self._spawn([initdb, "--encoding=UTF8", "--locale=C", *options], draft).wait() != 0:
            raise self._failure("could not be created")
        draft.rename(self._folder)

    def _spawn(self, command: Sequence[str | Path], data: Path) -> subprocess.Popen[bytes]:
        log_file = os.open(self._log, os.O_WRONLY | os.O_APPEND | os.O_CREAT | os.O_NOFOLLOW, 0o600)
        with os.fdopen(log_file, "ab") as log, locks.holding(self._server_lock) as lock:
            return self._account.spawn(command, data, log, lock)

    def _wait_until_ready_or_gone(self) -> None:
        if not _wait_for(lambda: not self.is_running() or self._is_ready(), _START_SECONDS):
            raise self._failure(f"runs but does not answer at {self.socket_dir}")

    def _is_ready(self) -> bool:
        if self._pid_lines()[7:8] != ["ready"]:
            return False
        # A killed server leaves "ready" on file, and its children hold the lock for a moment more.
        return belongings.answers_in(self.socket_dir)

    def _pid_lines(self) -> list[str]:
        try:
            return [line.strip() for line in self._pid_file.read_text(errors="replace").splitlines()]
        except FileNotFoundError:
            return []

    def _failure(self, what: str) -> SetupError:
        tail = "\n".join(self._log.read_text(errors="replace").splitlines()[-12:])
        causes = re.findall(r"(?:FATAL|PANIC|initdb):\s+(?!removing|hint|detail)(.+)", tail)
        cause = f" ({causes[-1]})" if causes else ""
        return SetupError(f"The embedded Postgres {what}{cause}. See {self._log}, or set DATABASE_URL.")


def _wait_for(condition: Callable[[], bool], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.02)
    return True
