"""The counters behind every quota: in Redis, or in this process while there is no Redis to ask."""

import logging
import sys
import threading
import time
from functools import cache

from django.conf import settings
from limits.storage import MemoryStorage, RedisStorage
from redis import RedisError
from redis.backoff import NoBackoff
from redis.connection import ConnectionPool
from redis.retry import Retry

logger = logging.getLogger(__name__)

# A frozen Redis costs each attempt the whole timeout, so it is left alone for a while after a failure.
REDIS_PAUSE_SECONDS = 5.0


class Counters:
    """Fixed windows, each starting with its first use."""

    def __init__(self, redis_url: str) -> None:
        self._memory = MemoryStorage()
        self._memory_lock = threading.Lock()  # MemoryStorage reads its total outside its own lock
        self._redis = _connect(redis_url) if redis_url else None
        self._redis_paused_until = 0.0

    def add(self, key: str, amount: int, window: int) -> tuple[int, float]:
        """Add atomically. Gives the new total, and the time at which it returns to zero."""
        if self._redis and time.monotonic() >= self._redis_paused_until:
            try:
                total = self._redis.incr(key, window, amount)
                return total, self._redis.get_expiry(key) + 0.5  # Redis rounds to the nearest second.
            except RedisError as error:
                self._redis_paused_until = time.monotonic() + REDIS_PAUSE_SECONDS
                logger.warning("Counting quotas in this process until Redis answers: %s", error)
        with self._memory_lock:
            return self._memory.incr(key, window, amount), self._memory.get_expiry(key)


def _connect(url: str) -> RedisStorage:
    pool = ConnectionPool.from_url(
        url,
        socket_timeout=settings.REDIS_TIMEOUT_SECONDS,
        socket_connect_timeout=settings.REDIS_TIMEOUT_SECONDS,
        retry=Retry(NoBackoff(), 0),
        max_connections=sys.maxsize,  # One for each thread. A full pool would pass for an outage.
    )
    return RedisStorage(url, connection_pool=pool, key_prefix="wordsite:quota")


_creation_lock = threading.Lock()
_counters_for = cache(Counters)


def counters() -> Counters:
    with _creation_lock:
        return _counters_for(settings.REDIS_URL)


def forget_counters() -> None:
    """Start this process's counts again from zero."""
    _counters_for.cache_clear()
