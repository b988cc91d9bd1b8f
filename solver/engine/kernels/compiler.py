"""How a kernel is compiled, and where the compiled code is kept."""

import os
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
from numba.core import event
from platformdirs import user_cache_path

from solver.folders import data_folder

Array: TypeAlias = np.ndarray[Any, np.dtype[Any]]
_Function = TypeVar("_Function", bound=Callable[..., Any])


def _cache_folder() -> Path:
    """A folder named after all the kernels' source: Numba alone misses a change in a file that a kernel calls."""
    here = Path(__file__).parent
    source = b"".join(path.read_bytes() for path in [*sorted(here.glob("*.py")), here.parent / "limits.py"])
    name = f"{zlib.crc32(source):08x}{'-checked' if numba.config.BOUNDSCHECK else ''}"
    root = Path(numba.config.CACHE_DIR or user_cache_path("wordsite", appauthor=False))
    nearest = next(folder for folder in (root, *root.parents) if os.access(folder, os.F_OK))
    return (root if os.access(nearest, os.W_OK) else data_folder()) / "kernels" / name


_CACHE_FOLDER = str(_cache_folder())


def kernel(function: _Function) -> _Function:
    """A function that Python calls. It runs without the GIL and is compiled once for a machine."""
    host_setting, numba.config.CACHE_DIR = numba.config.CACHE_DIR, _CACHE_FOLDER
    try:
        return cast(_Function, numba.njit(cache=True, nogil=True, error_model="numpy")(function))
    finally:
        numba.config.CACHE_DIR = host_setting


def step(function: _Function) -> _Function:
    """A part of a kernel. It may not allocate, which spares it counting references to its arrays."""
    compile_inline = numba.njit(
        forceinline=True, error_model="numpy", no_cpython_wrapper=True, no_cfunc_wrapper=True, _nrt=False
    )
    return cast(_Function, compile_inline(function))


def before_first_compilation(tell: Callable[[], object]) -> None:
    """Calls `tell` once, if a kernel turns out not to be compiled yet."""
    untold = [tell]

    class Listener(event.Listener):  # type: ignore[misc]
        def on_start(self, started: object) -> None:
            if untold:
                untold.pop()()

        def on_end(self, ended: object) -> None:
            pass

    event.register("numba:compile", Listener())
