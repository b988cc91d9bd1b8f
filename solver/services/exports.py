"""A history as a file. It is streamed, so that its size costs no memory."""

import codecs
import csv
import io
import json
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from django.db.models import QuerySet

from solver.engine.vocabulary import DEFAULT_DICTIONARY
from solver.models import Puzzle, Status
from solver.services import history, results, streams

# A spreadsheet's cell holds 32,767 characters, and a word can have 64 letters.
WORDS_IN_A_CELL = 200
COLUMNS = ("id", "created_at", "title", "starred", "kind", "game", "letters", "count", "total_score", "complete")

_ROWS_AT_A_TIME = 30
_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def history_json(puzzles: QuerySet[Puzzle]) -> Iterator[bytes]:
    """An array with each puzzle as it was sent and its whole result."""
    yield b"["
    for number, puzzle in enumerate(_each(results.with_first_slices(puzzles))):
        yield b",\n" if number else b"\n"
        made = {"made": json.loads(puzzle.made_json)} if puzzle.made_json else {}
        yield from results.puzzle_pieces(puzzle, _summary(puzzle) | made)
    yield b"\n]\n"


def history_csv(puzzles: QuerySet[Puzzle]) -> Iterator[bytes]:
    """A row for each puzzle, with its first words."""
    return csv_file([*COLUMNS, "status", "dictionary", "words"], _csv_rows(puzzles))


def csv_file(header: Iterable[str], rows: Iterable[Iterable[object]]) -> Iterator[bytes]:
    """Text that a spreadsheet would run as a formula gets the apostrophe that marks it as text."""
    yield codecs.BOM_UTF8  # without it, Excel misreads accents
    rows = chain([header], rows)
    while some := list(islice(rows, _ROWS_AT_A_TIME)):
        lines = io.StringIO()
        csv.writer(lines, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_as_text, row) for row in some)
        yield lines.getvalue().encode()


def _as_text(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_STARTS) else cell


def _csv_rows(puzzles: QuerySet[Puzzle]) -> Iterator[list[object]]:
    for puzzle in _each(streams.sliced(puzzles, "spec_json", "result__word_lines")):
        yield [*_summary(puzzle).values(), _dictionary(puzzle), ", ".join(_first_words(puzzle))]


def _dictionary(puzzle: Puzzle) -> str:
    spec = json.loads("".join(streams.slices(puzzle, "spec_json")))
    return "" if spec.get("words") else spec.get("dictionary") or DEFAULT_DICTIONARY


def _first_words(puzzle: Puzzle) -> list[str]:
    text = b""
    if puzzle.status == Status.DONE:
        for piece in streams.decompressed(streams.slices(puzzle, "result__word_lines")):
            if (text := text + piece).count(b"\n") >= WORDS_IN_A_CELL:
                break
    return [line.decode() for line in text.split(b"\n", WORDS_IN_A_CELL)[:-1]]


def _each(puzzles: QuerySet[Puzzle]) -> Iterator[Puzzle]:
    cursor = None
    while True:
        page = history.page(puzzles, cursor, _ROWS_AT_A_TIME)
        yield from page.items
        if not (cursor := page.next_cursor):
            return


def _summary(puzzle: Puzzle) -> dict[str, object]:
    summary = {column: getattr(puzzle, column) for column in COLUMNS}
    return summary | {"created_at": puzzle.created_at.isoformat(timespec="seconds"), "status": puzzle.status_name}
