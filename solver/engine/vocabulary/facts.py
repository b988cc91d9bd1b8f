"""The facts that rank and hide the words of a list."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from solver.engine.alphabet import fold_spelling
from solver.engine.vocabulary.offence import offences
from solver.engine.vocabulary.usage import USAGE, look_up_usage
from solver.engine.wordlists.word_list import WordList

_TOP_ZIPF = 7.7
_WORDS_AT_A_TIME = 100_000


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


def word_facts(word_list: WordList) -> WordFacts:
    """A word has the same facts in every list of its language, unless the list brings counts of its own."""
    words = word_list.words
    usage, offence = np.empty(len(words), USAGE), np.empty(len(words), np.uint8)
    for start in range(0, len(words), _WORDS_AT_A_TIME):
        rows = slice(start, start + _WORDS_AT_A_TIME)
        usage[rows], offence[rows] = _look_up("\n".join(words[rows]), word_list.language)
    likelihood, pictured = usage["likelihood"], usage["pictured"]
    if word_list.counts and min(word_list.counts) < max(word_list.counts):
        likelihood = _likelihood_by_count(np.array(word_list.counts), likelihood)
        pictured = likelihood * np.float32(np.log(10))
    common, common_in_british = (usage[name] & (offence == 0) for name in ("common", "common_in_british"))
    return WordFacts(
        likelihood, common, common_in_british, usage["not_american"], usage["not_british"], pictured, offence
    )


def _look_up(spelled: str, language: str) -> tuple[NDArray[np.void], NDArray[np.uint8]]:
    """The usage and the offence of each line."""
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
