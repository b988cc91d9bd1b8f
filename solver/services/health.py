"""Whether this process can serve."""

from django.db import Error as DatabaseError

from solver.models import Dictionary
from solver.services import jobs
from solver.services.jobs.transport import transport


def check_health() -> dict[str, str]:
    """Without Redis the site is only degraded: it still solves, and accepts puzzles for later."""
    parts = {"database": "ok" if _database_answers() else "down"}
    if jobs.has_workers():
        parts["redis"] = "ok" if transport().available else "down"
    if parts["database"] == "down":
        return {"status": "down", **parts}
    return {"status": "degraded" if "down" in parts.values() else "ok", **parts}


def _database_answers() -> bool:
    try:
        Dictionary.objects.exists()
    except DatabaseError:
        return False
    return True
