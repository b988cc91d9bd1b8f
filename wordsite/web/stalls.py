"""Drops the clients that keep the server waiting."""

import socket
import struct
import time
from asyncio import Transport
from collections import OrderedDict
from contextlib import suppress

from solver.services import metrics


class Stalls:
    """Connections that wait on their clients for one kind of thing, and the bytes that they hold meanwhile.

    Each counts as at least `least_bytes`. Past `most_bytes` in all, the one that has waited longest is dropped.
    So stalled clients can neither exhaust the server nor keep a newcomer out.
    """

    def __init__(self, awaiting: str, least_bytes: int, most_bytes: int) -> None:
        self._awaiting, self._least_bytes, self._most_bytes = awaiting, least_bytes, most_bytes
        self._since: OrderedDict[Transport, float] = OrderedDict()
        self._bytes: dict[Transport, int] = {}
        self._total_bytes = 0

    def watch(self, client: Transport, held_bytes: int = 0) -> None:
        """Start the client's clock, or start it again because the client has made progress."""
        self.forget(client)
        if not client.is_closing():
            self._since[client], self._bytes[client] = time.monotonic(), 0
            self.charge(client, max(held_bytes, self._least_bytes))

    def charge(self, client: Transport, more_bytes: int) -> None:
        if client in self._bytes:
            self._bytes[client] += more_bytes
            self._total_bytes += more_bytes
            while self._total_bytes > self._most_bytes and len(self._since) > 1:
                self._drop(next(iter(self._since)))

    def forget(self, client: Transport) -> None:
        self._since.pop(client, None)
        self._total_bytes -= self._bytes.pop(client, 0)

    def drop_older_than(self, seconds: float) -> None:
        while self._since and next(iter(self._since.values())) < time.monotonic() - seconds:
            self._drop(next(iter(self._since)))

    def _drop(self, client: Transport) -> None:
        self.forget(client)
        metrics.DROPPED_CLIENTS.add(self._awaiting)
        if client.get_write_buffer_size():
            # A reset. After a plain close, the system would go on holding megabytes of the reply.
            with suppress(OSError):
                client.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        client.abort()
