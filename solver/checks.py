"""Checks, at the start, the settings that would otherwise fail only when a request needs them."""

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured, ValidationError

from solver.models.rates import validate_rate


def check_rates() -> None:
    for name in dir(settings):
        if name.startswith("WORDSITE_") and name.endswith("_RATE"):
            try:
                validate_rate(getattr(settings, name))
            except ValidationError as error:
                raise ImproperlyConfigured(f"{name}: {error.messages[0]}") from None
