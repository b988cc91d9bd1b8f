"""Lets a request wait for a job without polling, and without keeping other requests waiting."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar

from solver.models.job import JobT
from solver.services.jobs.transport import transport

# Within it, this thread counts as none of the server's request threads. It yields False if too many are waiting.
WaitingRoom = Callable[[], AbstractContextManager[bool]]

_room: ContextVar[WaitingRoom] = ContextVar("room", default=lambda: nullcontext(True))
_lock = threading.Lock()
_waiters: dict[threading.Event, str] = {}
_stopping = threading.Event()


def start() -> None:
    """Start the threads that a web process needs."""
    transport().start(on_ending=wake)


def wait(job: JobT, seconds: float) -> JobT:
    """The job as it is once it has ended or the time is up. Call it outside any transaction.

    No wait is made if Redis is down, if the server is stopping, or if it has no room for another that waits.
    """
    if job.finished or seconds <= 0:
        return job
    deadline = time.monotonic() + seconds
    row = type(job).objects.filter(pk=job.pk)
    with listening(str(job.pk)) as changed:
        while (current := row.first()) and not current.finished:
            remaining = deadline - time.monotonic()
            if remaining <= 0 or _stopping.is_set() or not transport().available:
                break
            with _room.get()() as has_room:
                if not has_room:
                    break
                changed.wait(remaining)
                changed.clear()
    return current or job


def pause(seconds: float) -> None:
    """`time.sleep` for a request."""
    with _room.get()():
        time.sleep(seconds)


@contextmanager
def waiting_in(room: WaitingRoom) -> Iterator[None]:
    """For the server to put around a request."""
    token = _room.set(room)
    try:
        yield
    finally:
        _room.reset(token)


def end_waits() -> None:
    _stopping.set()
    wake(None)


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


def wake(job_id: str | None) -> None:
    """Wake those who wait for one job, or with None everybody."""
    with _lock:
        for event, awaited in _waiters.items():
            if job_id in (None, awaited):
                event.set()
