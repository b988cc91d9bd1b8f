"""Runs the site under Granian."""

import multiprocessing
import socket
import sys
import threading
import time
from contextlib import suppress

from django.conf import settings
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from wordsite import children
from wordsite.startup import choose_settings, one_line_errors

# Without a limit, an open connection can keep Granian from ever stopping.
_STOP_SECONDS = 1


def serve_site(address: str, port: int, processes: int, urls: list[str]) -> None:
    choose_settings()
    with one_line_errors():
        threads = settings.WEB_THREADS
    _prepare()
    server = Granian(
        "wordsite.wsgi",
        address=address,
        port=port,
        interface=Interfaces.WSGI,
        workers=processes,
        blocking_threads=threads,
        websockets=False,
        respawn_failed_workers=True,
        respawn_interval=0,
        workers_kill_timeout=_STOP_SECONDS,
        log_level=LogLevels.error,
    )
    threading.Thread(target=_announce, args=[address, port, urls], daemon=True).start()
    server.serve(target_loader=children.load_site, wrap_loader=False)


def _prepare() -> None:
    child = multiprocessing.get_context("spawn").Process(target=children.prepare_site, daemon=True)
    child.start()
    child.join()
    if child.exitcode:
        sys.exit(1)


def _announce(address: str, port: int, urls: list[str]) -> None:
    own_address = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address, address)
    while True:
        time.sleep(0.05)
        with suppress(OSError), socket.create_connection((own_address, port)):
            print(f"Wordsite is ready at {' and '.join(urls)} (Ctrl-C stops it)", flush=True)
            return
