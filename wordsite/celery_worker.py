"""What a worker's processes import first. On macOS and Windows those of its pool are spawned with nothing set up."""

import logging
from typing import Any

from celery.signals import setup_logging, worker_process_init, worker_process_shutdown
from celery.worker.consumer import Consumer
from celery.worker.state import maybe_shutdown
from django.apps import apps

from wordsite.startup import set_up_django

if not apps.ready:
    set_up_django()

import solver.tasks  # noqa: F401
from solver.services import health, metrics, upkeep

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


@setup_logging.connect
def keep_djangos_logging(**kwargs: Any) -> None:
    """Celery leaves logging alone if anything listens to this signal."""


@worker_process_init.connect
def start_chores(sender: str, **kwargs: Any) -> None:
    queue = sender.partition("@")[0]

    def show_life() -> None:
        health.record_pool_life(queue)

    upkeep.repeat(show_life, upkeep.SWEEP_SECONDS)
    upkeep.repeat(metrics.write, metrics.WRITE_SECONDS)


@worker_process_shutdown.connect
def write_last_metrics(**kwargs: Any) -> None:
    metrics.write()
