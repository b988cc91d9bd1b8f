"""Compresses the results of 1.0.0, with one in memory at a time. If it is interrupted, it goes on where it stopped."""

import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

import orjson
from django.db import migrations, transaction
from django.db.models import F
from django.db.models.functions import Length

from solver.models.result import ANSWERS_IN_A_BLOCK, packed, packed_size

ROW_BYTES = 1000
RESULTS_IN_A_TRANSACTION = 10

# 1.0.0 wrote no spaces and its fields in one order. Inside a string a quote is escaped, so these match nowhere else.
ANSWERS_START = b'{"answers":['
ANSWERS_END = b'],"count":'
BETWEEN_ANSWERS = re.compile(rb',(?=\{"word":)')


def blocks_of(result: bytes, end: int) -> Iterator[list[dict[str, Any]]]:
    start = len(ANSWERS_START)
    commas = (match.start() for match in BETWEEN_ANSWERS.finditer(result, start, end))
    for stop in [*islice(commas, ANSWERS_IN_A_BLOCK - 1, None, ANSWERS_IN_A_BLOCK), end] if start < end else ():
        yield orjson.loads(b"[" + result[start:stop] + b"]")
        start = stop + 1


def move_result(apps: Any, puzzle_id: object) -> None:
    old = apps.get_model("solver", "PuzzleResult").objects.filter(pk=puzzle_id)
    puzzle = apps.get_model("solver", "Puzzle").objects.filter(pk=puzzle_id)
    result = bytes(old.values_list("json", flat=True).get())
    end = result.index(ANSWERS_END)
    columns = packed(blocks_of(result, end), orjson.loads(b"{" + result[end + 2 :]))
    spec_json, language = puzzle.values_list("spec_json", "version__dictionary__language").get()
    if (spec := json.loads(spec_json)).get("words") is not None:
        language = spec.get("language")
    old.only("pk").delete()
    apps.get_model("solver", "StoredResult").objects.create(puzzle_id=puzzle_id, language=language or "en", **columns)
    puzzle.update(stored_bytes=F("stored_bytes") + packed_size(columns))


def compress(apps: Any, schema_editor: Any) -> None:
    puzzles, chunks = (apps.get_model("solver", name).objects for name in ("Puzzle", "BatchChunk"))
    puzzles.filter(stored_bytes=0).update(stored_bytes=Length("spec_json") + ROW_BYTES)
    chunks.filter(stored_bytes=0).update(stored_bytes=Length("puzzles") + Length("lines") + ROW_BYTES)
    left = apps.get_model("solver", "PuzzleResult").objects.order_by("pk").values_list("pk", flat=True)
    had_results = left.exists()
    while ids := list(left[:RESULTS_IN_A_TRANSACTION]):
        with transaction.atomic():
            for puzzle_id in ids:
                move_result(apps, puzzle_id)
    if had_results and schema_editor.connection.vendor == "sqlite":
        schema_editor.execute("VACUUM")  # or the file would keep its size


class Migration(migrations.Migration):
    atomic = False
    dependencies = [("solver", "0002_new_fields")]
    operations = [migrations.RunPython(compress), migrations.DeleteModel(name="PuzzleResult")]
