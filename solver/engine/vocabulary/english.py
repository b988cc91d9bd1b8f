"""The built-in English list, which scripts/build_english.py derives from SCOWL and WordNet."""

import gzip
import hashlib
import re
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from solver.engine import alphabet
from solver.engine.wordlists.word_list import WordList

DATA = Path(__file__).parent / "data"
TABLE = DATA / "english.tsv.gz"


@dataclass(frozen=True)
class EnglishTable:
    """The data file's columns. `bases` holds the row of each word's base form, which may be its own."""

    words: list[str]
    bases: NDArray[np.intp]
    signals: dict[str, NDArray[np.int32]]


def english_word_list() -> WordList:
    return WordList("en", re.findall("\n([a-z]+)", _table_text()), builtin=True)


def english_table() -> EnglishTable:
    header, *lines = _table_text().splitlines()
    names = header.split("\t")[2:]
    words, bases, _ = zip(*(line.split("\t", 2) for line in lines), strict=True)
    row_of = {word: row for row, word in enumerate(words)}
    columns = np.loadtxt(lines, np.int32, delimiter="\t", usecols=range(2, 2 + len(names)), unpack=True)
    return EnglishTable(
        words=list(words),
        bases=np.array([row_of[base or word] for word, base in zip(words, bases, strict=True)]),
        signals=dict(zip(names, columns, strict=True)),
    )


@cache
def english_digest() -> str:
    """Changes with the built-in words, and with any data or code that the facts of any list come from."""
    digest = hashlib.sha256(version("wordfreq").encode())
    for path in [TABLE, Path(alphabet.__file__), *sorted([*DATA.glob("*.txt"), *DATA.parent.glob("*.py")])]:
        digest.update(path.read_bytes())
    return digest.hexdigest()[:32]


def _table_text() -> str:
    return gzip.decompress(TABLE.read_bytes()).decode()
