"""Reads a word list from a file, its bytes or pasted text, and asks where that can be done in several ways."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from solver.engine.alphabet import LANGUAGES
from solver.engine.limits import MAX_DICTIONARY_BYTES
from solver.engine.wordlists.entries import BATCH, Entries, collect
from solver.engine.wordlists.files import file_text
from solver.engine.wordlists.json_text import json_as_text
from solver.engine.wordlists.layouts import LAYOUTS, Layouts, Reading
from solver.engine.wordlists.report import EXAMPLES, ImportReport, Skip, WordListError, excerpt
from solver.engine.wordlists.text import Text
from solver.engine.wordlists.word_list import WordList


class LayoutNeededError(WordListError):
    """Each of `readings` has a `layout`, a `column` or None, a `description` and the `first_words` that it gives."""

    def __init__(self, readings: list[dict[str, Any]]) -> None:
        self.readings = readings
        choices = "".join(
            f"\n  {'column' if each['column'] else 'layout'} {each['column'] or each['layout']} gives "
            + ", ".join(f"“{word}”" for word in each["first_words"][:4])
            for each in readings
        )
        super().__init__(f"The list can be read in more than one way, so its layout or column is needed:{choices}")


def read_word_list(
    source: Path | bytes | str, *, language: str = "en", name: str = "", layout: str = "", column: int | str = ""
) -> tuple[WordList, ImportReport]:
    """A `str` is the list itself, never a path. `name` is the name of the file that the bytes came from."""
    if language not in LANGUAGES:
        raise WordListError(f"“{excerpt(language)}” is not one of the languages: {', '.join(LANGUAGES)}.")
    if layout not in ("", *(["columns"] if column != "" else LAYOUTS)):
        raise WordListError(f"Give either a column, or one of the layouts: {', '.join(LAYOUTS)}.")
    layouts = Layouts(text := _text(source, name, language, report := ImportReport()))
    if column != "" or layout == "columns":
        columns = layouts.table.word_columns() or [0] if column == "" else [layouts.table.column_called(str(column))]
        readings = [layouts.reading("columns", each) for each in columns]
    else:
        readings = [layouts.reading(layout)] if layout else layouts.open_readings()
    reading = _only_one(readings, text, language)
    report.layout = reading.description
    word_list = _word_list(reading.entries(text.below(reading.titles, report), report), language, report)
    _check_mostly_words(report)
    return word_list, report


def word_list_of(entries: list[str], *, language: str = "en") -> tuple[WordList, ImportReport]:
    """Each string is one entry. The list may come out empty."""
    entries = list(filter(str.strip, entries))
    batches = (Entries(entries[start : start + BATCH]) for start in range(0, len(entries), BATCH))
    return _word_list(batches, language, report := ImportReport()), report


def _text(source: Path | bytes | str, name: str, language: str, report: ImportReport) -> Text:
    if isinstance(path := source, Path):
        try:
            with path.open("rb") as file:
                name, source = name or path.name, file.read(MAX_DICTIONARY_BYTES + 1)
        except OSError as error:
            raise WordListError(f"Cannot read {path}: {error.strerror}.") from error
    text, form = file_text(source, name, language, report) if isinstance(source, bytes) else (str(source), "")
    text = text.removeprefix("\ufeff")
    return Text(*(json_as_text(text, report) or (text, form)), report)


def _only_one(readings: list[Reading], text: Text, language: str) -> Reading:
    """Readings that give the same words are one, and one that gives no words is none."""
    by_words: dict[tuple[str, ...], Reading] = {}
    for reading in readings if len(readings) > 1 else ():
        opening = text.below(reading.titles, unused := ImportReport())[0][:200_000]
        batch = next(reading.entries([opening], unused), Entries())
        if words := tuple(word_list_of(batch.words[:2000], language=language)[0].words):
            by_words.setdefault(words, reading)
    if len(by_words) > 1:
        raise LayoutNeededError(
            [
                {"layout": layout, "column": column, "description": description, "first_words": list(words[:EXAMPLES])}
                for words, (layout, column, description, *_) in by_words.items()
            ]
        )
    return next(iter(by_words.values()), readings[0])


def _word_list(batches: Iterable[Entries], language: str, report: ImportReport) -> WordList:
    words, counts, definitions = vars(collect(batches, language, report)).values()
    report.word_count, report.first_words = len(words), words[:EXAMPLES]
    return WordList(language, words, counts or None, definitions if any(definitions) else None)


def _check_mostly_words(report: ImportReport) -> None:
    unusable = {why: report.skipped[why] for why in (Skip.NOT_LETTERS, Skip.TOO_LONG) if why in report.skipped}
    count = sum(skipped.count for skipped in unusable.values())
    if count > report.word_count and (count > 3 or not report.word_count):
        reason = max(unusable, key=lambda why: unusable[why].count)
        raise WordListError(
            f"This is not a word list: {count:,} of its {count + report.word_count:,} entries are not words, "
            f"such as “{unusable[reason].examples[0]}” ({reason})."
        )
    if not report.word_count:
        raise WordListError("The list has no words in it.")
