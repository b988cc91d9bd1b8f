"""How often words are used, from the wordfreq package, whose data is never copied into the project."""

import numpy as np

from solver.engine.alphabet import fold, spelling
from solver.engine.vocabulary.ranking import Scores

# An unaccented form stands for its commonest spelling, but must not tie with it.
_UNACCENTED_DISCOUNT = 0.005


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
