"""The deployment's own middleware."""

from collections.abc import Callable
from http import HTTPStatus
from typing import cast

from django.conf import settings
from django.core.handlers.base import BaseHandler
from django.core.handlers.exception import convert_exception_to_response
from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse

from solver.services.health import check_health

Handler = Callable[[HttpRequest], HttpResponseBase]


def health_check(get_response: Handler) -> Handler:
    """Answers /healthz ahead of the host check and the HTTPS redirect, which a probe cannot satisfy."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if request.path not in ("/healthz", "/healthz/"):
            return get_response(request)
        health = check_health()
        status = HTTPStatus.SERVICE_UNAVAILABLE if health["status"] == "down" else HTTPStatus.OK
        return JsonResponse(health, status=status, headers={"Cache-Control": "no-store"})

    return middleware


def body_limit(get_response: Handler) -> Handler:
    """Refuses a body that is too large before any of it is read. Django sets no limit on files."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        length = str(request.META.get("CONTENT_LENGTH", ""))
        if length.isdecimal() and int(length) > settings.MAX_REQUEST_BYTES:
            message = f"A request can be at most {settings.MAX_REQUEST_BYTES // 2**20} MB."
            return HttpResponse(message, "text/plain; charset=utf-8", HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        return get_response(request)

    return middleware


class _ViewCaller(BaseHandler):
    """Django's request handler with no middleware: it finds the view and calls it."""

    _view_middleware = _template_response_middleware = _exception_middleware = ()

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        request.get_host()  # refuses a host that is not allowed
        response: HttpResponseBase = self._get_response(request)  # type: ignore[attr-defined]
        if isinstance(response, HttpResponse) and response.content:
            response["Content-Length"] = len(response.content)
        return response


def api_shortcut(get_response: Handler) -> Handler:
    """Spares API calls the middleware below this one: they have no session, cookie, form or HTML."""
    call_view = cast(Handler, convert_exception_to_response(_ViewCaller()))

    def middleware(request: HttpRequest) -> HttpResponseBase:
        is_call = request.path.startswith("/api/") and not request.path.startswith("/api/v1/docs")
        return call_view(request) if is_call else get_response(request)

    return middleware
