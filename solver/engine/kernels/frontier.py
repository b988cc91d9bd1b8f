"""One level of the grid walk: from a chunk of moves to their states, and to those states' moves.

A state is a path on the board whose letters start some word. A move is a state's index and an edge out of its
cell, and is listed only if that neighbour is unused and its letter carries a word on.

Nearly all the time goes into two loops. One turns moves into states and asks for their nodes. The other, by when
those have reached the cache, lists each state's moves. It has no branch to mispredict: it always writes, and then
advances the place where it writes next by what it found.
"""

from typing import NamedTuple

import numpy as np

from solver.engine.kernels.bits import LANES, at, bit_count, lanes_meeting, prefetch, write_lanes
from solver.engine.kernels.cells import NOT_PLAIN, SAME_TILE, Geometry, continues_tile
from solver.engine.kernels.compiler import Array, step
from solver.engine.kernels.trie import Trie, child, first_child, word_length

EDGE_BITS = 17
_EDGE_MASK = (1 << EDGE_BITS) - 1

STATE = np.dtype(
    [
        ("letters", np.int64),
        ("marks", np.int64),
        ("first_child", np.uint32),
        ("node", np.uint32),
        ("move", np.uint32),
        ("cell", np.uint32),
    ]
)

# For each byte, the positions of its set bits, ahead of the others.
_SET_LANES = np.argsort(~np.arange(256)[:, None] >> np.arange(LANES) & 1, kind="stable").astype(np.uint32)


class Walk(NamedTuple):
    trie: Trie
    geometry: Geometry
    tiles: bytes
    shortest: int
    wanted: Array  # For each node, the words still to find at or under it; empty if nobody counts.
    cells: Array
    states: Array  # State 0 is the empty path.
    moves: Array
    hits: Array  # The chunk's states that spell a word.


@step
def parent_of(walk: Walk, state: int) -> int:
    parent: int = walk.states[at(state)]["move"] >> EDGE_BITS
    return parent


@step
def cell_of(walk: Walk, state: int) -> int:
    return int(walk.states[at(state)]["cell"])


@step
def take_moves(walk: Walk, start: int, stop: int, first: int, room: int, depth: int) -> tuple[int, int]:
    """Makes states from `first` on, until `stop` or until there are `room`. Returns the first move and place left."""
    end, full = first, first + room
    trusting = depth < walk.geometry.marks_fail_at and not walk.geometry.straight and not len(walk.wanted)
    while start < stop and end < full:
        if trusting:
            taken = _take_plain_moves(walk, start, min(stop - start, full - end), end)
            start, end = start + taken, end + taken
        if start < stop and end < full:
            end = _take_any_move(walk, walk.moves[at(start)], end, depth)
            start += 1
    return start, end


@step
def open_states(walk: Walk, first: int, end: int, move_end: int) -> tuple[int, int]:
    """Lists these states' moves from `move_end` on, and their hits. Returns the moves' end and the number of hits."""
    hit_count = 0
    for index in range(first, end):
        state = walk.states[at(index)]
        node, here = state["node"], walk.cells[state["cell"]]
        letters, first_below, length = walk.trie.masks[node], first_child(walk.trie, node), word_length(walk.trie, node)
        lanes = lanes_meeting(here["letters_around"], letters) & ~lanes_meeting(here["marks_around"], state["marks"])
        first_move = (index << EDGE_BITS) + state["cell"] * LANES
        state["letters"], state["first_child"] = letters, first_below
        write_lanes(walk.moves, move_end, _SET_LANES[at(lanes)], first_move)
        move_end += bit_count(lanes)
        walk.hits[at(hit_count)] = index
        hit_count += length >= walk.shortest
    return move_end, hit_count


@step
def _take_plain_moves(walk: Walk, start: int, count: int, end: int) -> int:
    """Stops at a wildcard or a tile of several letters. Returns how many moves were taken."""
    for taken in range(count):
        move = walk.moves[at(start + taken)]
        parent, cell = walk.states[move >> EDGE_BITS], walk.geometry.targets[move & _EDGE_MASK]
        earlier_letters = walk.cells[cell]["earlier_letters"]
        if earlier_letters == NOT_PLAIN:
            return taken
        node = parent["first_child"] + bit_count(parent["letters"] & earlier_letters)
        _put_state(walk, end + taken, move, cell, node, parent["marks"] | walk.cells[cell]["mark"])
    return count


@step
def _take_any_move(walk: Walk, move: int, end: int, depth: int) -> int:
    parent, cell = walk.states[move >> EDGE_BITS], walk.geometry.targets[move & _EDGE_MASK]
    if len(walk.wanted) and walk.wanted[parent["node"]] <= 0:
        return end
    if walk.geometry.straight and depth > 2 and (move ^ parent["move"]) % LANES:
        return end
    marks = parent["marks"] | walk.cells[cell]["mark"]
    if depth >= walk.geometry.marks_fail_at:
        if _is_on_path(walk, move >> EDGE_BITS, cell):
            return end
        marks = 0
    letters = parent["letters"] & walk.cells[cell]["letters"]
    while letters:
        node = parent["first_child"] + bit_count(parent["letters"] & ~letters & (letters - 1))
        letters &= letters - 1
        position = walk.cells[cell]["rest"]
        while node and continues_tile(walk.tiles, position):
            node = child(walk.trie, node, walk.tiles[at(position)] - SAME_TILE)
            position += 1
        if node and (not len(walk.wanted) or walk.wanted[at(node)] > 0):
            _put_state(walk, end, move, cell, node, marks)
            end += 1
    return end


@step
def _is_on_path(walk: Walk, state: int, cell: int) -> bool:
    while state and cell_of(walk, state) != cell:
        state = parent_of(walk, state)
    return state != 0


@step
def _put_state(walk: Walk, index: int, move: int, cell: int, node: int, marks: int) -> None:
    prefetch(walk.trie.nodes, node)
    state = walk.states[at(index)]
    state["marks"], state["node"], state["move"], state["cell"] = marks, node, move, cell
