import json
from contextlib import suppress
from typing import Any

from django.db import migrations

from solver.engine import PuzzleError, parse_puzzle


def fill_uncut_letters(apps: Any, schema_editor: Any) -> None:
    puzzles = apps.get_model("solver", "Puzzle").objects
    for pk in list(puzzles.filter(letters__endswith="…").values_list("pk", flat=True)):
        row = puzzles.filter(pk=pk)
        with suppress(PuzzleError):  # then it is still found by its summary
            row.update(uncut_letters=parse_puzzle(json.loads(row.get().spec_json)).all_letters)


class Migration(migrations.Migration):
    dependencies = [("solver", "0003_compress_results")]
    operations = [migrations.RunPython(fill_uncut_letters, migrations.RunPython.noop)]
