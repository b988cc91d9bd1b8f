from django.apps import AppConfig
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured, ValidationError


class SolverConfig(AppConfig):
    name = "solver"

    def ready(self) -> None:
        """Checks the rates, which would otherwise fail only when a request needs them."""
        from solver.models.rates import validate_rate

        for name in dir(settings):
            if name.startswith("WORDSITE_") and name.endswith("_RATE"):
                try:
                    validate_rate(getattr(settings, name))
                except ValidationError as error:
                    raise ImproperlyConfigured(f"{name}: {error.messages[0]}") from None
