"""The counters behind every quota: in Redis, or in this process while there is no Redis to ask."""

import threading
import time
from functools import cache

from django.conf import settings

_PRUNING_SECONDS = 60


class Counters:
    """Fixed windows, each starting with its first use."""

    def __init__(self, redis_url: str) -> None:
        # The memory storage of `limits` starts a thread, and visits every key, a hundred times a second.
        self._windows: dict[str, tuple[int, float]] = {}
        self._next_pruning = 0.0
        self._lock = threading.Lock()
        self._redis = None
        if redis_url:
            from solver.services.redis_counters import RedisCounters  # a site without Redis is spared its memory

            self._redis = RedisCounters(redis_url)

    def add(self, key: str, amount: int, window: int) -> tuple[int, float]:
        """Add atomically. Gives the new total, and the time at which it returns to zero."""
        if self._redis and (shared := self._redis.add(key, amount, window)):
            return shared
        now = time.time()
        with self._lock:
            if now >= self._next_pruning:
                self._windows = {name: counted for name, counted in self._windows.items() if counted[1] > now}
                self._next_pruning = now + _PRUNING_SECONDS
            total, ends = self._windows.get(key, (0, now))
            self._windows[key] = (total + amount, ends) if ends > now else (amount, now + window)
            return self._windows[key]


_creation_lock = threading.Lock()
_counters_for = cache(Counters)


def counters() -> Counters:
    with _creation_lock:
        return _counters_for(settings.REDIS_URL)


def forget_counters() -> None:
    """Start this process's counts again from zero."""
    _counters_for.cache_clear()
