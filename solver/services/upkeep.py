"""Threads that sweep for lost jobs, and delete what has expired or is no longer used."""

import atexit
import logging
import threading
import time
from collections.abc import Callable

from django.db import Error as DatabaseError
from django.db import close_old_connections, connection

from solver.services import disk, lexicons, metrics, retention, usage

logger = logging.getLogger(__name__)

SWEEP_SECONDS = 2
RETENTION_SECONDS = 3600


def start(sweep: Callable[[], None] | None) -> None:
    """Every process looks after its own machine's disk. Those that sweep also look after the database."""
    repeat(disk.keep_reserve, SWEEP_SECONDS)
    repeat(lexicons.discard_unused, RETENTION_SECONDS)
    repeat(metrics.write, metrics.WRITE_SECONDS)
    repeat(usage.write_usage, usage.WRITE_SECONDS)
    atexit.register(metrics.write)
    atexit.register(usage.write_usage)
    if sweep:
        repeat(sweep, SWEEP_SECONDS)
        repeat(retention.delete_expired, RETENTION_SECONDS)


def repeat(chore: Callable[[], None], seconds: int) -> None:
    threading.Thread(target=_repeat_forever, args=[chore, seconds], name=chore.__name__, daemon=True).start()


def _repeat_forever(chore: Callable[[], None], seconds: int) -> None:
    while True:
        try:
            chore()
        except DatabaseError as error:
            logger.warning("%s could not use the database: %s", chore.__name__, error)
        except Exception:
            logger.exception("%s went wrong", chore.__name__)
        if seconds > SWEEP_SECONDS:
            connection.close()
        else:
            close_old_connections()
        time.sleep(seconds)
