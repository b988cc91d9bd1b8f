"""Carries requests from aiohttp's connections to Django's WSGI handler, and replies back at each client's pace."""

import asyncio
import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from tempfile import SpooledTemporaryFile
from typing import Any, cast
from urllib.parse import unquote_to_bytes

from aiohttp import web
from aiohttp.http import HttpProcessingError
from django.conf import settings
from django.core.exceptions import BadRequest
from django.core.handlers.wsgi import WSGIHandler
from django.db import close_old_connections
from django.http import HttpResponse, HttpResponseBase

from solver.services import jobs
from solver.services.request_bodies import RECEIVER
from solver.units import GB, KB, MB
from wordsite.web.stalls import Stalls
from wordsite.web.threads import RequestThreads

logger = logging.getLogger(__name__)

# A body or a reply is stalled unless it moves this much in each timeout.
BLOCK_BYTES = 64 * KB
# What the requests that wait for jobs may hold together. Each counts as its body and its thread.
WAITING_BYTES = 256 * MB
THREAD_BYTES = 256 * KB
# A browser shows a refusal only once it has sent its whole upload.
MOST_DISCARDED_BYTES = GB


class Gateway:
    """What the connections of one process share."""

    def __init__(self, application: WSGIHandler) -> None:
        self.application = application
        self.threads = RequestThreads(settings.WEB_THREADS)
        self.headers = Stalls("request", least_bytes=32 * KB, most_bytes=128 * MB)
        self.bodies = Stalls("body", least_bytes=2 * MB, most_bytes=GB)
        self.replies = Stalls("reader", least_bytes=MB, most_bytes=256 * MB)
        self.server = web.Server(lambda request: Exchange(self, request).complete())
        self._waiting_bytes = 0
        self._waiting_lock = threading.Lock()

    async def drop_stalled(self, seconds: float) -> None:
        """Runs until it is cancelled."""
        while True:
            await asyncio.sleep(min(seconds / 4, 1))
            for stalls in self.headers, self.bodies, self.replies:
                stalls.drop_older_than(seconds)

    @contextmanager
    def room_to_wait(self, held_bytes: int) -> Iterator[bool]:
        with self._waiting_lock:
            if has_room := self._waiting_bytes + held_bytes <= WAITING_BYTES:
                self._waiting_bytes += held_bytes
        if not has_room:
            yield False
            return
        try:
            with self.threads.aside():
                yield True
        finally:
            with self._waiting_lock:
                self._waiting_bytes -= held_bytes


class Connection(web.RequestHandler):
    """aiohttp's connection, watched whenever it is between requests."""

    def __init__(self, gateway: Gateway) -> None:
        super().__init__(
            gateway.server,
            loop=asyncio.get_running_loop(),
            auto_decompress=False,
            lingering_time=0,
            read_bufsize=BLOCK_BYTES,
            # A page's address holds its puzzle, and htmx repeats the address in a header.
            max_line_size=128 * KB,
            max_field_size=128 * KB,
        )
        self._stalls = gateway.headers

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._client = cast(asyncio.Transport, transport)
        self._stalls.watch(self._client)

    def data_received(self, data: bytes) -> None:
        self._stalls.charge(self._client, len(data))
        super().data_received(data)

    def connection_lost(self, exc: BaseException | None) -> None:
        self._stalls.forget(self._client)
        super().connection_lost(exc)


