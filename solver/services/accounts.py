"""Accounts: what comes into one, and what goes with it."""

from django.db import transaction

from solver.models import Owner, Puzzle, Scan, User
from solver.services import dictionaries, history


@transaction.atomic
def claim(user: User, visitor: str) -> int:
    """Move what a browser made without an account into this one. Returns the number of puzzles."""
    before = Owner(visitor=visitor)
    Scan.objects.owned_by(before).update(user=user, visitor="")
    return Puzzle.objects.owned_by(before).update(user=user, visitor="")


def delete_account(user: User) -> None:
    """With its puzzles, share links, dictionaries, keys and batches."""
    history.delete_all(Puzzle.objects.owned_by(Owner(user)))
    with transaction.atomic():
        for dictionary in user.dictionaries.all():
            dictionaries.delete(dictionary)
        user.delete()


def set_email(user: User, email: str) -> None:
    user.email = User.objects.normalize_email(email)
    user.save(update_fields=["email"])
