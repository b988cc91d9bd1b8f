"""The walk over a board and a trie.

It takes a chunk of one level's moves, goes on to the level that these open, and comes back for the next chunk
when that is done. So a usual board is searched breadth first, a hard one depth first, and memory is fixed.
"""

from typing import NamedTuple

import numpy as np

from solver.engine.kernels.bits import unsigned
from solver.engine.kernels.cells import Geometry, empty_cells, lay_geometry, lay_tiles
from solver.engine.kernels.compiler import Array, kernel, step
from solver.engine.kernels.frontier import (
    BUFFERS,
    MAX_STATES,
    Ends,
    Walk,
    cell_of,
    depth_of,
    list_starts,
    parent_of,
    take_moves,
)
from solver.engine.kernels.trie import Trie, word_length
from solver.engine.kernels.work import WORK_PER_ANSWER
from solver.engine.limits import MAX_ALPHABET, MAX_WORD_LETTERS

CUT_SHORT = -1
TOTAL_SCORE, COUNT, HIDDEN = range(3)

_LEVELS = MAX_WORD_LETTERS + 1
# A chunk's last move may be onto a wildcard, which makes a state for every letter.
_CHUNK = MAX_STATES // _LEVELS - MAX_ALPHABET
# Small chunks reach the words soonest, and only words that were reached shrink what is wanted.
_WANTED_CHUNK = 24


class _Finds(NamedTuple):
    seen: Array  # A bit for each node.
    nodes: Array
    path_starts: Array
    path_cells: Array  # Empty if only scores are asked for.
    cover: Array
    exposed_only: bool
    hidden: Array


