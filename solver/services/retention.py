"""Deletes what the site has promised not to keep."""

from datetime import timedelta

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.utils import timezone

from solver.models import Puzzle, Ranking, Scan
from solver.services import batches, history, idempotency, storage

SCAN_RETENTION = timedelta(days=1)
RANKING_RETENTION = timedelta(hours=1)


def delete_expired() -> None:
    now = timezone.now()
    old = Puzzle.objects.filter(created_at__lt=now - timedelta(days=settings.VISITOR_RETENTION_DAYS))
    history.delete_all(old.filter(user=None))
    # A puzzle taken into an account counts against its address for as long as it would have without.
    old.filter(address__gt="").update(address="")
    storage.delete_tallies_of_visitors()
    Scan.objects.filter(created_at__lt=now - SCAN_RETENTION).delete()
    Ranking.objects.filter(created_at__lt=now - RANKING_RETENTION).delete()
    SessionStore.clear_expired()
    batches.delete_expired()
    idempotency.delete_expired()
