"""Share links: whoever holds one sees that puzzle and its result, until its owner revokes it."""

import secrets

from solver.models import Puzzle
from solver.services.text import one_line


def share(puzzle: Puzzle) -> None:
    """Give the puzzle a link. One that it has already stays, since it may have been sent to someone."""
    Puzzle.objects.filter(pk=puzzle.pk, share_token=None).update(share_token=secrets.token_urlsafe(16))


def revoke(puzzle: Puzzle) -> None:
    Puzzle.objects.filter(pk=puzzle.pk).update(share_token=None)


def shared_puzzle(token: str) -> Puzzle:
    """Raises Puzzle.DoesNotExist."""
    return Puzzle.objects.exclude(user__is_active=False).get(share_token=one_line(token))
