"""How well each guess splits the words that are left."""

import numpy as np

from solver.engine.kernels.compiler import Array, kernel, step

# A row of marks is a number in base 3. Past ten letters it wraps, and the rare clash only blurs an estimate.
_MARKINGS = 1 << 16


@kernel
def split_costs(
    guesses: Array, letters: Array, copies: Array, weights: Array, rank_costs: Array
) -> tuple[Array, Array]:
    """Each guess's cost, and whether it marks any two of the words differently.

    The cost adds up each word's weight times the cost of its rank among the words that are marked alike. `guesses` has
    a row of codes for each guess. `letters` has a row for each place and `copies` one for each letter code, both with a
    column for each word, the heaviest first.
    """
    count = len(weights)
    costs, splits = np.empty(len(guesses), np.float32), np.empty(len(guesses), np.bool_)
    markings, taken, sizes = np.empty(count, np.uint16), np.empty(count, np.uint8), np.zeros(_MARKINGS, np.uint16)
    for index in range(len(guesses)):
        _mark(guesses[index], letters, copies, markings, taken)
        cost = np.float32(0)
        for word in range(count):
            rank = sizes[markings[word]]
            sizes[markings[word]] = rank + 1
            cost += weights[word] * rank_costs[rank]
        costs[index], splits[index] = cost, sizes[markings[0]] < count
        for word in range(count):
            sizes[markings[word]] = 0
    return costs, splits


@step
def _mark(guess: Array, letters: Array, copies: Array, markings: Array, taken: Array) -> None:
    """Marks the guess against every word. Each inner loop runs over all the words, so it becomes vector operations."""
    count = len(markings)
    for word in range(count):
        markings[word] = 0
    for place in range(len(guess)):
        letter, earlier = guess[place], 0
        for other in range(place):
            earlier += guess[other] == letter
        # A word's copies of this letter go first to the guess's earlier copies, and to its later greens.
        for word in range(count):
            taken[word] = earlier
        for other in range(place + 1, len(guess)):
            if guess[other] == letter:
                for word in range(count):
                    taken[word] += letters[other, word] == letter
        for word in range(count):
            is_yellow = copies[letter, word] > taken[word]
            markings[word] = 3 * markings[word] + (2 if letters[place, word] == letter else is_yellow)
