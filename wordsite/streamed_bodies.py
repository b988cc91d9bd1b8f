"""Lets a client send a body of unstated length, as Java's and .NET's do by default. Django would read it as empty."""

from collections.abc import Iterable
from tempfile import SpooledTemporaryFile
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.conf import settings

_BLOCK_BYTES = 2**16


def with_measured_bodies(application: WSGIApplication) -> WSGIApplication:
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
