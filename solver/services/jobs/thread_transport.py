"""With no Redis, the same Celery task runs on a few threads of the web process."""

import atexit
import itertools
import threading
from collections.abc import Iterable
from queue import PriorityQueue

from solver.models import Queue
from solver.services.jobs import leases, waiters
from solver.services.jobs.message import Message

THREADS_PER_QUEUE = 2


class ThreadTransport:
    available = True

    def __init__(self) -> None:
        self._queues: dict[str, PriorityQueue[tuple[int, int, Message]]] = {
            queue: PriorityQueue() for queue in Queue.values
        }
        self._arrivals = itertools.count()

    def start(self) -> None:
        # Daemon threads, so that Ctrl-C never waits for a search.
        for queue in Queue.values * THREADS_PER_QUEUE:
            threading.Thread(target=self._work, args=[queue], name=f"{queue} jobs", daemon=True).start()
        atexit.register(leases.hand_back)

    def publish(self, messages: Iterable[Message]) -> None:
        for message in messages:
            self._queues[message.queue].put((message.priority, next(self._arrivals), message))

    def length(self, queue: str) -> int:
        return self._queues[queue].qsize()

    def announce(self, job_id: str) -> None:
        waiters.wake(job_id)

    def _work(self, queue: str) -> None:
        from solver.tasks import run_job

        while True:
            _, _, message = self._queues[queue].get()
            run_job.apply((message.model, message.id))
