"""Counters that all processes share."""

import logging
import time

from redis import RedisError

from solver.services.redis_client import impatient_client

logger = logging.getLogger(__name__)

# A frozen Redis costs each attempt the whole timeout, so it is left alone for a while after a failure.
PAUSE_SECONDS = 5.0

# One round trip. The Redis storage of `limits` needs a second to tell when the window ends.
_ADD = """
redis.call("SET", KEYS[1], 0, "EX", ARGV[2], "NX")
return {redis.call("INCRBY", KEYS[1], ARGV[1]), redis.call("PTTL", KEYS[1])}
"""


class RedisCounters:
    def __init__(self, url: str) -> None:
        self._add = impatient_client(url).register_script(_ADD)
        self._paused_until = 0.0

    def add(self, key: str, amount: int, window: int) -> tuple[int, float] | None:
        """As `Counters.add`, or None while Redis does not answer."""
        if time.monotonic() < self._paused_until:
            return None
        try:
            total, milliseconds_left = self._add([f"wordsite:quota:{key}"], [amount, window])
        except RedisError as error:
            self._paused_until = time.monotonic() + PAUSE_SECONDS
            logger.warning("Counting quotas in this process until Redis answers: %s", error)
            return None
        return total, time.time() + milliseconds_left / 1000
