"""Django's handler for a web process. Everything slow to load is loaded here, so that no request pays for it."""

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.urls import reverse

from wordsite.environment import pooled
from wordsite.startup import choose_settings

choose_settings()
# Only here: a worker forks, and a command should report a connection's failure at once.
settings.DATABASES["default"] = pooled(settings.DATABASES["default"], settings.DATABASE_POOL_SIZE)
application = get_wsgi_application()


def _get_ready() -> None:
    import solver.tasks  # noqa: F401  (without Redis, this process runs the task)
    from solver.engine import warm_up
    from solver.services import jobs, upkeep

    warm_up()
    reverse("home")  # imports every view
    jobs.start()
    upkeep.start(sweep=None if jobs.has_workers() else jobs.sweep)


_get_ready()
