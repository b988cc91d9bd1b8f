"""Makes a request that is repeated with the same key create nothing new."""

from collections.abc import Callable, Iterable
from datetime import timedelta
from hashlib import sha256
from typing import TypeVar

from django.db import transaction
from django.db.models import Model, QuerySet
from django.utils import timezone

from solver.models import IdempotencyRecord, User

Row = TypeVar("Row", bound=Model)

RETENTION = timedelta(days=1)


class KeyReusedError(ValueError):
    pass


@transaction.atomic
def create_once(
    user: User, key: str, request: Iterable[bytes], create: Callable[[], Row], rows: QuerySet[Row]
) -> tuple[Row | None, bool]:
    """What `create` made the first time (None if it has left `rows` since), and whether this is a repeat.

    The record and the row are made in one transaction. So a repeat that comes meanwhile waits on the
    unique index, and a request that fails or is cut off leaves its key free.
    """
    request_digest = _digest(request)
    record, is_first = IdempotencyRecord.objects.get_or_create(
        user=user,
        key_digest=_digest([rows.model._meta.label.encode(), key.encode()]),
        defaults={"request_digest": request_digest},
    )
    if is_first:
        made = create()
        record.made_id = str(made.pk)
        record.save(update_fields=["made_id"])
        return made, False
    if record.request_digest != request_digest:
        raise KeyReusedError("This Idempotency-Key was first sent with a different request.")
    return rows.filter(pk=record.made_id).first(), True


def delete_expired() -> None:
    IdempotencyRecord.objects.filter(created_at__lt=timezone.now() - RETENTION).delete()


def _digest(parts: Iterable[bytes]) -> str:
    return sha256(b"".join(sha256(part).digest() for part in parts)).hexdigest()
