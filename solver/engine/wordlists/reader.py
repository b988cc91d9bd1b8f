"""Reads a word list from a file, its bytes or pasted text, and asks where that can be done in several ways."""

from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

from solver.engine.alphabet import LANGUAGES
from solver.engine.limits import MAX_DICTIONARY_BYTES
from solver.engine.wordlists.entries import collect
from solver.engine.wordlists.files import file_text
from solver.engine.wordlists.json_text import json_as_text
from solver.engine.wordlists.layouts import LAYOUTS, Layouts
from solver.engine.wordlists.report import EXAMPLES, ImportReport, Skip, WordListError, excerpt
from solver.engine.wordlists.text import Text
from solver.engine.wordlists.word_list import WordList

_ENTRIES_COMPARED = 1000
_FEW_STRAYS = 3


class LayoutNeededError(WordListError):
    """Each of `readings` has a `layout`, a `column` or None, a `description` and the `first_words` that it gives."""

    def __init__(self, layouts: Layouts, by_words: dict[tuple[str, ...], tuple[str, int]]) -> None:
        self.readings, choices = list[dict[str, Any]](), ""
        for words, (layout, index) in by_words.items():
            column, description = index + 1 if layout == "columns" else None, layouts.describe(layout, index)
            reading = {"layout": layout, "column": column, "description": description}
            self.readings.append(reading | {"first_words": list(words[:EXAMPLES])})
            choices += f"\n  {'column' if column else 'layout'} {column or layout} gives “{'”, “'.join(words[:4])}”"
        super().__init__(f"The list can be read in more than one way, so its layout or column is needed:{choices}")


def read_word_list(
    source: Path | bytes | str, *, language: str = "en", name: str = "", layout: str = "", column: int | str = ""
) -> tuple[WordList, ImportReport]:
    """A `str` is the list itself, never a path. `name` is the name of the file that the bytes came from."""
    if language not in LANGUAGES:
        raise WordListError(f"“{excerpt(language)}” is not one of the languages: {', '.join(LANGUAGES)}.")
    if layout not in ("", *LAYOUTS) or (column != "" and layout not in ("", "columns")):
        raise WordListError(f"Give either a column, or one of the layouts: {', '.join(LAYOUTS)}.")
    report = ImportReport()
    layouts = Layouts(_text(source, name, language, report))
    del source  # It can be 100 MB, and the entries need the room.
    if column != "":
        layout, index = "columns", layouts.table.column_called(str(column))
    else:
        layout, index = _only_reading(layouts, [layout] if layout else layouts.possible(), language)
    report.layout = layouts.describe(layout, index)
    word_list = collect(layouts.entries(layout, index, report), language, report)
    _check_mostly_words(report)
    return word_list, report


def word_list_of(entries: list[str], *, language: str = "en") -> tuple[WordList, ImportReport]:
    """Each string is one entry. The list may come out empty."""
    report = ImportReport()
    return collect(((entry, None, None) for entry in entries if entry.strip()), language, report), report


def _text(source: Path | bytes | str, name: str, language: str, report: ImportReport) -> Text:
    if isinstance(source, Path):
        try:
            with source.open("rb") as file:
                name, source = name or source.name, file.read(MAX_DICTIONARY_BYTES + 1)
        except OSError as error:
            raise WordListError(f"Cannot read {source!s}: {error.strerror}.") from error
    text, form = file_text(source, name, language, report) if isinstance(source, bytes) else (source, "")
    return Text(*(json_as_text(text, report) or (text, form)), report)


def _only_reading(layouts: Layouts, names: list[str], language: str) -> tuple[str, int]:
    """A layout and its column. Readings that give the same words are one, and one that gives no words is none."""
    columns = (layouts.table.word_columns() or [0]) if "columns" in names else []
    readings = [(name, index) for name in names for index in (columns if name == "columns" else [0])]
    if len(readings) == 1:
        return readings[0]
    by_words: dict[tuple[str, ...], tuple[str, int]] = {}
    for reading in readings:
        with suppress(WordListError):  # A column of translations may have too many letters to be the list.
            opening = islice(layouts.entries(*reading, ImportReport()), _ENTRIES_COMPARED)
            by_words.setdefault(tuple(collect(opening, language, ImportReport()).words), reading)
    by_words.pop((), None)
    if len(by_words) > 1:
        raise LayoutNeededError(layouts, by_words)
    return next(iter(by_words.values()), readings[0])


def _check_mostly_words(report: ImportReport) -> None:
    for reason in Skip.NOT_LETTERS, Skip.TOO_LONG:
        skipped = report.skipped.get(reason)
        if skipped and skipped.count > report.word_count and (skipped.count > _FEW_STRAYS or not report.word_count):
            raise WordListError(
                f"This is not a word list: {skipped.count:,} of its {skipped.count + report.word_count:,} entries "
                f"are not words, such as “{skipped.examples[0]}” ({reason})."
            )
    if not report.word_count:
        raise WordListError("The list has no words in it.")
