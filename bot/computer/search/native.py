"""How the search is compiled: the decorators, and their cache on disk."""

import hashlib
import os
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
from numba.core.types import unliteral
from numpy.typing import NDArray
from platformdirs import user_cache_path

from bot import rules

Ints: TypeAlias = NDArray[np.int64]
Floats: TypeAlias = NDArray[np.float32]
Number = TypeVar("Number", bound=np.generic)
Struct = TypeVar("Struct")
Function = TypeVar("Function", bound=Callable[..., Any])


def _cache_folder() -> str:
    """A writable folder for this version's machine code, or "" when there is none.

    Numba notices an edit only in a function's own file, not in what it calls, so the folder is named
    after all of the sources. Those of the rules count too, since their numbers are compiled in.
    """
    folders = (Path(__file__).parent, Path(rules.__file__).parent)
    sources = b"".join(path.read_bytes() for folder in folders for path in sorted(folder.glob("*.py")))
    root = Path(os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("debertz"))
    folder = root / f"search-{hashlib.sha256(sources).hexdigest()[:16]}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return ""
    return str(folder)


CACHE_FOLDER = _cache_folder()
numba.config.CACHE_DIR = CACHE_FOLDER  # type: ignore[attr-defined]


def _compile(function: Function, **options: bool) -> Function:
    # Compiled code never allocates, which spares it reference counts (_nrt) and much compile time.
    jit: Any = numba.njit
    compiled = jit(_nrt=False, error_model="numpy", fastmath=True, no_cfunc_wrapper=True, **options)(function)
    # Numba would compile another copy for each constant argument that a caller passes.
    template = compiled.get_call_template
    compiled.get_call_template = lambda args, kws: template(tuple(map(unliteral, args)), kws)
    return cast("Function", compiled)


def entry(function: Function) -> Function:
    """Compile a function that Python calls. It releases the GIL, and is cached on disk."""
    return _compile(function, nogil=True, cache=bool(CACHE_FOLDER))


def inner(function: Function) -> Function:
    """Compile a function that only compiled code may call."""
    return _compile(function, no_cpython_wrapper=True)


def inlined(function: Function) -> Function:
    """Like `inner`, for a step of a hot loop that is not worth a call."""
    return _compile(function, no_cpython_wrapper=True, forceinline=True)


def new_structs(layout: type[Struct], size: int) -> list[Struct]:
    """Zeroed NumPy records with the fields that a class annotates: `int`, or `Ints` for one per seat."""
    fields = [(name, "i8", () if kind is int else (4,)) for name, kind in layout.__annotations__.items()]
    return cast("list[Struct]", np.zeros(size, np.dtype(fields, align=True)).view(np.recarray))


def new_struct(layout: type[Struct]) -> Struct:
    return new_structs(layout, 1)[0]


def aligned(array: NDArray[Number]) -> NDArray[Number]:
    """A copy that starts on a cache line."""
    room = np.zeros(array.size + 64, array.dtype)
    copy = room[-room.ctypes.data % 64 // array.itemsize :][: array.size]
    copy[:] = array
    return copy
