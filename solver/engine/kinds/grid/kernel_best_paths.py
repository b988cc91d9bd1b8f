"""The best-scoring path of each word, where tiles have values and bonuses.

The grid walk keeps one path for a word. This walks every path, depth first, and keeps the one that scores most.
"""

from typing import NamedTuple

import numpy as np

from solver.engine.kernels.cells import SAME_TILE, Geometry
from solver.engine.kernels.compiler import Array, kernel, step
from solver.engine.kernels.trie import ANY_LETTER, Trie, child, word_length
from solver.engine.limits import MAX_ALPHABET, MAX_WORD_LETTERS

_WORK_PER_MOVE = 4
_WORK_PER_PATH = 20


class Tiles(NamedTuple):
    codes: Array
    starts: Array
    """Cell `n` has `codes[starts[n] : starts[n + 1]]`."""
    values: Array
    """With the letter bonuses."""
    word_factors: Array


@step
def _score(tiles: Tiles, path: Array, length: int) -> int:
    total, factor = 0, 1
    for cell in path[:length]:
        total += tiles.values[cell]
        factor *= tiles.word_factors[cell]
    return total * factor


@step
def _holds(path: Array, length: int, cell: int) -> bool:
    count = 0
    for other in path[:length]:
        count += other == cell
    return count > 0


@kernel
def improve_paths(
    trie: Trie, geometry: Geometry, tiles: Tiles, nodes: Array, paths: Array, lengths: Array, through: int, budget: int
) -> tuple[Array, bool]:
    """Each word's best score, and whether every path was tried.

    `nodes` are in ascending order, and each has a path in `paths` and `lengths`, which a better one replaces. Only
    paths that hold the cell `through` count, unless it is -1.
    """
    scores = np.empty(len(nodes), np.int64)
    for word in range(len(nodes)):
        scores[word] = _score(tiles, paths[word], lengths[word])
    cell_count = len(tiles.values)
    lane_count = len(geometry.targets) // cell_count
    path = np.empty(MAX_WORD_LETTERS + 1, np.int64)
    # Each move is a cell, the node that it reaches, the lane that led to it, and its place in the path.
    moves = np.empty(((MAX_WORD_LETTERS + 1) * lane_count * MAX_ALPHABET, 4), np.int64)
    for start in range(cell_count):
        top = _push(trie, tiles, moves, 0, start, 0, -1, 0)
        while top:
            if budget < 0:
                return scores, False
            top -= 1
            cell, node, came_by, length = moves[top, 0], moves[top, 1], moves[top, 2], moves[top, 3] + 1
            path[length - 1] = cell
            if word_length(trie, node) and (through < 0 or _holds(path, length, through)):
                word, score = np.searchsorted(nodes, node), _score(tiles, path, length)
                budget -= _WORK_PER_PATH
                if word < len(nodes) and nodes[word] == node and score > scores[word]:
                    scores[word], lengths[word] = score, length
                    for place in range(length):
                        paths[word, place] = path[place]
            for lane in range(lane_count):
                target, turns = geometry.targets[cell * lane_count + lane], came_by >= 0 and lane != came_by
                if target < cell_count and not (geometry.straight and turns) and not _holds(path, length, target):
                    top = _push(trie, tiles, moves, top, target, node, lane, length)
                    budget -= _WORK_PER_MOVE * (1 + 8 * (tiles.codes[tiles.starts[target]] == ANY_LETTER))
            budget -= _WORK_PER_MOVE + length
    return scores, True


@step
def _push(trie: Trie, tiles: Tiles, moves: Array, top: int, cell: int, node: int, lane: int, place: int) -> int:
    """Adds the moves from the node to this cell: none, one, or for a wildcard many. Returns the new top."""
    start, end = tiles.starts[cell], tiles.starts[cell + 1]
    first = np.int64(tiles.codes[start])
    for letter in range(0 if first == ANY_LETTER else first, MAX_ALPHABET if first == ANY_LETTER else first + 1):
        reached = child(trie, node, letter)
        for position in range(start + 1, end):
            reached = child(trie, reached, tiles.codes[position] - SAME_TILE) if reached else 0
        if reached:
            moves[top, 0], moves[top, 1], moves[top, 2], moves[top, 3] = cell, reached, lane, place
            top += 1
    return top
