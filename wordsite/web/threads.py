"""The threads on which a web process runs its requests."""

import asyncio
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

from django.db import close_old_connections, connection

T = TypeVar("T")
Task = tuple[Callable[[], Any], asyncio.Future[Any]]
Inbox = SimpleQueue[Task]

# Quick requests get through faster one after another than all contending for the GIL. So the next one starts
# when the last one started has ended, or has had this long.
HEAD_START_SECONDS = 0.003
IDLE_SECONDS = 30


class RequestThreads:
    """Runs at most `places` calls at once, in order of arrival. Threads start when needed, and end when idle."""

    def __init__(self, places: int) -> None:
        self._loop = asyncio.get_running_loop()
        self._lock = threading.Lock()
        self._places = self._free_places = places
        self._queued: deque[Task] = deque()
        self._returning: deque[threading.Event] = deque()
        # Used from the end, so that a few threads stay warm and the others retire.
        self._idle: list[Inbox] = []
        self._own = threading.local()
        self._last_started: Inbox | None = None
        self._head_start_ends = 0.0
        self._timer: asyncio.TimerHandle | None = None

    def run(self, call: Callable[[], T]) -> asyncio.Future[T]:
        future = self._loop.create_future()
        self._queued.append((call, future))
        self._dispatch()
        return future

    @contextmanager
    def aside(self) -> Iterator[None]:
        """For a call that only waits: meanwhile its place and its pooled database connection serve others."""
        close_old_connections()
        with self._lock:
            self._leave_place()
        try:
            yield
        finally:
            has_place = threading.Event()
            with self._lock:
                self._returning.append(has_place)
                self._fill_places()
            has_place.wait()

    def _dispatch(self) -> None:
        with self._lock:
            self._fill_places()
        if self._queued and self._timer is None:
            self._timer = self._loop.call_later(HEAD_START_SECONDS, self._on_timer)

    def _on_timer(self) -> None:
        self._timer = None
        self._dispatch()

    def _leave_place(self) -> None:
        self._free_places += 1
        if self._last_started is self._own.inbox:
            self._head_start_ends = 0.0
        self._fill_places()

    def _fill_places(self) -> None:
        while self._free_places and self._returning:
            self._free_places -= 1
            self._returning.popleft().set()
        if self._free_places and self._queued and time.monotonic() >= self._head_start_ends:
            self._last_started = self._idle.pop() if self._idle else self._start_thread()
            self._free_places -= 1
            self._head_start_ends = time.monotonic() + HEAD_START_SECONDS
            self._last_started.put(self._queued.popleft())

    def _start_thread(self) -> Inbox:
        inbox = Inbox()
        threading.Thread(target=self._work, args=[inbox], name="requests", daemon=True).start()
        return inbox

    def _work(self, inbox: Inbox) -> None:
        self._own.inbox, needed = inbox, True
        while needed:
            try:
                self._perform(*inbox.get(timeout=IDLE_SECONDS))
            except Empty:
                with self._lock:
                    if not (needed := inbox not in self._idle):
                        self._idle.remove(inbox)
            else:
                with self._lock:
                    if needed := len(self._idle) < self._places:
                        self._idle.append(inbox)
                    self._leave_place()
        connection.close()

    def _perform(self, call: Callable[[], T], future: asyncio.Future[T]) -> None:
        try:
            self._loop.call_soon_threadsafe(_settle, future, call(), None)
        except Exception as error:
            self._loop.call_soon_threadsafe(_settle, future, None, error)


def _settle(future: asyncio.Future[Any], result: object, error: Exception | None) -> None:
    if future.cancelled():
        return
    if error:
        future.set_exception(error)
    else:
        future.set_result(result)
