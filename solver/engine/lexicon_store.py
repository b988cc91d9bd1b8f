"""Compiled dictionaries: a file for each in the data folder, and the latest few kept open in each process.

A file is named after everything that went into it, so none is ever stale, and any can be deleted at any time.
"""

import os
import shutil
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

from solver.engine.array_file import DRAFT_PREFIX
from solver.engine.vocabulary import english_digest
from solver.folders import data_folder

FORMAT = 1
BUILTIN_DIGEST = "en"
KEPT_OPEN = 32
KEPT_BYTES = 2 * 2**30
GRACE_SECONDS = 600

_Opened = TypeVar("_Opened")

_open: OrderedDict[str, Any] = OrderedDict()
_lock = threading.Lock()


def fetch(digest: str, open_file: Callable[[Path], _Opened], write_file: Callable[[Path], None]) -> _Opened:
    with _lock:
        if digest in _open:
            _open.move_to_end(digest)
            return cast(_Opened, _open[digest])
    try:
        opened = open_file(_path(digest))
    except (FileNotFoundError, ValueError):
        opened = _compile(digest, open_file, write_file)
    with _lock:
        _open[digest] = opened
        if len(_open) > KEPT_OPEN:
            _open.popitem(last=False)
    return opened


def discard(digest: str) -> None:
    with _lock:
        _open.pop(digest, None)
    for path in _folder().glob(f"{digest}-*"):
        path.unlink(missing_ok=True)


def discard_all_but(digests: Iterable[str]) -> None:
    """Spares the built-in dictionary, and what is so new that its import may not be finished."""
    needed = {_path(digest).stem for digest in (BUILTIN_DIGEST, *digests)}
    for path, stat in _stats("*"):
        if path.stem not in needed and stat.st_ctime < time.time() - GRACE_SECONDS:
            if path.name.startswith(DRAFT_PREFIX):  # left by a process that was killed
                shutil.rmtree(path, ignore_errors=True)
            else:
                path.unlink(missing_ok=True)


def _compile(digest: str, open_file: Callable[[Path], _Opened], write_file: Callable[[Path], None]) -> _Opened:
    from filelock import FileLock

    path = _path(digest)
    lock = path.with_suffix(".lock")
    # One thread on the machine compiles, and the others then find its file.
    with FileLock(lock):
        with suppress(FileNotFoundError, ValueError):
            return open_file(path)
        for outdated in set(_folder().glob(f"{digest}-*.trie")) - {path}:
            outdated.unlink(missing_ok=True)
        write_file(path)
        opened = open_file(path)
    with suppress(OSError):  # Windows keeps a file that another process waits on
        lock.unlink()
    _trim(spare={path, _path(BUILTIN_DIGEST)})
    return opened


def _trim(spare: set[Path]) -> None:
    """Deletes the files that were opened longest ago, until the rest fit."""
    files = sorted(_stats("*.trie"), key=lambda file: file[1].st_atime)
    size = sum(stat.st_size for _, stat in files)
    for path, stat in files:
        if size > KEPT_BYTES and path not in spare:
            path.unlink(missing_ok=True)
            size -= stat.st_size


def _stats(pattern: str) -> list[tuple[Path, os.stat_result]]:
    stats = []
    for path in _folder().glob(pattern):
        with suppress(FileNotFoundError):  # other processes delete files too
            stats.append((path, path.stat()))
    return stats


def _path(digest: str) -> Path:
    # The ratings come from the English data whatever the list is, so its digest is in every name.
    return _folder() / f"{digest}-{english_digest()}-{FORMAT}.trie"


def _folder() -> Path:
    return data_folder() / "tries"
