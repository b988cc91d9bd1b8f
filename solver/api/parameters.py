"""Headers and query parameters, as the schema describes them."""

from drf_spectacular.utils import OpenApiParameter
from pydantic import BaseModel

from solver.api.base import MAX_WAIT_SECONDS

CREATION = [
    OpenApiParameter(
        "Idempotency-Key",
        location=OpenApiParameter.HEADER,
        description="Any unique text. For a day, a repeat of this request with it makes nothing new.",
    ),
    OpenApiParameter(
        "Location",
        location=OpenApiParameter.HEADER,
        response=True,
        description="The address of what was made.",
    ),
]


def prefer(default_wait: int) -> OpenApiParameter:
    return OpenApiParameter(
        "Prefer",
        location=OpenApiParameter.HEADER,
        description=f"`wait=N` holds the reply until the work is done, for up to N seconds: "
        f"{default_wait} by default, and {MAX_WAIT_SECONDS} at most.",
    )


def in_query(shape: type[BaseModel]) -> list[OpenApiParameter]:
    fields = shape.model_json_schema()["properties"]
    return [OpenApiParameter(name, field, description=field.pop("description", "")) for name, field in fields.items()]
