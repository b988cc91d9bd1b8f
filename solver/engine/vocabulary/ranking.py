"""Turns corpus frequencies and the built-in list's signals into the two scores that rank answers.

Frequencies are on the Zipf scale: log10 of the uses in a billion words, so `the` is 7.7 and `wren` is 3.
"""

import numpy as np
from numpy.typing import NDArray

from solver.engine.vocabulary.english import EnglishTable

Scores = NDArray[np.float64]

_BASIC_LEVEL = 20
COMMON_LEVEL = 50
UNLISTED_LEVEL = 95

# A corpus counts names, abbreviations and foreign words with the English words they look like. SCOWL's level
# says how frequent the word itself can be, and only a little of a frequency above that ceiling is believed.
_LEVELS = (_BASIC_LEVEL, 35, 40, 50, 55, 60, 70, 80, UNLISTED_LEVEL)
_CEILINGS = (8.0, 4.6, 4.3, 3.8, 3.5, 3.2, 2.7, 2.4, 2.4)
_PENALTIES = (0.0, 0.1, 0.2, 0.4, 0.5, 0.6, 0.8, 1.0, 1.0)
_NAME_CEILING_DROP = 0.7
_BELIEVED_EXCESS = 0.15
# Nearly every pair of letters is an abbreviation too, so the pairs that are everyday words are named.
_EVERYDAY_PAIRS = "am an as at be by do go he hi if in is it me my no of oh on or so to up us we"
_OTHER_PAIR_CEILING = 3.0

# Log odds of being the answer to four pictures, for each unit of a signal. benchmarks/four_pics.py fits them.
PICTURE_WEIGHTS = {
    "frequency": 1.44,
    "overuse": -0.48,
    "rarity": -0.16,
    "senses": 0.13,
    "noun": 0.3,
    "verb": 0.28,
    "adverb": -1.37,
    "function_word": -0.82,
    "inflection": -0.61,
    "base_lead": -1.05,
    "inflected_frequency": 0.19,
    "physical": 0.43,
    "physical_share": 0.3,
    "examples": 0.28,
    "emoji": 0.12,
    "emoji_context": 0.15,
}


def english_likelihood(table: EnglishTable, zipf: Scores) -> Scores:
    levels = table.signals["level"]
    also_names = table.signals["name"] * (levels > _BASIC_LEVEL)
    ceilings = np.interp(levels, _LEVELS, _CEILINGS) - _NAME_CEILING_DROP * also_names
    odd_pairs = np.array([len(word) == 2 and word not in _EVERYDAY_PAIRS.split() for word in table.words])
    ceilings[odd_pairs] = np.minimum(ceilings[odd_pairs], _OTHER_PAIR_CEILING)
    return _discounted(zipf, ceilings, np.interp(levels, _LEVELS, _PENALTIES))


def unlisted_likelihood(zipf: Scores) -> Scores:
    """For what an English corpus has and the built-in list does not, which is mostly names."""
    return _discounted(zipf, _CEILINGS[-1], _PENALTIES[-1])


def _discounted(zipf: Scores, ceiling: Scores | float, penalty: Scores | float) -> Scores:
    believed = np.minimum(zipf, ceiling) + _BELIEVED_EXCESS * np.maximum(zipf - ceiling, 0)
    # The floor keeps every word that was ever seen above those that were not.
    return np.maximum(believed - penalty, zipf / 100)


def frequency_signals(likelihood: Scores) -> dict[str, Scores]:
    """The picture signals that every language has. The very commonest words are too vague to picture."""
    return {"frequency": likelihood, "overuse": np.maximum(likelihood - 3, 0) ** 2}


def english_picture_signals(table: EnglishTable, zipf: Scores) -> dict[str, Scores]:
    column = {name: values.astype(np.float64) for name, values in table.signals.items()}
    inflected = table.bases != np.arange(len(zipf))
    defined_at = np.where(column["senses"], np.arange(len(zipf)), table.bases)
    commonest_inflection = np.zeros(len(zipf))
    np.maximum.at(commonest_inflection, table.bases[inflected], zipf[inflected])
    return frequency_signals(english_likelihood(table, zipf)) | {
        "rarity": np.maximum(column["level"] - 35, 0) / 10,
        "senses": np.log1p(column["senses"]),
        "noun": column["noun"],
        "verb": column["verb"],
        "adverb": column["adverb"],
        # WordNet holds only nouns, verbs, adjectives and adverbs, so the basic words it lacks are these.
        "function_word": 1.0 * ((column["senses"] == 0) & ~inflected & (column["level"] <= _BASIC_LEVEL)),
        # `shoes` and `building` are used more than their bases, and stand as words of their own.
        "inflection": 1.0 * (zipf < zipf[table.bases]),
        "base_lead": np.clip(zipf[table.bases] - zipf, -1, 1.5),
        "inflected_frequency": commonest_inflection,
        "physical": np.maximum(column["physical"], column["physical"][table.bases]),
        "physical_share": column["physical_mentions"] / (column["mentions"] + 4),
        "examples": np.log1p(column["examples"]),
        "emoji": column["emoji"],
        "emoji_context": column["emoji_context"][defined_at] / 10,
    }


def picture_odds(signals: dict[str, Scores]) -> Scores:
    return np.asarray(sum(PICTURE_WEIGHTS[name] * values for name, values in signals.items()))
