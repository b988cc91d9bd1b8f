"""Requests by key and day, gathered in memory and written once a second rather than on every request."""

import threading
from collections import Counter
from datetime import UTC, date, datetime

from django.db import transaction
from django.db.models import F, Q

from solver.models import ApiKey, KeyUsage

WRITE_SECONDS = 1

_lock = threading.Lock()
_requests: Counter[tuple[int, date]] = Counter()
_last_use: dict[int, datetime] = {}


def record_use(key_id: int) -> None:
    now = datetime.now(UTC)
    with _lock:
        _requests[key_id, now.date()] += 1
        _last_use[key_id] = now


def write_usage() -> None:
    with _lock:
        requests, last_use = _requests.copy(), _last_use.copy()
        _requests.clear()
        _last_use.clear()
    for (key_id, day), count in requests.items():
        _write(key_id, day, count, last_use[key_id])


@transaction.atomic
def _write(key_id: int, day: date, count: int, last_use: datetime) -> None:
    key = ApiKey.objects.filter(pk=key_id)
    if key.select_for_update().exists():  # The account may have been deleted meanwhile.
        key.filter(Q(last_used_at=None) | Q(last_used_at__lt=last_use)).update(last_used_at=last_use)
        if not KeyUsage.objects.filter(key_id=key_id, day=day).update(requests=F("requests") + count):
            KeyUsage.objects.create(key_id=key_id, day=day, requests=count)
