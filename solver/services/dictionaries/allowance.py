"""How many dictionaries an account may keep, and how large."""

from dataclasses import dataclass

from django.conf import settings
from django.db.models import Count, Q, Sum
from django.template.defaultfilters import filesizeformat

from solver.models import Dictionary, DictionaryImport, User
from solver.services.dictionaries.checks import DictionaryError


@dataclass(frozen=True)
class Allowance:
    count: int
    max_count: int
    size: int
    max_size: int


def allowance_of(user: User) -> Allowance:
    """Sizes are of current versions as stored, and of uploads that wait to be read or for a choice."""
    kept = user.dictionaries.aggregate(count=Count("pk"), size=Sum("current__size", default=0))
    uploads = DictionaryImport.objects.filter(Q(finished_at=None) | ~Q(readings=[]), user=user)
    waiting = uploads.aggregate(size=Sum("upload_size", default=0))
    return Allowance(
        count=kept["count"],
        max_count=settings.DICTIONARIES_PER_ACCOUNT,
        size=kept["size"] + waiting["size"],
        max_size=settings.DICTIONARY_BYTES_PER_ACCOUNT,
    )


def lock_account(user_id: int | None) -> User:
    """Hold the account until the transaction ends, so that changes sent at once are counted in turn."""
    assert user_id is not None, "only the built-in dictionary has no owner"
    return User.objects.select_for_update(no_key=True).get(pk=user_id)


def check_room_for_another(user: User) -> None:
    allowance = allowance_of(user)
    if allowance.count >= allowance.max_count:
        raise DictionaryError(f"An account can have {allowance.max_count} dictionaries. Delete one first.")


def check_room(user: User, dictionary: Dictionary, size: int) -> None:
    """Refuse words of this size in place of the dictionary's present ones, if they do not fit."""
    allowance = allowance_of(user)
    freed = dictionary.current.size if dictionary.current else 0
    if allowance.size - freed + size > allowance.max_size:
        limit = filesizeformat(allowance.max_size)
        raise DictionaryError(f"An account's dictionaries can take {limit} in all. Delete one first.")
