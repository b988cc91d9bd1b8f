"""How well each guess splits the words that are left."""

import numpy as np

from solver.engine.kernels.bits import unsigned
from solver.engine.kernels.compiler import Array, kernel

# A row of marks is a number in base 3. Past ten letters it wraps, and the rare clash only blurs an estimate.
_MARKINGS = 1 << 16


@kernel
def split_costs(guesses: Array, letters: Array, copies: Array, weights: Array, rank_costs: Array) -> Array:
    """For each guess, the sum over the words of weight x the cost of its rank among those that are marked alike.

    `guesses` has a row for each guess. `letters` has a row for each place, and `copies` one for each letter code, both
    with a column for each word. The words stand heaviest first.
    """
    length, count = letters.shape
    costs, sizes = np.zeros(len(guesses), np.float32), np.zeros(_MARKINGS, np.uint16)
    markings, taken = np.empty(count, np.uint16), np.empty(count, np.uint8)
    for index in range(len(guesses)):
        for word in range(count):
            markings[word] = 0
        for place in range(length):
            letter, earlier = guesses[index, place], 0
            for other in range(place):
                earlier += guesses[index, other] == letter
            # The word's copies of this letter go first to the guess's earlier copies, and to its later greens.
            for word in range(count):
                taken[word] = earlier
            for other in range(place + 1, length):
                if guesses[index, other] == letter:
                    for word in range(count):
                        taken[word] += letters[other, word] == letter
            for word in range(count):
                is_yellow = np.uint16(copies[letter, word] > taken[word])
                mark = np.uint16(2) if letters[place, word] == letter else is_yellow
                markings[word] = np.uint16(markings[word] * np.uint16(3) + mark)
        cost = np.float32(0)
        for word in range(count):
            rank = sizes[markings[word]]
            sizes[markings[word]] = rank + 1
            cost += weights[word] * rank_costs[unsigned(np.int64(rank))]
        for word in range(count):
            sizes[markings[word]] = 0
        costs[index] = cost
    return costs
