"""The deployment's own middleware."""

import time
from collections.abc import Callable
from http import HTTPMethod, HTTPStatus
from typing import cast

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.core.handlers.exception import convert_exception_to_response
from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.template.response import SimpleTemplateResponse
from django.urls import resolve
from django.utils.crypto import constant_time_compare

from solver.services import metrics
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


def measuring(get_response: Handler) -> Handler:
    """Counts requests, and answers /metrics, on any host name, to whoever has the token. With no token it is off."""
    if not settings.METRICS_TOKEN:
        raise MiddlewareNotUsed

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if request.path in ("/metrics", "/metrics/"):
            if constant_time_compare(request.headers.get("Authorization", ""), f"Bearer {settings.METRICS_TOKEN}"):
                return HttpResponse(metrics.exposition(), metrics.CONTENT_TYPE, headers={"Cache-Control": "no-store"})
            return HttpResponse(status=HTTPStatus.UNAUTHORIZED, headers={"WWW-Authenticate": "Bearer"})
        started = time.perf_counter()
        response = get_response(request)
        # No label is the client's own text, which could hold a secret or make series without end.
        route = f"/{request.resolver_match.route}" if request.resolver_match else "other"
        method = str(request.method) if request.method in HTTPMethod.__members__ else "other"
        metrics.REQUESTS.add(route, method, str(response.status_code))
        metrics.REQUEST_SECONDS.observe(time.perf_counter() - started, route)
        return response

    return middleware


def _call_view(request: HttpRequest) -> HttpResponseBase:
    request.get_host()  # refuses a host that is not allowed
    match = request.resolver_match = resolve(request.path_info)
    response: HttpResponseBase = match.func(request, *match.args, **match.kwargs)
    return response.render() if isinstance(response, SimpleTemplateResponse) else response


def api_shortcut(get_response: Handler) -> Handler:
    """Spares API calls the middleware below this one: they have no session, cookie, form or HTML."""
    call_view = cast(Handler, convert_exception_to_response(_call_view))

    def middleware(request: HttpRequest) -> HttpResponseBase:
        is_call = request.path.startswith("/api/") and not request.path.startswith("/api/v1/docs")
        return call_view(request) if is_call else get_response(request)

    return middleware
