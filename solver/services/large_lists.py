"""A large word list takes about a gigabyte to read or compile, so a machine works on one at a time."""

from contextlib import AbstractContextManager, nullcontext

from filelock import FileLock

from solver.folders import data_folder

LARGE_BYTES = 2**20
"""Of an upload, or of a list as it is stored."""


def turn(is_large: bool, seconds: float = -1) -> AbstractContextManager[object]:
    """Raises TimeoutError if the turn does not come within `seconds`."""
    return FileLock(data_folder() / "large-list.lock", timeout=seconds) if is_large else nullcontext()
