"""How a request talks to Redis: briefly, since the site can do without it."""

import sys

from django.conf import settings
from redis import Redis
from redis.backoff import NoBackoff
from redis.retry import Retry


def timeouts() -> dict[str, float]:
    return dict.fromkeys(("socket_timeout", "socket_connect_timeout"), settings.REDIS_TIMEOUT_SECONDS)


def impatient_client(url: str) -> Redis:
    # Each thread may take a connection. A full pool would pass for an outage.
    return Redis.from_url(url, retry=Retry(NoBackoff(), 0), max_connections=sys.maxsize, **timeouts())
