from django.apps import AppConfig


class SolverConfig(AppConfig):
    name = "solver"

    def ready(self) -> None:
        from solver.checks import check_rates

        check_rates()