@kernel
def search(
    trie: Trie,
    geometry: Geometry,
    tiles: bytes,
    board_count: int,
    shortest: int,
    points: Array,
    budget: int,
    wanted: Array,
    path_room: int,
    cover: Array,
    exposed_only: bool,
    hidden: Array,
) -> tuple[Array, Array, Array, Array]:
    """Each board's totals; and the last board's words, as nodes, path starts and path cells.

    Totals are a row of TOTAL_SCORE (or CUT_SHORT), COUNT and HIDDEN. `hidden` is empty, or flags words by number.
    `path_room` is how many cells all paths together may take; with none, no path is kept. A `cover` that is not
    empty learns the longest word over each cell. With `exposed_only` it is only read, and a path counts only if one
    of its cells is covered by no longer word.
    """
    cell_count = len(geometry.marks) - 1
    memory = np.empty(1, BUFFERS)
    walk = Walk(trie, geometry, tiles, shortest, wanted, empty_cells(cell_count + 1), memory[0], memory)
    most_words = min(len(trie.nodes), budget // WORK_PER_ANSWER + MAX_STATES)
    finds = _Finds(
        np.zeros(len(trie.nodes) // 64 + 1, np.int64),
        np.empty(most_words + 1, np.uint32),
        np.empty(most_words + 1, np.int32),
        np.empty(path_room, np.uint16),
        cover,
        exposed_only,
        hidden,
    )
    finds.path_starts[0] = 0
    totals = np.empty((board_count, 3), np.int64)
    count = _score_boards(walk, finds, np.empty((_LEVELS, 3), np.int64), points, budget, totals)
    path_starts = finds.path_starts[: count + 1 if path_room else 1].copy()
    return totals, finds.nodes[:count].copy(), path_starts, finds.path_cells[: path_starts[-1]].copy()


@step
def _score_boards(walk: Walk, finds: _Finds, levels: Array, points: Array, budget: int, totals: Array) -> int:
    lay_geometry(walk.cells, walk.geometry)
    position = count = 0
    for board in range(len(totals)):
        position = lay_tiles(walk.cells, walk.geometry.targets, walk.tiles, position, walk.trie.alphabet)
        count, complete = _walk_board(walk, finds, levels, budget)
        total = 0
        for index in range(count):
            node = finds.nodes[index]
            total += points[unsigned(word_length(walk.trie, node))]
            finds.seen[node >> 6] = 0
        hidden = 0
        for index in range(count if len(finds.hidden) else 0):
            node = finds.nodes[index]
            if finds.hidden[unsigned(walk.trie.word_at[node])]:
                total -= points[unsigned(word_length(walk.trie, node))]
                hidden += 1
        totals[board, TOTAL_SCORE] = total if complete else CUT_SHORT
        totals[board, COUNT], totals[board, HIDDEN] = count - hidden, hidden
    return count


@step
def _walk_board(walk: Walk, finds: _Finds, levels: Array, budget: int) -> tuple[int, bool]:
    """How many words were found, and whether that is all of them."""
    chunk = _WANTED_CHUNK if len(walk.wanted) else _CHUNK
    start, ends = 0, Ends(1, list_starts(walk), 0)
    depth = count = work = 0
    while True:
        if start == ends.moves:
            # Hits wait until now, when going back is about to give their states to other paths.
            count = _keep_new_words(walk, finds, ends.hits, count)
            while start == ends.moves:
                if depth == 0:
                    return count, True
                depth -= 1
                start, ends = (
                    levels[unsigned(depth), 0],
                    Ends(levels[unsigned(depth), 1], levels[unsigned(depth), 2], 0),
                )
        if work + count * WORK_PER_ANSWER > budget:
            return _keep_new_words(walk, finds, ends.hits, count), False
        left, opened = take_moves(walk, start, ends.moves, ends, chunk, depth + 1)
        # Steps that follow a path back to its start cost more, the longer it is.
        follows_paths = depth >= walk.geometry.marks_fail_at or len(finds.cover) > 0
        work += (left - start + opened.states - ends.states) * (1 + follows_paths * depth // 2)
        levels[unsigned(depth), 0], levels[unsigned(depth), 1], levels[unsigned(depth), 2] = (
            left,
            ends.states,
            ends.moves,
        )
        start, ends = ends.moves, opened
        depth += 1


@step
def _keep_new_words(walk: Walk, finds: _Finds, hit_count: int, count: int) -> int:
    if len(finds.cover):
        hit_count = _cover_cells(walk, finds, hit_count)
    new = 0
    for index in range(hit_count):
        state = walk.buffers.hits[index]
        node = walk.buffers.states[state]["node"]
        seen = finds.seen[node >> 6]
        finds.seen[node >> 6] = seen | (1 << (node & 63))
        finds.nodes[unsigned(count + new)], walk.buffers.hits[unsigned(new)] = node, state
        new += ~(seen >> (node & 63)) & 1
    if len(finds.path_cells):
        for index in range(new):
            _keep_path(walk, finds, walk.buffers.hits[index], count + index)
    return count + new


@step
def _keep_path(walk: Walk, finds: _Finds, state: int, word: int) -> None:
    end = finds.path_starts[unsigned(word + 1)] = finds.path_starts[unsigned(word)] + depth_of(walk, state)
    while state:
        end -= 1
        finds.path_cells[unsigned(end)] = cell_of(walk, state)
        if len(walk.wanted):
            walk.wanted[walk.buffers.states[unsigned(state)]["node"]] -= 1
        state = parent_of(walk, state)


@step
def _cover_cells(walk: Walk, finds: _Finds, hit_count: int) -> int:
    kept = 0
    for index in range(hit_count):
        state = walk.buffers.hits[unsigned(kept)] = walk.buffers.hits[index]
        length, exposed = word_length(walk.trie, walk.buffers.states[state]["node"]), not finds.exposed_only
        while state:
            cell = cell_of(walk, state)
            exposed |= finds.cover[cell] <= length
            if not finds.exposed_only:
                finds.cover[cell] = max(finds.cover[cell], length)
            state = parent_of(walk, state)
        kept += exposed
    return kept
