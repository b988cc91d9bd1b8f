"""How likely each word is to be a Wordle's answer, from signals that any word has."""

import numpy as np

from solver.engine.kernels.compiler import Array
from solver.engine.letter_codes import LetterCodes
from solver.engine.ratings import SCALE
from solver.engine.vocabulary.ranking import Scores, Signals, weighed

# Log odds of being an answer, for each unit of a signal. benchmarks/wordle.py fits them.
ANSWER_WEIGHTS = {"any_word": -7.5, "frequency": 2.7, "high_frequency": 1.2, "common": 1.6, "plural": -7.2, "past": -4.4}


def answer_odds(letters: Array, ratings: Array, codes: LetterCodes) -> Scores:
    return weighed(answer_signals(letters, ratings, codes), ANSWER_WEIGHTS)


def answer_signals(letters: Array, ratings: Array, codes: LetterCodes) -> Signals:
    def ends(*endings: str) -> Array:
        found = np.zeros(len(letters), np.bool_)
        for ending in endings if codes.language == "en" else ():
            if len(ending) < letters.shape[1]:
                found |= (letters[:, -len(ending) :] == list(codes.of_letters(ending))).all(axis=1)
        return found

    likelihood = ratings["likelihood"] / SCALE
    return {
        "any_word": np.ones(len(letters)),
        "frequency": np.minimum(likelihood, 2.5),
        "high_frequency": np.clip(likelihood - 2.5, 0, 1),
        "common": ratings["common"],
        "plural": ends("s") & ~ends("ss", "us"),
        "past": ends("ed") & ~ends("eed"),
    }
