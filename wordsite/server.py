"""`wordsite serve`: prepares the site, then keeps its web processes running."""

import multiprocessing
import os
import signal
import socket
import sys
from contextlib import closing
from functools import partial
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess

from django.conf import settings
from django.db import connection

from wordsite import children
from wordsite.startup import choose_settings, interrupt_on_signals, one_line_errors

# Longer than a web process takes to stop by itself.
_KILL_SECONDS = 8
# A container may see far more cores than it is allowed to use, and each process takes its own memory.
_MOST_DEFAULT_PROCESSES = 8
# For workers, commands and backups.
_SPARE_CONNECTIONS = 20

_spawn = multiprocessing.get_context("spawn")


def serve_site(address: str, port: int, processes: int | None, urls: list[str]) -> None:
    choose_settings()
    with one_line_errors():
        _ = settings.DATABASES  # reads every variable
    interrupt_on_signals()
    listeners: list[socket.socket] = []
    try:
        listeners = _listeners(address, port, processes or _default_processes())
        running = _start(listeners[:1], is_first=True) | _start(listeners[1:])
        print(f"Wordsite is ready at {' and '.join(urls)} (Ctrl-C stops it)", flush=True)
        while True:
            ended = wait([child.sentinel for child in running])
            for child in [child for child in running if child.sentinel in ended]:
                print("A web process ended; starting another.", file=sys.stderr)
                running |= _start([running.pop(child)])
    except KeyboardInterrupt:
        pass
    finally:
        for number in signal.SIGINT, signal.SIGTERM:
            signal.signal(number, signal.SIG_IGN)
        for listener in listeners:
            listener.close()
        _stop(multiprocessing.active_children())


def _default_processes() -> int:
    """One for each core where processes can share everything, as far as PostgreSQL has connections for them."""
    if not settings.REDIS_URL or connection.vendor != "postgresql":
        return 1
    with one_line_errors(), closing(connection), connection.cursor() as cursor:
        cursor.execute("SHOW max_connections")
        affordable: int = (int(cursor.fetchone()[0]) - _SPARE_CONNECTIONS) // settings.DATABASE_POOL_SIZE
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return max(1, min(cores, affordable, _MOST_DEFAULT_PROCESSES))


def _listeners(address: str, port: int, processes: int) -> list[socket.socket]:
    """One for each process. Linux spreads connections evenly over several sockets; elsewhere they share one."""
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    listen = partial(socket.create_server, (address, port), family=family, dualstack_ipv6=address == "::")
    try:
        if sys.platform == "linux" and processes > 1:
            return [listen(reuse_port=True) for _ in range(processes)]
        return [listen()] * processes
    except OSError as error:
        sys.exit(f"Error: cannot listen on {address} port {port}: {error}")


def _start(listeners: list[socket.socket], *, is_first: bool = False) -> dict[BaseProcess, socket.socket]:
    """Returns once each new process is serving."""
    starting = []
    for listener in listeners:
        report, reporter = _spawn.Pipe(duplex=False)
        with reporter:
            child = _spawn.Process(target=children.serve, args=(listener, reporter, is_first))
            child.start()
        starting.append((child, listener, report))
    running: dict[BaseProcess, socket.socket] = {}
    for child, listener, report in starting:
        try:
            report.recv()
            running[child] = listener
        except EOFError:
            child.join()
            if child.exitcode:  # with 1, it has given the cause
                sys.exit(1 if child.exitcode == 1 else "Error: a web process could not start.")
            running |= _start([listener])
    return running


def _stop(processes: list[BaseProcess]) -> None:
    for child in processes:
        child.terminate()
    for child in processes:
        child.join(_KILL_SECONDS)
        child.kill()
