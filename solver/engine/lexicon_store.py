"""Compiled dictionaries: a file for each in the data folder, and the latest few kept open in each process.

A file is named after everything that went into it, so none is ever stale, and any can be deleted at any time.
"""

import threading
from collections import OrderedDict
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast
from weakref import WeakValueDictionary

from solver.engine.vocabulary import english_digest
from solver.folders import data_folder

FORMAT = 1
_KEPT_OPEN = 32

_Opened = TypeVar("_Opened")

_open: OrderedDict[str, Any] = OrderedDict()
_compiling: WeakValueDictionary[str, threading.Lock] = WeakValueDictionary()
_lock = threading.Lock()


def fetch(digest: str, open_file: Callable[[Path], _Opened], write_file: Callable[[Path], None]) -> _Opened:
    with _lock:
        if digest in _open:
            _open.move_to_end(digest)
            return cast(_Opened, _open[digest])
        its_lock = _compiling.setdefault(digest, threading.Lock())
    # The ratings come from the English data whatever the list is, so its digest is in every name.
    path = data_folder() / "tries" / f"{digest}-{english_digest()}-{FORMAT}.trie"
    with its_lock:
        try:
            opened = open_file(path)
        except (FileNotFoundError, ValueError):
            _delete_files(digest, keep=path)
            write_file(path)
            opened = open_file(path)
    with _lock:
        _open[digest] = opened
        if len(_open) > _KEPT_OPEN:
            _open.popitem(last=False)
    return opened


def discard(digest: str) -> None:
    with _lock:
        _open.pop(digest, None)
    _delete_files(digest)


def _delete_files(digest: str, keep: Path | None = None) -> None:
    for path in set((data_folder() / "tries").glob(f"{digest}-*.trie")) - {keep}:
        if path:
            path.unlink(missing_ok=True)
