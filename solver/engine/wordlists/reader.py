"""Reads a word list from a file, its bytes or pasted text."""

from collections.abc import Iterable
from pathlib import Path

from solver.engine.alphabet import LANGUAGES, normalized
from solver.engine.limits import MAX_DICTIONARY_BYTES
from solver.engine.wordlists.entries import Entries, check_alphabet, clean_entries
from solver.engine.wordlists.errors import WordListError, check_size
from solver.engine.wordlists.json_layout import read_json
from solver.engine.wordlists.report import EXAMPLES, ImportReport, Skip, excerpt
from solver.engine.wordlists.text_layout import read_text
from solver.engine.wordlists.unpacking import file_text
from solver.engine.wordlists.word_list import WordList

_PIECE_LENGTH = 100_000


def read_word_list(
    source: Path | bytes | str, *, language: str = "en", name: str = ""
) -> tuple[WordList, ImportReport]:
    """A `str` is the list itself, never a path. `name` is the name of the file that the bytes came from."""
    _check_language(language)
    report = ImportReport()
    if isinstance(source, Path):
        name, source = name or source.name, _file_bytes(source)
    text, file_type = (source, "") if isinstance(source, str) else file_text(source, name, language, report)
    _check_normalized_size(text)
    text = text.removeprefix("\ufeff")
    entries = read_json(text, report) or read_text(text, report, file_type=file_type)
    del source, text
    word_list = _word_list(entries, language, report)
    _check_mostly_words(report)
    return word_list, report


def word_list_of(entries: Iterable[str], *, language: str = "en") -> tuple[WordList, ImportReport]:
    """Each string is one entry, so no layout is guessed. The list may come out empty."""
    _check_language(language)
    report = ImportReport(layout="a list of entries")
    return _word_list(Entries(list(entries)), language, report), report


def _check_language(language: str) -> None:
    if language not in LANGUAGES:
        raise WordListError(f"“{excerpt(language)}” is not one of the languages: {', '.join(LANGUAGES)}.")


def _check_normalized_size(text: str) -> None:
    """A ligature can stand for 18 letters, so text unpacks too."""
    size = 0
    for start in range(0, len(text), _PIECE_LENGTH):
        size += len(normalized(text[start : start + _PIECE_LENGTH]).encode(errors="replace"))
        check_size(size)


def _file_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_DICTIONARY_BYTES + 1)
    except OSError as error:
        raise WordListError(f"Cannot read {path}: {error.strerror}.") from error


def _word_list(entries: Entries, language: str, report: ImportReport) -> WordList:
    entries = clean_entries(entries, language, report)
    check_alphabet(entries.words, language)
    report.word_count, report.first_words = len(entries.words), entries.words[:EXAMPLES]
    return WordList(language, entries.words, entries.counts or None, entries.definitions or None)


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
