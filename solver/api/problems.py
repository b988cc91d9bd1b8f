"""Every error as RFC 9457 problem details."""

from collections.abc import Iterable, Mapping
from http import HTTPStatus

import orjson
from django.http import HttpResponse

CONTENT_TYPE = "application/problem+json"


def problem(status: int, detail: str) -> HttpResponse:
    body = {"type": "about:blank", "title": HTTPStatus(status).phrase, "status": status, "detail": detail}
    return HttpResponse(orjson.dumps(body), status=status, content_type=CONTENT_TYPE)
