"""The requests in this process that are waiting for a job to end."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

_lock = threading.Lock()
_waiters: dict[threading.Event, str] = {}


@contextmanager
def listening(job_id: str) -> Iterator[threading.Event]:
    """An event that is set whenever the job's row is worth reading again."""
    event = threading.Event()
    with _lock:
        _waiters[event] = job_id
    try:
        yield event
    finally:
        with _lock:
            del _waiters[event]


def count() -> int:
    return len(_waiters)


def wake(job_id: str | None = None) -> None:
    """Wake those who wait for one job, or everybody."""
    with _lock:
        for event, awaited in _waiters.items():
            if job_id in (None, awaited):
                event.set()
