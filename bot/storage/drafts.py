"""The hidden file that a backup is written to until it is whole, and clearing away a killed backup's."""

import contextlib
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

_PREFIX = ".debertz-backup-"
_SUFFIX = ".unfinished"


@contextlib.contextmanager
def draft_in(folder: Path) -> Iterator[Path]:
    """A new file that only its owner can read. It is removed afterwards, unless it has been renamed."""
    _clear_leftovers(folder)
    while True:
        descriptor, name = tempfile.mkstemp(dir=folder, prefix=_PREFIX, suffix=_SUFFIX)
        os.close(descriptor)
        draft = Path(name)
        try:
            with contextlib.ExitStack() as held:
                # Some file systems have no locks, and then nobody clears a draft away either.
                with contextlib.suppress(OSError):
                    held.enter_context(_locked(draft, wait=True))
                # Another backup may have taken it for a leftover just before it was locked.
                if draft.exists():
                    yield draft
                    return
        finally:
            draft.unlink(missing_ok=True)


def _clear_leftovers(folder: Path) -> None:
    for draft in folder.glob(f"{_PREFIX}*{_SUFFIX}"):
        if draft.is_file() and not draft.is_symlink():
            with contextlib.suppress(OSError), _locked(draft, wait=False):
                draft.unlink()


@contextlib.contextmanager
def _locked(draft: Path, *, wait: bool) -> Iterator[None]:
    """The kernel frees the lock when its holder dies."""
    try:
        import fcntl
    except ImportError:
        # Windows needs none: it refuses to remove a file that is being written.
        yield
        return
    with draft.open("r+b") as file:
        fcntl.flock(file, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
        yield
