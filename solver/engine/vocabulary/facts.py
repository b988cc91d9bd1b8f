"""The facts that rank and hide the words of a list."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from solver.engine.wordlists.word_list import WordList


@dataclass(frozen=True)
class WordFacts:
    likelihood: NDArray[np.float32]
    common: NDArray[np.bool_]
    pictured: NDArray[np.float32]
    offence: NDArray[np.uint8]


def word_facts(word_list: WordList) -> WordFacts:
    from wordfreq import get_frequency_dict

    frequency = get_frequency_dict(word_list.language)
    zipf = (9 + np.log10([frequency.get(word, 1e-9) for word in word_list.words])).astype(np.float32)
    return WordFacts(zipf, zipf >= 3, zipf, np.zeros(len(zipf), np.uint8))
