"""Choosing the next guess: the one that leaves the fewest guesses to come, on average."""

import numpy as np

from solver.engine.kernels.compiler import Array
from solver.engine.kernels.trie import NO_LETTER
from solver.engine.kinds.wordle.kernel import split_costs

SUGGESTIONS = 5
TRIES = 6
MOST_WORK = 20_000_000

_MOST_WORDS_WEIGHED = 4000
_FINALISTS = 100
_LOSS_COST = 3.0
_RANKS = np.arange(_MOST_WORDS_WEIGHED)
# The guesses that it takes to find the word of each rank, among those that a guess has marked alike.
_RANK_COSTS = np.where(_RANKS == 0, 1, 2 + 0.25 * np.log(np.maximum(_RANKS, 1))).astype(np.float32)


def best_guesses(letters: Array, weights: Array, fitting: Array, playable: Array, played: int, budget: int) -> Array:
    """`letters` has a row of codes for each word, and `fitting` and `playable` are rows of it, likeliest first."""
    if len(fitting) < 2 or played == TRIES - 1:
        return fitting[:SUGGESTIONS]
    fitting, length = fitting[:_MOST_WORDS_WEIGHED], letters.shape[1]
    chances = np.zeros(len(letters), np.float32)
    chances[fitting] = weights[fitting] / weights[fitting].sum()
    rank_costs = _RANK_COSTS + np.float32(_LOSS_COST * (played == TRIES - 2)) * (_RANKS > 0)

    def ranked(guesses: Array, words: Array, chances: Array) -> Array:
        columns = np.ascontiguousarray(letters[words].T)
        copies = np.zeros((NO_LETTER, len(words)), np.uint8)
        for column in columns:
            copies[column, np.arange(len(words))] += 1
        costs = split_costs(letters[guesses], columns, copies, chances[words], rank_costs) - chances[guesses]
        return guesses[np.argsort(costs.round(5), kind="stable")]

    pairs = min(budget, MOST_WORK) // length
    if len(playable) * len(fitting) > pairs:
        sample = fitting[: max(pairs // 2 // len(playable), 1)]
        playable = ranked(playable, sample, chances)[: max(pairs // 2 // len(fitting), SUGGESTIONS)]
    return ranked(playable, fitting, chances)[:SUGGESTIONS]
