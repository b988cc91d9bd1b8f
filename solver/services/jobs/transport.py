"""Chooses how messages travel: through Redis to workers, or to threads of this process."""

from functools import cache
from typing import TYPE_CHECKING

from django.conf import settings

from solver.services.jobs.thread_transport import ThreadTransport

if TYPE_CHECKING:
    from solver.services.jobs.redis_transport import RedisTransport


def has_workers() -> bool:
    return bool(settings.REDIS_URL)


@cache
def transport() -> "RedisTransport | ThreadTransport":
    if not has_workers():
        return ThreadTransport()
    from solver.services.jobs.redis_transport import RedisTransport  # a site without Redis is spared its memory

    return RedisTransport(settings.REDIS_URL)


def start() -> None:
    """Start the threads that a web process needs. Call it after any fork."""
    transport().start()
