"""The deployment's own middleware."""

from collections.abc import Callable
from http import HTTPStatus

from django.core.handlers.exception import convert_exception_to_response
from django.http import HttpRequest, HttpResponseBase, JsonResponse
from django.template.response import SimpleTemplateResponse
from django.urls import resolve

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


@convert_exception_to_response
def _call_view(request: HttpRequest) -> HttpResponseBase:
    request.get_host()  # refuses a host that is not allowed
    match = request.resolver_match = resolve(request.path_info)
    response: HttpResponseBase = match.func(request, *match.args, **match.kwargs)
    return response.render() if isinstance(response, SimpleTemplateResponse) else response


def api_shortcut(get_response: Handler) -> Handler:
    """Spares API calls the middleware below this one: they have no session, cookie, form or HTML."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        is_call = request.path.startswith("/api/") and not request.path.startswith("/api/v1/docs")
        return _call_view(request) if is_call else get_response(request)

    return middleware
