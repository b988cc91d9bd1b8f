"""A word list: what a reader produces, the database stores and a trie is compiled from."""

import csv
import hashlib
import io
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from statistics import median_low
from typing import Self

import orjson

from solver.engine.alphabet import spelling
from solver.engine.wordlists.entries import Entries, check_alphabet, clean_entries
from solver.engine.wordlists.errors import WordListError, check_entry_count
from solver.engine.wordlists.report import ImportReport, Skip
from solver.engine.wordlists.text_layout import ONE_ENTRY_A_LINE

FORMAT = 1


@dataclass(frozen=True, repr=False)
class WordList:
    """Distinct lower-case spellings in the order they were given, with any counts and definitions."""

    language: str
    words: list[str]
    counts: list[float] | None = None
    definitions: list[str] | None = None
    builtin: bool = False  # Also of an edited copy, which goes on hiding the slurs that its owner never chose.

    def __len__(self) -> int:
        return len(self.words)

    def __repr__(self) -> str:
        return f"<WordList of {len(self):,} words, {self.language}>"

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self._to_json()).hexdigest()[:32]

    def to_bytes(self) -> bytes:
        """One byte for the format, then the fields as compressed JSON."""
        return bytes([FORMAT]) + zlib.compress(self._to_json(), level=3)

    @classmethod
    def from_bytes(cls, data: bytes | memoryview) -> Self:
        if data[:1] != bytes([FORMAT]):
            raise WordListError("This word list was stored in a format that this version cannot read.")
        try:
            return cls(*orjson.loads(zlib.decompress(data[1:])))
        except zlib.error as error:
            raise WordListError("The stored word list is damaged.") from error

    def edited(self, add: Iterable[str] = (), remove: Iterable[str] = ()) -> "WordList":
        """A new list. An added word has the middle count and no definition."""
        removed = {spelling(word, self.language) for word in remove}
        kept = Entries(self.words, self.counts, self.definitions).where([w not in removed for w in self.words])
        present = set(kept.words)
        added = [word for word in _checked_words(add, self.language) if word not in present]
        words = kept.words + added
        if not words:
            raise WordListError("A dictionary needs at least one word.")
        check_entry_count(len(words))
        check_alphabet(words, self.language)
        counts = kept.counts + [median_low(kept.counts)] * len(added) if kept.counts else None
        definitions = kept.definitions + [""] * len(added) if kept.definitions else None
        return WordList(self.language, words, counts, definitions, self.builtin)

    def to_text(self) -> str:
        """A file that reads back as this list: a word a line, or tab-separated columns under their names."""
        columns: dict[str, Iterable[object]] = {"word": self.words}
        if self.counts:
            whole = all(float(count).is_integer() for count in self.counts)
            columns["count"] = map(int if whole else float, self.counts)
        if self.definitions:
            columns["definition"] = self.definitions
        if len(columns) == 1:
            lines = "\n".join(self.words) + "\n"
            return f"{ONE_ENTRY_A_LINE}\n{lines}" if " " in lines else lines
        text = io.StringIO()
        writer = csv.writer(text, delimiter="\t", lineterminator="\n")
        writer.writerow(columns)
        writer.writerows(zip(*columns.values(), strict=True))
        return text.getvalue()

    def _to_json(self) -> bytes:
        return orjson.dumps([self.language, self.words, self.counts, self.definitions, self.builtin])


def _checked_words(entries: Iterable[str], language: str) -> list[str]:
    report = ImportReport()
    words = clean_entries(Entries(list(entries)), language, report).words
    for reason, skipped in report.skipped.items():
        if reason is not Skip.REPEAT:
            raise WordListError(f"“{skipped.examples[0]}” cannot be added ({reason}).")
    return words
