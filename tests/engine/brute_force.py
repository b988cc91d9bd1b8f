"""Plain solvers that share nothing with the engine: one search for each word, and every permutation of the tiles."""

from collections import Counter
from itertools import combinations_with_replacement, pairwise, permutations, product

SIDES = [(0, 1), (1, 0), (0, -1), (-1, 0)]
ALL = [*SIDES, (1, 1), (1, -1), (-1, 1), (-1, -1)]


def step_from(board, cell, direction, wrap):
    row, column = cell[0] + direction[0], cell[1] + direction[1]
    if wrap:
        row, column = row % len(board), column % len(board[0])
    inside = 0 <= row < len(board) and 0 <= column < len(board[0])
    return (row, column) if inside and (row, column) != cell else None


def direction_sets(moves):
    """The sets of directions that one path may mix."""
    return {"sides": [SIDES], "all": [ALL], "straight": [[direction] for direction in ALL]}[moves]


def rest_after(tile, letters):
    if tile == "?" and letters:
        return letters[1:]
    return letters[len(tile) :] if letters.startswith(tile) else None


def paths_of(word, board, moves, wrap=False, reuse=False):
    def extend(path, letters, directions):
        rest = rest_after(board[path[-1][0]][path[-1][1]], letters)
        if rest == "":
            yield path
        elif rest:
            for cell in {step_from(board, path[-1], direction, wrap) for direction in directions}:
                if cell and (reuse or cell not in path):
                    yield from extend([*path, cell], rest, directions)

    for start in product(range(len(board)), range(len(board[0]))):
        for directions in direction_sets(moves):
            yield from extend([start], word, directions)


def is_legal_path(word, path, board, moves, wrap=False, reuse=False):
    path = [tuple(cell) for cell in path]
    for row, column in path:
        if word is None or min(row, column) < 0:
            return False
        word = rest_after(board[row][column], word)
    steps = list(pairwise(path))
    touching = any(
        all(any(step_from(board, cell, direction, wrap) == to for direction in directions) for cell, to in steps)
        for directions in direction_sets(moves)
    )
    return word == "" and touching and (reuse or len(set(path)) == len(path))


def spellable(letters, words):
    """For each word that some order of some tiles spells, the fewest letters that blanks must stand for."""
    found = {}
    for length in {len(word) for word in words}:
        for order in set(permutations(letters, length)):
            for word in words:
                if len(word) == length and all(tile in (letter, "?") for tile, letter in zip(order, word, strict=True)):
                    blanks = sorted(letter for tile, letter in zip(order, word, strict=True) if tile == "?")
                    found[word] = min(found.get(word, blanks), blanks, key=len)
    return found


def phrases_of(letters, words, max_words):
    """Each as a sorted tuple of words."""
    fitting = sorted({word for word in words if Counter(word) <= Counter(letters)})
    return {
        phrase
        for count in range(1, max_words + 1)
        for phrase in combinations_with_replacement(fitting, count)
        if sum(map(len, phrase)) == len(letters) and sorted("".join(phrase)) == sorted(letters)
    }
