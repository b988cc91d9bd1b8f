"""The life of a web process: it listens until SIGTERM, and then lets the requests in hand end."""

import asyncio
import logging
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler

from solver.services import jobs
from wordsite.web.gateway import Connection, Gateway

if sys.platform == "win32":
    from asyncio import new_event_loop
else:
    import resource

    from uvloop import new_event_loop

logger = logging.getLogger(__name__)

BACKLOG = 2048
STOP_SECONDS = 3
_STALL_SECONDS_WHEN_STOPPING = 0.5
# Enough for all the connections and spooled bodies that the gateway allows. The usual limit is 1,024 or 256.
_OPEN_FILES = 10_000


def serve(application: WSGIHandler, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    if sys.platform != "win32":
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, _OPEN_FILES)), hard))
    # It is never closed, since a request thread that outlasts the stop still reports to it.
    new_event_loop().run_until_complete(_serve(application, listener, on_ready))


async def _serve(application: WSGIHandler, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    loop, stop, gateway = asyncio.get_running_loop(), asyncio.Event(), Gateway(application)
    signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(stop.set))
    listening = await loop.create_server(lambda: Connection(gateway), sock=listener, backlog=BACKLOG)
    watchdog = loop.create_task(gateway.drop_stalled(settings.CLIENT_TIMEOUT_SECONDS))
    on_ready()
    while not stop.is_set():
        with suppress(TimeoutError):
            await asyncio.wait_for(stop.wait(), 1)
        for job in jobs.overdue():
            # Nothing else can end a thread. The parent starts another process, and connections wait for it.
            logger.error("%s has run for too long, so this process stops", job)
            stop.set()
    listening.close()
    jobs.end_waits()
    watchdog.cancel()
    watchdog = loop.create_task(gateway.drop_stalled(_STALL_SECONDS_WHEN_STOPPING))
    gateway.server.pre_shutdown()
    await gateway.server.shutdown(STOP_SECONDS)
    watchdog.cancel()
    await asyncio.wait([watchdog])
