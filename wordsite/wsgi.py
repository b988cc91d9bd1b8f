"""Django's handler for a web process. Everything slow to load is loaded here, so that no request pays for it."""

from django.core.wsgi import get_wsgi_application
from django.urls import reverse

from wordsite.startup import choose_settings

choose_settings()
application = get_wsgi_application()


def _get_ready() -> None:
    import solver.tasks  # noqa: F401  (without Redis, this process runs the task)
    from solver.engine import warm_up
    from solver.services import jobs, upkeep

    warm_up()
    reverse("home")  # imports every view
    jobs.start()
    upkeep.start(runs_jobs=not jobs.has_workers())


_get_ready()
