"""Results as 1.0.0 stored them come through their migration byte for byte."""

import json
import tracemalloc

import orjson
import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from solver.engine import solve
from solver.models import Puzzle, StoredResult
from solver.services import results
from tests.support.site import Site


def migrate(*target):
    executor = MigrationExecutor(connection)
    return executor.migrate([target] if target else executor.loader.graph.leaf_nodes()).apps


@pytest.mark.parametrize("database", ["sqlite", "postgres"])
def test_results_open_unchanged_and_only_one_is_in_memory_at_a_time(database, request):
    variables = {"DATABASE_URL": request.getfixturevalue("postgres_server").url} if database == "postgres" else {}
    with Site(**variables) as site:
        (site.data_folder / "wordsite.sqlite3").unlink()
        assert (
            site.manage("shell", "-v", "0", "-c", "import tests.wordsite.test_result_migration as test; test.upgrade()")
            == "12 opened"
        )


def upgrade():
    """Runs in a process of its own, on an empty database."""
    released = migrate("solver", "0001_initial")
    tricky = {"word": 'a"],"count":,{"word":', "score": 1, "common": False, "spellings": [',{"word":', "é"]}
    totals = {"count": 3, "total_score": 3, "hidden": 0, "complete": True}
    small = [orjson.dumps({"answers": [tricky] * count} | totals) for count in (0, 1, 249, 250, 251, 500)]
    large = solve({"kind": "grid", "game": "any-grid", "board": "???/??."}).to_json()
    spec, before = json.dumps({"kind": "grid", "words": ["älg"], "language": "sv"}), {}
    for result in [*small, *[large] * 6]:
        puzzle = released.get_model("solver", "Puzzle").objects.create(spec_json=spec, status="done", visitor="v")
        before[puzzle.pk] = released.get_model("solver", "PuzzleResult").objects.create(pk=puzzle.pk, json=result).json
    migrate("solver", "0002_new_fields")

    tracemalloc.start()
    try:
        migrate("solver", "0003_compress_results")
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    migrate()

    assert peak < 5 * len(large)
    for puzzle in results.with_first_slices(Puzzle.objects.all()):
        assert b"".join(results.puzzle_pieces(puzzle, {"a": 1})).endswith(b'"result":%b}' % before[puzzle.pk])
        stored = StoredResult.objects.get(pk=puzzle.pk)
        assert stored.words == [answer["word"] for answer in orjson.loads(before.pop(puzzle.pk))["answers"]]
        assert stored.language == "sv"
        assert puzzle.stored_bytes > len(stored.json) + len(spec)
    print(12 - len(before), "opened")
