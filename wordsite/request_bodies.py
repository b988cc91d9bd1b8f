"""Mends two ways in which Django and Granian mishandle a request's body."""

from collections.abc import Iterable
from http import HTTPStatus
from tempfile import SpooledTemporaryFile
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.conf import settings
from django.http import HttpResponse

_BLOCK_BYTES = 2**16
_MOST_DRAINED_BYTES = 2**20


def with_measured_bodies(application: WSGIApplication) -> WSGIApplication:
    """Lets a body be of unstated length, as Java and .NET send it by default. Django would read it as empty."""

    def measuring(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ.get("CONTENT_LENGTH") or environ["REQUEST_METHOD"] not in ("POST", "PUT", "PATCH"):
            return application(environ, start_response)
        with SpooledTemporaryFile(settings.FILE_UPLOAD_MAX_MEMORY_SIZE) as body:
            # Past the limit there is no need to read on: the length so far gets the request refused.
            while body.tell() <= settings.MAX_REQUEST_BYTES and (block := environ["wsgi.input"].read(_BLOCK_BYTES)):
                body.write(block)
            measured = {"CONTENT_LENGTH": str(body.tell()), "wsgi.input": body}
            body.seek(0)
            return application(environ | measured, start_response)

    return measuring


def with_drained_bodies(application: WSGIApplication) -> WSGIApplication:
    """Reads a small body that a refusal left unread. Granian would drop the connection, and the next call with it."""

    def draining(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        response = application(environ, start_response)
        refused = isinstance(response, HttpResponse) and response.status_code >= HTTPStatus.BAD_REQUEST
        if refused and 0 < int(environ.get("CONTENT_LENGTH") or 0) <= _MOST_DRAINED_BYTES:
            environ["wsgi.input"].read(_MOST_DRAINED_BYTES)
        return response

    return draining
