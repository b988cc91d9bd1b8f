"""WordNet's definitions of the built-in English words."""

import gzip
from functools import cache

from solver.engine.alphabet import fold
from solver.engine.vocabulary.english import DATA


def define(word: str) -> str | None:
    """What an English word means, such as `(noun) …; (verb) …` or `form of goose: (noun) …`."""
    meaning, base = _entry(fold(word, "en"))
    if not base:
        return meaning or None
    inherited = f"form of {base}: {_entry(base)[0]}"
    return f"{meaning}; also a {inherited}" if meaning else inherited


def _entry(word: str) -> tuple[str, str]:
    """A word's own meanings and the word it is an inflection of. Either may be empty."""
    table = _table()
    start = table.find(f"\n{word}\t".encode()) if word.isalpha() else -1
    if start < 0:
        return "", ""
    _, meaning, base = table[start + 1 : table.index(b"\n", start + 1)].decode().split("\t")
    return meaning, base


@cache
def _table() -> bytes:
    # Searching the bytes is quick enough for single look-ups, in a fraction of a dict's memory.
    return b"\n" + gzip.decompress((DATA / "definitions.tsv.gz").read_bytes())
