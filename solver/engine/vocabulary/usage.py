"""For each language, a table of the scores of every word that is known in it.

Making one takes seconds and much memory, so it is kept in the data folder and mapped by every process.
It has two parallel arrays: `keys`, a sorted 64-bit hash of each word, and `usage`.
"""

import zlib
from contextlib import suppress
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solver.engine.array_file import map_arrays, write_arrays
from solver.engine.vocabulary import ranking
from solver.engine.vocabulary.english import english_digest, english_table
from solver.engine.vocabulary.frequency import corpus_frequencies, frequencies_of
from solver.folders import data_folder

USAGE = np.dtype([("likelihood", np.float32), ("pictured", np.float32), ("common", np.bool_)])
COMMON_ZIPF = 3.0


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
    path = data_folder() / "vocabulary" / f"{language}-{english_digest()}.usage"
    with suppress(OSError, ValueError):
        return map_arrays(path)[1]
    table = _build_table(language)
    # With nowhere to keep it, the table still serves this process.
    with suppress(OSError):
        write_arrays(path, {}, table)
        for outdated in set(path.parent.glob(f"{language}-*.usage")) - {path}:
            outdated.unlink()
    return table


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


def _usage(signals: dict[str, ranking.Scores], common: NDArray[np.bool_] | bool) -> NDArray[np.void]:
    usage = np.empty(len(signals["frequency"]), USAGE)
    usage["likelihood"] = signals["frequency"]
    usage["pictured"] = ranking.picture_odds(signals)
    usage["common"] = common
    return usage
