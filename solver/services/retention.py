"""Deletes what the site has promised not to keep."""

from datetime import timedelta

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.utils import timezone

from solver.models import Puzzle, Scan
from solver.services import batches, idempotency

SCAN_RETENTION = timedelta(days=1)
_ROWS_AT_A_TIME = 500


def delete_expired() -> None:
    now = timezone.now()
    unclaimed = Puzzle.objects.filter(user=None, created_at__lt=now - timedelta(days=settings.VISITOR_RETENTION_DAYS))
    # In short transactions, since on SQLite every other writer waits for each.
    while ids := list(unclaimed.values_list("pk", flat=True)[:_ROWS_AT_A_TIME]):
        unclaimed.filter(pk__in=ids).only("pk").delete()
    Scan.objects.filter(created_at__lt=now - SCAN_RETENTION).delete()
    SessionStore.clear_expired()
    batches.delete_expired()
    idempotency.delete_expired()
