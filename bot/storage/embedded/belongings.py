"""Tells the embedded Postgres's files from others of the same name, since the data folder may be shared."""

import contextlib
import re
import socket
from pathlib import Path

from bot.errors import SetupError

SOCKET = ".s.PGSQL.5432"
SOCKET_LOCK = f"{SOCKET}.lock"
# Every release has made and started its cluster so. A host may have changed one of the two by hand.
_TRACES = {
    "pg_hba.conf": r"^local\s+all\s+all\s+trust$.*^host\s+all\s+all\s+127\.0\.0\.1/32\s+reject$",
    "postmaster.opts": r'"--unix_socket_permissions=0700".*"--log_min_error_statement=panic"',
}


def refuse_foreign_cluster(folder: Path) -> None:
    for name, trace in _TRACES.items():
        with contextlib.suppress(FileNotFoundError):
            if re.search(trace, (folder / name).read_text(errors="replace"), re.MULTILINE | re.DOTALL):
                return
    raise _not_ours(folder)


def refuse_foreign_socket_folder(folder: Path) -> None:
    """To be called while the bot's own server is not running."""
    if not folder.exists():
        return
    if not folder.is_dir() or {entry.name for entry in folder.iterdir()} - {SOCKET, SOCKET_LOCK}:
        raise _not_ours(folder)
    if answers_in(folder):
        raise _not_ours(folder)


def refuse_foreign_log(log: Path, server_lock: Path) -> None:
    """The bot makes the lock before it writes a line of the log."""
    if log.exists() and log.stat().st_size and not server_lock.exists():
        raise _not_ours(log)


def answers_in(socket_folder: Path) -> bool:
    with socket.socket(socket.AF_UNIX) as probe:
        return probe.connect_ex(str(socket_folder / SOCKET)) == 0


def remove_socket_folder(folder: Path) -> None:
    """Leaves it if somebody has put anything else there."""
    with contextlib.suppress(OSError):
        for name in (SOCKET, SOCKET_LOCK):
            (folder / name).unlink(missing_ok=True)
        folder.rmdir()


def _not_ours(path: Path) -> SetupError:
    return SetupError(
        f"{path} holds another program's data, which the bot leaves alone. "
        "Set DEBERTZ_DATA_DIR to a folder of the bot's own."
    )
