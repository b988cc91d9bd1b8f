"""For each language, a table of the scores of every word that is known in it.

Making one takes seconds and much memory, so it is kept in the data folder and mapped by every process.
The file is one NumPy record of two parallel columns: `key`, a sorted 64-bit hash of the word, and `usage`.
It can be deleted at any time.
"""

import uuid
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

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
    rows = np.minimum(np.searchsorted(table["key"], keys), len(table["key"]) - 1)
    usage: NDArray[np.void] = table["usage"][rows]
    usage[table["key"][rows] != keys] = 0
    return usage


def _keys(lines: str) -> NDArray[np.uint64]:
    # Python's own hash differs from one process to the next.
    words = lines.encode().split(b"\n")
    high, low = (
        np.fromiter(map(check, words), np.uint64, len(words)) for check in (zlib.crc32, zlib.adler32)
    )
    return high << np.uint64(32) | low


@cache
def _usage_table(language: str) -> NDArray[np.void]:
    path = data_folder() / "vocabulary" / f"{language}-{english_digest()}.npy"
    with suppress(OSError, ValueError, EOFError):
        return np.asarray(np.load(path, mmap_mode="r"))
    table = _build_table(language)
    with suppress(OSError):
        _save(table, path, language)
    return table


def _save(table: NDArray[np.void], path: Path, language: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    for outdated in set(path.parent.glob(f"{language}-*.npy")) - {path}:
        outdated.unlink()
    # Another process may have the file mapped, so it is replaced and never written over.
    draft = path.with_name(f"{language}-{uuid.uuid4().hex}.npy")
    np.save(draft, table)
    draft.replace(path)


def _build_table(language: str) -> NDArray[np.void]:
    frequencies = corpus_frequencies(language)
    words, usage = _english_usage(frequencies) if language == "en" else _corpus_usage(frequencies)
    keys = _keys("\n".join(words))
    order = np.argsort(keys)
    columns = [("key", np.uint64, len(words)), ("usage", USAGE, len(words))]
    return np.array((keys[order], usage[order]), columns)


def _corpus_usage(frequencies: dict[str, float]) -> tuple[list[str], NDArray[np.void]]:
    zipf = np.array(list(frequencies.values()))
    return list(frequencies), _usage(ranking.frequency_signals(zipf), zipf >= COMMON_ZIPF)


def _english_usage(frequencies: dict[str, float]) -> tuple[list[str], NDArray[np.void]]:
    table = english_table()
    signals = ranking.english_picture_signals(table, frequencies_of(table.words, frequencies))
    others = list(frequencies.keys() - table.words)
    unlisted = ranking.unlisted_likelihood(frequencies_of(others, frequencies))
    listed_usage = _usage(signals, table.signals["level"] <= ranking.COMMON_LEVEL)
    return table.words + others, np.concatenate(
        [listed_usage, _usage(ranking.frequency_signals(unlisted), False)]
    )


def _usage(signals: dict[str, ranking.Scores], common: NDArray[np.bool_] | bool) -> NDArray[np.void]:
    usage = np.empty(len(signals["frequency"]), USAGE)
    usage["likelihood"] = signals["frequency"]
    usage["pictured"] = ranking.picture_odds(signals)
    usage["common"] = common
    return usage
