"""What is known of each built-in English word, which scripts/build_english.py derives from SCOWL and WordNet."""

import gzip
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from solver.engine.alphabet import fold
from solver.engine.vocabulary.builtin import BUILTINS, DATA


@dataclass(frozen=True)
class EnglishTable:
    """The data file's columns. `bases` holds the row of each word's base form, which may be its own."""

    words: list[str]
    bases: NDArray[np.intp]
    signals: dict[str, NDArray[np.int32]]


def english_table() -> EnglishTable:
    header, *lines = gzip.decompress(BUILTINS["en"].path.read_bytes()).decode().splitlines()
    names = header.split("\t")[2:]
    words, bases, _ = zip(*(line.split("\t", 2) for line in lines), strict=True)
    row_of = {word: row for row, word in enumerate(words)}
    columns = np.loadtxt(lines, np.int32, delimiter="\t", usecols=range(2, 2 + len(names)), unpack=True)
    return EnglishTable(
        words=list(words),
        bases=np.array([row_of[base or word] for word, base in zip(words, bases, strict=True)]),
        signals=dict(zip(names, columns, strict=True)),
    )


def define(word: str) -> str | None:
    """What an English word means, such as `(noun) …; (verb) …` or `form of goose: (noun) …`."""
    meaning, base = _entry(fold(word, "en"))
    if not base:
        return meaning or None
    inherited = f"form of {base}: {_entry(base)[0]}"
    return f"{meaning}; also a {inherited}" if meaning else inherited


def _entry(word: str) -> tuple[str, str]:
    """A word's own meanings and the word it is an inflection of. Either may be empty."""
    table = _definitions()
    start = table.find(f"\n{word}\t".encode()) if word.isalpha() else -1
    if start < 0:
        return "", ""
    _, meaning, base = table[start + 1 : table.index(b"\n", start + 1)].decode().split("\t")
    return meaning, base


@cache
def _definitions() -> bytes:
    # Searching the bytes is quick enough for single look-ups, in a fraction of a dict's memory.
    return b"\n" + gzip.decompress((DATA / "definitions.tsv.gz").read_bytes())
