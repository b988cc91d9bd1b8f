"""The counters behind every quota: in Redis, or in this process while there is no Redis to ask."""

import logging
import threading
import time
from functools import cache

from django.conf import settings
from limits.storage import MemoryStorage
from redis import RedisError

from solver.services.redis_client import impatient_client

logger = logging.getLogger(__name__)

# A frozen Redis costs each attempt the whole timeout, so it is left alone for a while after a failure.
REDIS_PAUSE_SECONDS = 5.0

# One round trip. The Redis storage of `limits` needs a second to tell when the window ends.
_ADD = """
redis.call("SET", KEYS[1], 0, "EX", ARGV[2], "NX")
return {redis.call("INCRBY", KEYS[1], ARGV[1]), redis.call("PTTL", KEYS[1])}
"""


class Counters:
    """Fixed windows, each starting with its first use."""

    def __init__(self, redis_url: str) -> None:
        self._memory = MemoryStorage()
        self._memory_lock = threading.Lock()  # MemoryStorage reads its total outside its own lock
        self._add_in_redis = impatient_client(redis_url).register_script(_ADD) if redis_url else None
        self._redis_paused_until = 0.0

    def add(self, key: str, amount: int, window: int) -> tuple[int, float]:
        """Add atomically. Gives the new total, and the time at which it returns to zero."""
        if self._add_in_redis and time.monotonic() >= self._redis_paused_until:
            try:
                total, milliseconds_left = self._add_in_redis([f"wordsite:quota:{key}"], [amount, window])
                return total, time.time() + milliseconds_left / 1000
            except RedisError as error:
                self._redis_paused_until = time.monotonic() + REDIS_PAUSE_SECONDS
                logger.warning("Counting quotas in this process until Redis answers: %s", error)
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
