"""The Celery app. The database holds every job's state, so there is no result backend."""

from celery import Celery

from wordsite.startup import choose_settings

choose_settings()

app = Celery("wordsite", include=["solver.tasks"])
app.conf.update(
    task_ignore_result=True,
    task_acks_late=True,
    worker_prefetch_multiplier=1,
    worker_hijack_root_logger=False,
    worker_enable_remote_control=False,
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
)
app.set_default()
