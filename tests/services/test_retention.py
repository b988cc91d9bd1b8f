from datetime import timedelta

from django.utils import timezone

from solver.engine import parse_puzzle
from solver.models import Owner, Puzzle, Scan, StoredResult
from solver.services import puzzles, upkeep


def stored(owner, days_ago):
    puzzle = puzzles.submit(owner, parse_puzzle({"kind": "scramble", "letters": "cat"}))
    Puzzle.objects.filter(pk=puzzle.pk).update(created_at=timezone.now() - timedelta(days=days_ago))
    return puzzle


def test_only_a_visitors_old_puzzles_expire(owner):
    visitor = Owner(visitor="visitor")
    kept = {stored(Owner(owner), 400), stored(visitor, 29)}
    stored(visitor, 31)
    upkeep.delete_expired()
    assert set(Puzzle.objects.all()) == kept
    assert StoredResult.objects.count() == 2


def test_a_scan_is_kept_for_a_day(owner):
    fresh = Scan.objects.create(user=owner)
    Scan.objects.create(user=owner, created_at=timezone.now() - timedelta(hours=25))
    upkeep.delete_expired()
    assert Scan.objects.get() == fresh
