"""The part of a Celery worker that holds its connection to Redis."""

import logging
from typing import Any

from celery.worker.consumer import Consumer
from celery.worker.state import maybe_shutdown

logger = logging.getLogger(__name__)

_RETRY_SECONDS = 2


class PatientConsumer(Consumer):
    def ensure_connected(self, conn: Any) -> Any:
        """Try forever, and steadily. Celery's own pauses grow to half a minute, and no setting shortens them."""
        return conn.ensure_connection(
            lambda error, pause: logger.warning("Redis is not answering; jobs wait in the database: %s", error),
            interval_start=_RETRY_SECONDS,
            interval_step=0,
            interval_max=_RETRY_SECONDS,
            callback=maybe_shutdown,
        )
