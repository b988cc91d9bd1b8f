"""The counters behind every quota: in Redis, or in this process while there is no Redis to ask."""

import threading
from functools import cache

from django.conf import settings
from limits.storage import MemoryStorage


class Counters:
    """Fixed windows, each starting with its first use."""

    def __init__(self, redis_url: str) -> None:
        self._memory = MemoryStorage()
        self._memory_lock = threading.Lock()  # MemoryStorage reads its total outside its own lock
        self._redis = None
        if redis_url:
            from solver.services.redis_counters import RedisCounters  # a site without Redis is spared its memory

            self._redis = RedisCounters(redis_url)

    def add(self, key: str, amount: int, window: int) -> tuple[int, float]:
        """Add atomically. Gives the new total, and the time at which it returns to zero."""
        if self._redis and (shared := self._redis.add(key, amount, window)):
            return shared
        with self._memory_lock:
            return self._memory.incr(key, window, amount), self._memory.get_expiry(key)


_creation_lock = threading.Lock()
_counters_for = cache(Counters)


def counters() -> Counters:
    with _creation_lock:
        return _counters_for(settings.REDIS_URL)


def forget_counters() -> None:
    """Start this process's counts again from zero."""
    _counters_for.cache_clear()