class Exchange:
    """One request and its reply. The `async` methods run on the event loop, and the others on request threads."""

    def __init__(self, gateway: Gateway, request: web.BaseRequest) -> None:
        self.gateway, self.request = gateway, request
        self.client = cast(asyncio.Transport, request.transport)
        self.loop = asyncio.get_running_loop()
        self.body = SpooledTemporaryFile(BLOCK_BYTES)  # noqa: SIM115
        self.body_bytes = 0
        self.has_body = not request.body_exists
        self.awaits_go_ahead = request.headers.get("Expect", "").lower() == "100-continue"
        self.status = 0
        self.headers: list[tuple[str, str]] = []
        # Django's response and the rest of its content, while there is more to come.
        self.stream: tuple[HttpResponseBase, Iterator[bytes]] | None = None

    async def complete(self) -> web.StreamResponse:
        if self.request.transport is None:
            return web.Response()
        self.gateway.headers.forget(self.client)
        try:
            with self.body:
                if 0 < (self.request.content_length or 0) <= BLOCK_BYTES:
                    await self._receive(BLOCK_BYTES)
                content = await self.gateway.threads.run(self._call_django)
            if self.stream or len(content) > BLOCK_BYTES or not self.request.content.is_eof():
                return await self._send(content)
            return web.Response(status=self.status, headers=self.headers, body=content)
        except Exception as error:
            if not isinstance(error, ConnectionError):
                logger.exception("A reply was cut off")
            self.client.abort()  # what is cut off must not look whole
            return web.Response()
        finally:
            self.gateway.headers.watch(self.client)
            if self.stream:
                await self.gateway.threads.run(self.stream[0].close)

    async def _receive(self, limit: int, *, keep: bool = True) -> None:
        """Read the body to its end, or until it has passed the limit."""
        content, stalls, next_progress = self.request.content, self.gateway.bodies, 0
        if self.awaits_go_ahead:
            self.awaits_go_ahead = False
            self.client.write(b"HTTP/1.1 100 Continue\r\n\r\n")
        try:
            while self.body_bytes <= limit and not content.at_eof():
                if self.body_bytes >= next_progress and not content.is_eof():
                    stalls.watch(self.client, self.body_bytes if keep else 0)
                    next_progress = self.body_bytes + BLOCK_BYTES
                block = await content.readany()
                self.body_bytes += len(block)
                if keep:
                    self.body.write(block)
        except (web.RequestPayloadError, HttpProcessingError) as error:
            raise ConnectionError from error
        finally:
            stalls.forget(self.client)
        self.has_body = True

    async def _send(self, content: bytes) -> web.StreamResponse:
        reply = web.StreamResponse(status=self.status, headers=self.headers)
        if not self.stream:
            reply.content_length = len(content)
        if self.awaits_go_ahead:
            self.awaits_go_ahead = False
            reply.force_close()  # the client may now send its body or not
        stalls = self.gateway.replies
        try:
            await reply.prepare(self.request)
            while content and self.request.method != "HEAD":
                for start in range(0, len(content), BLOCK_BYTES):
                    stalls.watch(self.client, len(content))
                    await reply.write(content[start : start + BLOCK_BYTES])
                stalls.forget(self.client)
                content = await self.gateway.threads.run(self._next_block) if self.stream else b""
            stalls.watch(self.client)
            await reply.write_eof()
        finally:
            stalls.forget(self.client)
        with suppress(ConnectionError):
            await self._receive(MOST_DISCARDED_BYTES, keep=False)
        return reply

    def _call_django(self) -> bytes:
        """The reply's content, or the start of it."""
        if self.request.transport is None:
            raise ConnectionError  # the client left while this stood in line
        self.body.seek(0)
        with jobs.waiting_in(lambda: self.gateway.room_to_wait(THREAD_BYTES + self.body_bytes)):
            response = self.gateway.application(self._environ(), self._start_response)
        if not isinstance(response, HttpResponse):
            self.stream = response, iter(cast(Any, response))
            return self._next_block()
        # A DRF view is in a reference cycle, which would keep the content until the next collection.
        content, response.content = response.content, b""
        response.close()
        return content

    def _next_block(self) -> bytes:
        assert self.stream
        response, pieces = self.stream
        block = bytearray()
        try:
            for piece in pieces:
                block += piece
                if len(block) >= BLOCK_BYTES:
                    return bytes(block)
        finally:
            close_old_connections()
        self.stream = None
        response.close()
        return bytes(block)

    def _receive_body(self, limit: int) -> int:
        stated = self.request.content_length or 0
        if not self.has_body and stated <= limit:
            try:
                with self.gateway.threads.aside():
                    asyncio.run_coroutine_threadsafe(self._receive(limit), self.loop).result()
            except ConnectionError as error:
                raise BadRequest("The request's body was cut off.") from error
            self.body.seek(0)
        return max(stated, self.body_bytes)

    def _start_response(self, status: str, headers: list[tuple[str, str]], exc_info: object = None) -> Any:
        self.status = int(status[:3])
        self.headers = [("Server", "wordsite"), *((name, value.strip()) for name, value in headers)]

    def _environ(self) -> dict[str, Any]:
        request, url = self.request, self.request.rel_url
        environ: dict[str, Any] = {}
        for raw_header in request.raw_headers:
            name, value = (part.decode("latin-1") for part in raw_header)
            if "_" not in name:  # or X_Forwarded_For could pass for X-Forwarded-For
                key = f"HTTP_{name.upper().replace('-', '_')}"
                environ[key] = f"{environ[key]},{value}" if key in environ else value
        return environ | {
            "REQUEST_METHOD": request.method,
            "PATH_INFO": unquote_to_bytes(url.raw_path.encode(errors="surrogateescape")).decode("latin-1"),
            "QUERY_STRING": url.raw_query_string.encode(errors="surrogateescape").decode("latin-1"),
            "CONTENT_TYPE": environ.get("HTTP_CONTENT_TYPE", ""),
            # Django reads no further than this. A body of unstated length is measured when it is received.
            "CONTENT_LENGTH": str(request.content_length or (GB if request.body_exists else 0)),
            "REMOTE_ADDR": request.remote or "",
            "SERVER_NAME": "localhost",
            "SERVER_PORT": "80",
            "wsgi.url_scheme": "http",
            "wsgi.input": self.body,
            RECEIVER: self._receive_body,
        }
