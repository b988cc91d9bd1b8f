from django.apps import AppConfig
from django.core import checks


class SolverConfig(AppConfig):
    name = "solver"

    def ready(self) -> None:
        from solver.checks import check_rates

        checks.register(check_rates)
