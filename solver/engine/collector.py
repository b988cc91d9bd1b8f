"""Making many small lists at once, which Python's cycle collector would otherwise scan again and again."""

import gc
from collections.abc import Callable
from functools import wraps
from typing import TypeVar

_Self = TypeVar("_Self")
_Made = TypeVar("_Made")


def without_collection(method: Callable[[_Self], _Made]) -> Callable[[_Self], _Made]:
    @wraps(method)
    def paused(self: _Self) -> _Made:
        if not gc.isenabled():
            return method(self)
        gc.disable()
        try:
            return method(self)
        finally:
            gc.enable()

    return paused
