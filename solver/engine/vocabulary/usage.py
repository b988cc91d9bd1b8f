"""For each language, a table of how much every word that is known in it is used.

The frequencies come from the wordfreq package, whose data is never copied into the project. A table is slow to make,
so it is kept in the data folder. It has two parallel arrays: `keys`, a sorted 64-bit hash of each word, and `usage`.
"""

import hashlib
import zlib
from functools import cache
from importlib.metadata import version
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solver.engine.alphabet import fold, spelling
from solver.engine.array_cache import cached_arrays
from solver.engine.vocabulary import ranking
from solver.engine.vocabulary.builtin import BUILTINS
from solver.engine.vocabulary.english import english_table
from solver.engine.vocabulary.offence import offensive_words
from solver.engine.vocabulary.ranking import Scores
from solver.folders import data_folder

FORMULA = 1
"""Raise it when a change to the code gives any word other facts, so that every list is rated again."""

USAGE = np.dtype([("likelihood", np.float32), ("pictured", np.float32), ("common", np.bool_)])
COMMON_ZIPF = 3.0
# An unaccented form stands for its commonest spelling, but must not tie with it.
_UNACCENTED_DISCOUNT = 0.005


@cache
def facts_version() -> str:
    """Changes with whatever the facts of any list come from."""
    sources = (FORMULA, version("wordfreq"), BUILTINS["en"].digest, offensive_words(), ranking.PICTURE_WEIGHTS)
    return hashlib.sha256(repr(sources).encode()).hexdigest()[:16]


def corpus_frequencies(language: str) -> dict[str, float]:
    """The Zipf frequency of each spelling, and of each folded form. English has the folded forms only."""
    from wordfreq import available_languages, cB_to_zipf, read_cBpack

    frequencies: dict[str, float] = {}
    # wordfreq's own look-ups would keep each language in memory for good. Its bands run from common to rare.
    for band, entries in enumerate(read_cBpack(available_languages()[language])):
        # `we'll` is no use of `well`.
        spelled = spelling("\n".join(filter(str.isalpha, entries)), language)
        zipf = cB_to_zipf(-band)
        for word, folded in zip(spelled.split(), fold(spelled, language).split("\n"), strict=False):
            if language != "en":
                frequencies.setdefault(word, zipf)
            frequencies.setdefault(folded, zipf - _UNACCENTED_DISCOUNT)
    return frequencies


def frequencies_of(words: list[str], frequencies: dict[str, float]) -> Scores:
    return np.array([frequencies.get(word, 0.0) for word in words])


def look_up_usage(lines: str, language: str) -> NDArray[np.void]:
    """A `USAGE` row for each line: all zeros for a word that is not known."""
    table = _usage_table(language)
    keys = _keys(lines)
    rows = np.minimum(np.searchsorted(table["keys"], keys), len(table["keys"]) - 1)
    usage: NDArray[np.void] = table["usage"][rows]
    usage[table["keys"][rows] != keys] = 0
    return usage


def _keys(lines: str) -> NDArray[np.uint64]:
    # Python's own hash differs from one process to the next.
    words = lines.encode().split(b"\n")
    high, low = (np.fromiter(map(check, words), np.uint64, len(words)) for check in (zlib.crc32, zlib.adler32))
    return high << np.uint64(32) | low


@cache
def _usage_table(language: str) -> dict[str, NDArray[Any]]:
    path = data_folder() / "vocabulary" / f"{language}-{facts_version()}.usage"
    return cached_arrays(path, lambda: _build_table(language))


def _build_table(language: str) -> dict[str, NDArray[Any]]:
    frequencies = corpus_frequencies(language)
    words, usage = _english_usage(frequencies) if language == "en" else _corpus_usage(frequencies)
    keys = _keys("\n".join(words))
    order = np.argsort(keys)
    return {"keys": keys[order], "usage": usage[order]}


def _corpus_usage(frequencies: dict[str, float]) -> tuple[list[str], NDArray[np.void]]:
    zipf = np.array(list(frequencies.values()))
    return list(frequencies), _usage(ranking.frequency_signals(zipf), zipf >= COMMON_ZIPF)


def _english_usage(frequencies: dict[str, float]) -> tuple[list[str], NDArray[np.void]]:
    table = english_table()
    signals = ranking.english_picture_signals(table, frequencies_of(table.words, frequencies))
    others = list(frequencies.keys() - table.words)
    unlisted = ranking.unlisted_likelihood(frequencies_of(others, frequencies))
    listed_usage = _usage(signals, table.signals["level"] <= ranking.COMMON_LEVEL)
    return table.words + others, np.concatenate([listed_usage, _usage(ranking.frequency_signals(unlisted), False)])


def _usage(signals: dict[str, Scores], common: NDArray[np.bool_] | bool) -> NDArray[np.void]:
    usage = np.empty(len(signals["frequency"]), USAGE)
    usage["likelihood"] = signals["frequency"]
    usage["pictured"] = ranking.picture_odds(signals)
    usage["common"] = common
    return usage
