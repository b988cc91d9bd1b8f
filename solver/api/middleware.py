"""Gives problem details for the errors that no API view sees: a wrong host or URL, or a crash."""

from collections.abc import Callable
from http import HTTPStatus

from django.http import HttpRequest, HttpResponseBase

from solver.api.problems import CONTENT_TYPE, ProblemError

Handler = Callable[[HttpRequest], HttpResponseBase]

DETAILS: dict[int, str] = {
    HTTPStatus.BAD_REQUEST: "The request is malformed, or its Host is not one that this site answers to.",
    HTTPStatus.NOT_FOUND: "There is nothing at this address. API paths end with a slash: see /api/v1/docs/.",
    HTTPStatus.INTERNAL_SERVER_ERROR: "Something went wrong on the server, and has been logged.",
}


def problem_details(get_response: Handler) -> Handler:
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
