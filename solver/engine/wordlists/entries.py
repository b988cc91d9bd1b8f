"""Turns the entries that a layout found into distinct spellings, leaving out those that are not words.

Lists run to millions, so each step works on the whole list at once and only odd entries are handled singly.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import compress, repeat
from operator import not_

from solver.engine.alphabet import fold_spelling, is_folded_word, normalized, spelling
from solver.engine.limits import MAX_ALPHABET, MAX_WORD_LETTERS
from solver.engine.wordlists.errors import WordListError, check_entry_count
from solver.engine.wordlists.report import ImportReport, Skip, printable

BULLETS = "•◦‣▪■□●○☐☑✓✔·"
LIST_MARKER = rf"(?:\(?\d{{1,7}}[.)](?!\d)|[{BULLETS}]|[-–—*+>](?: \[[ xX]\])?(?= ))"
MARKED_ENTRY = re.compile(rf"{LIST_MARKER}\s*[^\W\d_]")

_CLEAN_PHRASE = re.compile(r"[^\W\d_]+(?:[ '’-][^\W\d_]+)*")
# Each takes off something that people put around a word, or that no puzzle has a tile for.
_TIDYING = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (rf"^{LIST_MARKER} ?", ""),
        (r" (?:#|//) .*| ?\([^()]*\)$", ""),
        (r'^[\["“„«* ]+|[\]"“”»*.,;!?\0\x1a ]+$', ""),
        (r"(?<=[^\W\d_]{2})[#$%+^~]+$", ""),  # Tournament lists flag their new and regional words.
        (r"^['‘`](.+)['’`]$", r"\1"),
        (r"(?<=\b[^\W\d_])\.(?=[^\W\d_]\b)|[.,](?= )", ""),
        (r"(?<=[^\W_])_(?=[^\W_])", " "),
    )
]
_LONGEST_TIDIED = 4 * MAX_WORD_LETTERS
_LONGEST_MERGED_DEFINITION = 2000


@dataclass(frozen=True)
class Entries:
    """Parallel columns, as a file gave them."""

    words: list[str]
    counts: list[float] | None = None
    definitions: list[str] | None = None

    def where(self, keep: list[bool]) -> "Entries":
        return Entries(
            list(compress(self.words, keep)),
            self.counts and list(compress(self.counts, keep)),
            self.definitions and list(compress(self.definitions, keep)),
        )


def clean_entries(entries: Entries, language: str, report: ImportReport) -> Entries:
    check_entry_count(len(entries.words))
    words = _spellings(entries.words, language)
    usable = _usable(words, entries.words, language, report)
    definitions = entries.definitions and [printable(normalized(text)) for text in entries.definitions]
    spelled = Entries(words, entries.counts, definitions if any(definitions or ()) else None)
    return _without_repeats(spelled if all(usable) else spelled.where(usable), report)


def check_alphabet(words: list[str], language: str) -> None:
    text = "".join(words)
    letters = set() if text.isascii() else set(fold_spelling("".join(set(text)), language))
    if len(letters) > MAX_ALPHABET:
        raise WordListError(
            f"The list uses {len(letters):,} different letters, and the limit is {MAX_ALPHABET}. "
            "It may mix alphabets, or be in another language than the one chosen."
        )


def _spellings(entries: list[str], language: str) -> list[str]:
    text = given = "\n".join(entries)
    if text.count("\n") >= len(entries):
        text = "\n".join(entry.replace("\n", " ") for entry in entries)
    spelled = spelling(text, language)
    # Most large lists are clean already, and sharing their strings halves the memory.
    words = list(entries) if spelled == given else spelled.split("\n")
    for row in _rows_failing(map(str.isalpha, words)):
        if len(words[row]) <= _LONGEST_TIDIED and not _CLEAN_PHRASE.fullmatch(words[row]):
            words[row] = _tidied(words[row])
    return words


def _tidied(entry: str) -> str:
    for pattern, replacement in _TIDYING:
        entry = pattern.sub(replacement, entry)
    return entry.strip()


def _usable(words: list[str], given: list[str], language: str, report: ImportReport) -> list[bool]:
    spelled = "\n".join(words)
    folded_text = fold_spelling(spelled, language)
    folded = words if folded_text == spelled else folded_text.split("\n")
    usable = list(map(is_folded_word, folded))
    report.skip(Skip.NOT_LETTERS, (given[row] for row in _rows_failing(usable) if given[row].strip()))
    if max(map(len, folded), default=0) > MAX_WORD_LETTERS:
        for row, letters in enumerate(folded):
            if usable[row] and len(letters) > MAX_WORD_LETTERS:
                usable[row] = False
                report.skip(Skip.TOO_LONG, [given[row]])
    return usable


def _rows_failing(passes: Iterable[bool]) -> list[int]:
    failures = list(map(not_, passes))
    return list(compress(range(len(failures)), failures))


def _without_repeats(entries: Entries, report: ImportReport) -> Entries:
    distinct = dict.fromkeys(entries.words, True)
    if len(distinct) == len(entries.words):
        return entries
    is_first = list(map(distinct.pop, entries.words, repeat(False)))
    repeats = _rows_failing(is_first)
    report.skip(Skip.REPEAT, (entries.words[row] for row in repeats))
    return (_merged(entries, repeats) if entries.counts or entries.definitions else entries).where(is_first)


def _merged(entries: Entries, repeats: list[int]) -> Entries:
    """A repeated word's first row takes its highest count and all of its definitions."""
    counts = entries.counts and list(entries.counts)
    definitions = entries.definitions and list(entries.definitions)
    repeated = {entries.words[row] for row in repeats}
    first_rows: dict[str, int] = {}
    for row, word in enumerate(entries.words):
        if word not in repeated:
            continue
        first = first_rows.setdefault(word, row)
        if counts:
            counts[first] = max(counts[first], counts[row])
        if definitions and len(definitions[first]) < _LONGEST_MERGED_DEFINITION:
            known, added = definitions[first], definitions[row]
            definitions[first] = known if added in known else f"{known}; {added}".removeprefix("; ")
    return Entries(entries.words, counts, definitions)
