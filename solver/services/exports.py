"""A history as a file. It is streamed, so that its size costs no memory."""

import codecs
import csv
import io
from collections.abc import Iterable, Iterator

import orjson
from django.db.models import QuerySet

from solver.engine.vocabulary import DEFAULT_DICTIONARY
from solver.models import Puzzle, Status
from solver.services import history

# A spreadsheet's cell holds 32,767 characters, and a word can have 64 letters.
WORDS_IN_A_CELL = 200
COLUMNS = (
    "id",
    "created_at",
    "title",
    "starred",
    "kind",
    "game",
    "letters",
    "count",
    "total_score",
    "complete",
)

_PUZZLES_AT_A_TIME = 50
_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def history_json(puzzles: QuerySet[Puzzle]) -> Iterator[bytes]:
    """An array with each puzzle as it was sent and its whole result."""
    separator = b"\n"
    yield b"["
    for puzzle in _each(puzzles):
        result = _result_json(puzzle)
        whole = {"puzzle": orjson.Fragment(puzzle.spec_json), "result": result and orjson.Fragment(result)}
        yield separator + orjson.dumps(_summary(puzzle) | whole)
        separator = b",\n"
    yield b"\n]\n"


def history_csv(puzzles: QuerySet[Puzzle]) -> Iterator[bytes]:
    """A row for each puzzle, with its first words."""
    # Without the mark, Excel misreads accents.
    yield codecs.BOM_UTF8 + csv_line([*COLUMNS, "status", "dictionary", "words"])
    for puzzle in _each(puzzles):
        result, spec = _result_json(puzzle), puzzle.spec
        answers = orjson.loads(result)["answers"][:WORDS_IN_A_CELL] if result else []
        dictionary = "" if spec.get("words") else spec.get("dictionary") or DEFAULT_DICTIONARY
        yield csv_line([*_summary(puzzle).values(), dictionary, ", ".join(each["word"] for each in answers)])


def csv_line(cells: Iterable[object]) -> bytes:
    """Text that a spreadsheet would run as a formula gets the apostrophe that marks it as text."""
    line = io.StringIO()
    csv.writer(line, quoting=csv.QUOTE_NONNUMERIC).writerow(
        f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_STARTS) else cell for cell in cells
    )
    return line.getvalue().encode()


def _each(puzzles: QuerySet[Puzzle]) -> Iterator[Puzzle]:
    cursor = None
    while True:
        page = history.page(puzzles.select_related("result"), cursor, _PUZZLES_AT_A_TIME)
        yield from page.items
        if not (cursor := page.next_cursor):
            return


def _summary(puzzle: Puzzle) -> dict[str, object]:
    summary = {column: getattr(puzzle, column) for column in COLUMNS}
    return summary | {
        "created_at": puzzle.created_at.isoformat(timespec="seconds"),
        "status": puzzle.status_name,
    }


def _result_json(puzzle: Puzzle) -> bytes | None:
    return bytes(puzzle.result.json) if puzzle.status == Status.DONE else None
