"""What operations have in common in the schema: keys, headers, query parameters and errors."""

import re
from http import HTTPStatus
from typing import Any, cast

from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import OpenApiParameter
from pydantic import BaseModel

from solver.api.base import MAX_WAIT_SECONDS, ApiView
from solver.api.bodies import JSON
from solver.api.outputs import Problem
from solver.api.problems import CONTENT_TYPE

Json = dict[str, Any]

DESCRIPTION = """\
Solve word puzzles; keep a history; bring your own dictionaries.

`solve/`, `generate/`, `check/`, `games/` and the public dictionaries answer without a key. For the rest, make a key
on your account page and send it as `Authorization: Bearer KEY`."""

ERRORS = {
    400: "The input is wrong. `errors` names each field and the cause.",
    401: "The key is missing, unknown or revoked.",
    403: "The dictionary is public, and not yours.",
    404: "There is no such thing, or it is someone else's.",
    409: "The account has no room for this, or the dictionary is busy, empty or published.",
    410: "What this Idempotency-Key made has been deleted since.",
    413: "The body is too large.",
    415: "The body has the wrong Content-Type.",
    422: "This Idempotency-Key was first sent with a different request.",
    429: "A quota is used up, or too many hard puzzles came at once. Wait for `Retry-After` seconds.",
    503: "The database is not answering, or the server's disk is full.",
}

QUOTA_HEADERS = {
    "RateLimit-Limit": "How many calls the quota allows.",
    "RateLimit-Remaining": "How many of them are left.",
    "RateLimit-Reset": "Seconds until the count starts again.",
}

CREATION = [
    OpenApiParameter(
        "Idempotency-Key",
        location="header",
        description="Any unique text. For a day, a repeat of this request with it makes nothing new.",
    ),
    OpenApiParameter("Location", location="header", response=True, description="The address of what was made."),
]


def prefer(default_wait: int) -> OpenApiParameter:
    return OpenApiParameter(
        "Prefer",
        location="header",
        description=f"`wait=N` holds the reply until the work is done, for up to N seconds: "
        f"{default_wait} by default, and {MAX_WAIT_SECONDS} at most.",
    )


def in_query(shape: type[BaseModel]) -> list[OpenApiParameter]:
    fields = shape.model_json_schema()["properties"]
    return [OpenApiParameter(name, field, description=field.pop("description", "")) for name, field in fields.items()]


class KeyScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = "solver.api.base.KeyAuthentication"
    name = "key"

    def get_security_definition(self, auto_schema: AutoSchema) -> Json:
        return {"type": "http", "scheme": "bearer", "description": "An API key from your account page."}


class Schema(AutoSchema):
    def get_auth(self) -> list[Json]:
        super().get_auth()  # registers KeyScheme
        return [{"key": []}, {}] if self.method in cast(ApiView, self.view).open_methods else [{"key": []}]

    def map_parsers(self) -> list[str]:
        return [JSON]


def complete_schema(result: Json, **kwargs: Any) -> Json:
    result["info"]["description"] = DESCRIPTION
    components = result["components"]
    problem = Problem.model_json_schema(ref_template="#/components/schemas/{model}")
    components["schemas"] |= problem.pop("$defs") | {"Problem": problem}
    components["headers"] = {
        name: {"description": text, "schema": {"type": "integer"}} for name, text in QUOTA_HEADERS.items()
    }
    for path, operations in result["paths"].items():
        for method, operation in operations.items():
            _complete_operation(path, method, operation)
    return result


def _complete_operation(path: str, method: str, operation: Json) -> None:
    quota_headers = {name: {"$ref": f"#/components/headers/{name}"} for name in QUOTA_HEADERS}
    if "requestBody" in operation:
        operation["requestBody"]["required"] = True
    for status, response in operation["responses"].items():
        response["description"] = HTTPStatus(int(status)).phrase
        response["headers"] = response.get("headers", {}) | quota_headers
    for status in sorted(_errors_of(path, method, operation)):
        operation["responses"][str(status)] = {
            "description": ERRORS[status],
            "content": {CONTENT_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}},
        }


def _errors_of(path: str, method: str, operation: Json) -> set[int]:
    parameters = operation.get("parameters", [])
    statuses = {401, 429, 503}
    if "requestBody" in operation:
        statuses |= {400, 413, 415}
    if any(parameter["in"] == "query" for parameter in parameters):
        statuses.add(400)
    if "{" in path:
        statuses.add(404)
    if any(parameter["name"] == "Idempotency-Key" for parameter in parameters):
        statuses |= {410, 422}
    if "{slug}" in path and method != "get":
        statuses.add(403)
    if "/generate/" in path:
        statuses |= {400, 409}
    if "{word}" in path or ("requestBody" in operation and re.search("/(batches|dictionaries|puzzles)/", path)):
        statuses.add(409)
    return statuses
