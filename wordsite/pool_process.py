"""What a process of a Celery worker's pool imports first. On macOS and Windows it is spawned with nothing set up."""

from typing import Any

from celery.signals import setup_logging, worker_process_init, worker_process_shutdown
from django.apps import apps

from wordsite.startup import set_up_django

if not apps.ready:
    set_up_django()

import solver.tasks  # noqa: F401
from solver.services import health, metrics, upkeep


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
