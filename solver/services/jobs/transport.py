"""Chooses how messages travel: through Redis to workers, or to threads of this process."""

from functools import cache

from django.conf import settings

from solver.services.jobs.redis_transport import RedisTransport
from solver.services.jobs.thread_transport import ThreadTransport


def has_workers() -> bool:
    return bool(settings.REDIS_URL)


@cache
def transport() -> RedisTransport | ThreadTransport:
    return RedisTransport(settings.REDIS_URL) if has_workers() else ThreadTransport()


def start() -> None:
    """Start the threads that a web process needs. Call it after any fork."""
    transport().start()
