"""The facts that rank and hide the words of a list."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from solver.engine.alphabet import fold_spelling
from solver.engine.vocabulary.offence import offences
from solver.engine.vocabulary.usage import USAGE, look_up_usage

_TOP_ZIPF = 7.7


@dataclass(frozen=True)
class WordFacts:
    """Arrays parallel to a list's words. `usage.USAGE` says what they mean."""

    likelihood: NDArray[np.float32]
    common: NDArray[np.bool_]
    common_in_british: NDArray[np.bool_]
    not_american: NDArray[np.bool_]
    not_british: NDArray[np.bool_]
    pictured: NDArray[np.float32]
    offence: NDArray[np.uint8]  # An `Offence`.


def word_facts(batches: Iterable[list[str]], language: str, counts: list[float] | None = None) -> WordFacts:
    """A word has the same facts in every list of its language, unless the list brings counts of its own.

    The words come in one or more batches, since millions of strings at once would take gigabytes.
    """
    usages, offences_by_batch = zip(*(_look_up(words, language) for words in batches), strict=True)
    usage, offence = np.concatenate(usages), np.concatenate(offences_by_batch)
    likelihood, pictured = usage["likelihood"], usage["pictured"]
    if counts and min(counts) < max(counts):
        likelihood = _likelihood_by_count(np.array(counts), likelihood)
        pictured = likelihood * np.float32(np.log(10))
    common, common_in_british = (usage[name] & (offence == 0) for name in ("common", "common_in_british"))
    return WordFacts(
        likelihood, common, common_in_british, usage["not_american"], usage["not_british"], pictured, offence
    )


def _look_up(words: list[str], language: str) -> tuple[NDArray[np.void], NDArray[np.uint8]]:
    """The usage and the offence of each word."""
    if not words:
        return np.empty(0, USAGE), np.empty(0, np.uint8)
    spelled = "\n".join(words)
    folded = fold_spelling(spelled, language)
    usage = look_up_usage(folded, language)
    if language != "en" and spelled != folded:
        as_spelled = look_up_usage(spelled, language)
        usage = np.where(as_spelled["likelihood"] > 0, as_spelled, usage)
    return usage, offences(spelled, folded, language)


def _likelihood_by_count(counts: NDArray[np.float64], general: NDArray[np.float32]) -> NDArray[np.float32]:
    """Zipf's law gives a frequency for each rank, so counts, scores and percentages all rank alike."""
    # Complex numbers sort by their real part first, so general use only breaks ties.
    keys = -counts - 1j * general
    ranks = np.searchsorted(np.sort(keys), keys) + 1
    likelihood: NDArray[np.float32] = (_TOP_ZIPF - np.log10(ranks)).astype(np.float32)
    return likelihood
