"""Accepting and deleting batches."""

import math
from collections.abc import Sequence
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from solver.models import Batch, User
from solver.services.batches.chunks import PARTS, enqueue_chunks

MAX_BATCH_PUZZLES = 10_000
RETENTION = timedelta(days=7)
# A job costs about as much as this many usual puzzles. A chunk of hard ones divides as it goes.
_WORTH_A_CHUNK = 50


@transaction.atomic
def submit(user: User, puzzles: Sequence[object]) -> Batch:
    """Queue puzzles as they were sent. The workers check them, and a bad one fails alone."""
    batch = Batch.objects.create(user=user, size=len(puzzles))
    enqueue_chunks(batch, 0, puzzles, min(PARTS, math.ceil(len(puzzles) / _WORTH_A_CHUNK)))
    return batch


def delete(batch: Batch) -> None:
    """Stops its work too."""
    # Until none is left, because a chunk that ends meanwhile may hand on to a new one.
    while batch.chunks.all().delete()[0]:
        pass
    batch.delete()


def delete_expired() -> None:
    for batch in Batch.objects.filter(created_at__lt=timezone.now() - RETENTION):
        delete(batch)
