"""The built-in English list, which scripts/build_english.py derives from SCOWL and WordNet."""

import gzip
import hashlib
from functools import cache
from pathlib import Path

from solver.engine.wordlists.word_list import WordList

DATA = Path(__file__).parent / "data"


def english_word_list() -> WordList:
    text = gzip.decompress((DATA / "english.tsv.gz").read_bytes()).decode()
    return WordList("en", [line.partition("\t")[0] for line in text.splitlines()[1:]], builtin=True)


@cache
def english_digest() -> str:
    paths = [DATA / "english.tsv.gz", *sorted(DATA.parent.glob("*.py"))]
    return hashlib.sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()[:32]
