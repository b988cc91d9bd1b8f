"""Lets a request wait for a job without polling."""

import time

from django.conf import settings

from solver.models.job import JobT
from solver.services.jobs import waiters
from solver.services.jobs.transport import transport


def wait(job: JobT, seconds: float) -> JobT:
    """The job as it is once it has ended or the time is up.

    No wait is made if Redis is down, or when so many are waiting that other requests would find no thread.
    """
    if job.finished or seconds <= 0:
        return job
    deadline = time.monotonic() + seconds
    row = type(job).objects.filter(pk=job.pk)
    with waiters.listening(str(job.pk)) as changed:
        crowded = waiters.count() > settings.WEB_THREADS * 2 // 3
        while True:
            current = row.first()
            remaining = deadline - time.monotonic()
            if current is None or current.finished or remaining <= 0 or crowded or not transport().available:
                return current or job
            changed.wait(remaining)
            changed.clear()
