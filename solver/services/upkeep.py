"""Threads that sweep for lost jobs, and delete what has expired or is no longer used."""

import logging
import threading
import time
from collections.abc import Callable

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import close_old_connections, connection

from solver.services import jobs, lexicons, retention

logger = logging.getLogger(__name__)

SWEEP_SECONDS = 2
RETENTION_SECONDS = 3600


def start(*, runs_jobs: bool) -> None:
    """Every process tidies its own machine's disk. Those that run jobs also look after the database."""
    chores = {lexicons.discard_unused: RETENTION_SECONDS}
    if runs_jobs:
        chores |= {sweep: SWEEP_SECONDS, retention.delete_expired: RETENTION_SECONDS}
    for chore, seconds in chores.items():
        threading.Thread(target=_repeat, args=[chore, seconds], name=chore.__name__, daemon=True).start()


def sweep() -> None:
    jobs.sweep()
    if jobs.has_workers():
        (settings.DATA_FOLDER / "last-sweep").touch()  # a worker's health check reads its age


def _repeat(chore: Callable[[], None], seconds: int) -> None:
    while True:
        try:
            close_old_connections()
            chore()
        except DatabaseError as error:
            logger.warning("%s could not use the database: %s", chore.__name__, error)
        except Exception:
            logger.exception("%s went wrong", chore.__name__)
        if seconds > SWEEP_SECONDS:
            connection.close()
        time.sleep(seconds)
