"""Every error as RFC 9457 problem details."""

import logging
from collections.abc import Callable, Mapping, Sequence
from http import HTTPStatus
from typing import Any

import orjson
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from rest_framework.exceptions import APIException

from solver.engine import FieldError, PuzzleError
from solver.engine.errors import refusal
from solver.services.dictionaries import DictionaryError
from solver.services.health import outage_behind
from solver.services.idempotency import KeyReusedError, Row
from solver.services.large_lists import NotReadyError
from solver.services.solve_budget import TooManySolvesError
from solver.services.storage import NoRoomError
from solver.vision import ImageError

logger = logging.getLogger(__name__)

Handler = Callable[[HttpRequest], HttpResponseBase]

CONTENT_TYPE = "application/problem+json"
DETAILS: dict[int, str] = {
    HTTPStatus.BAD_REQUEST: "The request is malformed, or its Host is not one that this site answers to.",
    HTTPStatus.NOT_FOUND: "There is nothing at this address. API paths end with a slash: see /api/v1/docs/.",
    HTTPStatus.INTERNAL_SERVER_ERROR: "Something went wrong on the server, and has been logged.",
}


class ProblemError(Exception):
    """A refusal that a view raises."""

    def __init__(
        self,
        status: int,
        detail: str,
        *,
        errors: Sequence[FieldError] = (),
        headers: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(detail)
        self.status, self.detail, self.headers = status, detail, headers
        # Clients can count on `errors` in a 400.
        self.errors = errors or ([FieldError("body", detail)] if status == HTTPStatus.BAD_REQUEST else [])

    def response(self) -> HttpResponse:
        body: dict[str, object] = {
            "type": "about:blank",
            "title": HTTPStatus(self.status).phrase,
            "status": self.status,
            "detail": self.detail,
        }
        if self.errors:
            body["errors"] = [error._asdict() for error in self.errors]
        return HttpResponse(orjson.dumps(body), CONTENT_TYPE, self.status, headers=self.headers)


def found(rows: QuerySet[Row]) -> Row:
    """The one row, or a 404 that is the same whether it is missing or someone else's."""
    for row in rows:
        return row
    raise ProblemError(HTTPStatus.NOT_FOUND, f"There is no such {rows.model._meta.verbose_name}.")


def exception_handler(error: Exception, context: Mapping[str, Any]) -> HttpResponse | None:
    """None leaves the error to Django, which logs it; the middleware then rewrites Django's page."""
    problem = _as_problem(error)
    return problem.response() if problem else None


def problem_details(get_response: Handler) -> Handler:
    """The middleware, for errors that no API view sees: a wrong host or URL, or a crash."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        if (
            response.status_code < HTTPStatus.BAD_REQUEST
            or not request.path.startswith("/api/")
            or response.get("Content-Type") == CONTENT_TYPE
        ):
            return response
        headers = {name: value for name, value in response.items() if not name.lower().startswith("content-")}
        status = HTTPStatus(response.status_code)
        return ProblemError(status, DETAILS.get(status, f"{status.description}."), headers=headers).response()

    return middleware


def _as_problem(error: Exception) -> ProblemError | None:
    match error:
        case ProblemError():
            return error
        case TooManySolvesError():
            return ProblemError(HTTPStatus.TOO_MANY_REQUESTS, error.message, headers={"Retry-After": "1"})
        case NotReadyError():
            return ProblemError(HTTPStatus.SERVICE_UNAVAILABLE, error.message, headers={"Retry-After": "5"})
        case NoRoomError() | DictionaryError(field=""):
            return ProblemError(HTTPStatus.CONFLICT, error.message)
        case KeyReusedError():
            return ProblemError(HTTPStatus.UNPROCESSABLE_ENTITY, str(error))
        case PuzzleError():
            return ProblemError(HTTPStatus.BAD_REQUEST, str(error), errors=error.errors)
        case DictionaryError():
            return _as_problem(refusal(error.field, error.message))
        case ImageError():
            return _as_problem(refusal("image", str(error)))
        case APIException():
            challenge = getattr(error, "auth_header", None)
            headers = {"WWW-Authenticate": challenge} if challenge else None
            return ProblemError(error.status_code, str(error.detail), headers=headers)
    if outage := outage_behind(error):
        logger.error("An API call met an outage: %s", error)
        return ProblemError(HTTPStatus.SERVICE_UNAVAILABLE, outage, headers={"Retry-After": "2"})
    return None
