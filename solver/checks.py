"""System checks for settings that would otherwise fail only when a request needs them."""

from typing import Any

from django.conf import settings
from django.core.checks import Error
from django.core.exceptions import ValidationError

from solver.models.rates import validate_rate


def check_rates(**kwargs: Any) -> list[Error]:
    errors = []
    for name in sorted(set(dir(settings))):
        if name.startswith("WORDSITE_") and name.endswith("_RATE"):
            try:
                validate_rate(getattr(settings, name))
            except ValidationError as error:
                errors.append(Error(f"{name}: {error.messages[0]}", id="solver.E001"))
    return errors
