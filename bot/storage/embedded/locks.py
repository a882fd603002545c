"""File locks. The kernel frees them when their holders die, so none is ever stale."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


def acquire(path: Path, *, shared: bool = False) -> int:
    """Waits for the lock. It lasts until every copy of the returned descriptor is closed."""
    descriptor = os.open(path, os.O_RDWR | os.O_CREAT | os.O_NOFOLLOW, 0o600)
    fcntl.flock(descriptor, fcntl.LOCK_SH if shared else fcntl.LOCK_EX)
    return descriptor


def release(descriptor: int) -> None:
    """Frees the lock even where a forked child has a copy of it."""
    fcntl.flock(descriptor, fcntl.LOCK_UN)
    os.close(descriptor)


@contextmanager
def holding(path: Path) -> Iterator[int]:
    descriptor = acquire(path)
    try:
        yield descriptor
    finally:
        os.close(descriptor)


def is_held(path: Path, *, even_shared: bool = False) -> bool:
    try:
        with path.open("rb") as file:
            fcntl.flock(file, (fcntl.LOCK_EX if even_shared else fcntl.LOCK_SH) | fcntl.LOCK_NB)
    except BlockingIOError:
        return True
    except FileNotFoundError:
        pass
    return False
