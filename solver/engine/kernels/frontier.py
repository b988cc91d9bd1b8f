"""One level of the grid walk: from a chunk of moves to their states, and to those states' moves.

A state is a path on the board whose letters start some word. A move is a state's index and an edge out of its
cell, and is listed only if that neighbour is unused and its letter carries a word on. Making a state has no
branch to mispredict: it always writes, and then advances the place where it writes next by what it found.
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
        ("padding", np.uint32),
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


class Ends(NamedTuple):
    """Where the next state, move and hit go."""

    states: int
    moves: int
    hits: int


@step
def parent_of(walk: Walk, state: int) -> int:
    parent: int = walk.states[at(state)]["move"] >> EDGE_BITS
    return parent


@step
def cell_of(walk: Walk, state: int) -> int:
    cell: int = walk.geometry.targets[walk.states[at(state)]["move"] & _EDGE_MASK]
    return cell


@step
def take_moves(walk: Walk, start: int, stop: int, ends: Ends, room: int, depth: int) -> tuple[int, Ends]:
    """Takes moves from `start` until `stop`, or until `room` states are made. Returns the first one left."""
    full = ends.states + room
    trusting = depth < walk.geometry.marks_fail_at and not walk.geometry.straight and not len(walk.wanted)
    while start < stop and ends.states < full:
        if trusting:
            start, ends = _take_plain_moves(walk, start, min(stop, start + full - ends.states), ends)
        if start < stop and ends.states < full:
            ends = _take_any_move(walk, walk.moves[at(start)], ends, depth)
            start += 1
    return start, ends


@step
def _take_plain_moves(walk: Walk, start: int, stop: int, ends: Ends) -> tuple[int, Ends]:
    """Nearly all the time goes here. It stops at a wildcard or a tile of several letters."""
    while start < stop:
        move = walk.moves[at(start)]
        parent, cell = walk.states[move >> EDGE_BITS], walk.geometry.targets[move & _EDGE_MASK]
        earlier_letters = walk.cells[cell]["earlier_letters"]
        if earlier_letters == NOT_PLAIN:
            break
        node = parent["first_child"] + bit_count(parent["letters"] & earlier_letters)
        ends = _add_state(walk, ends, move, cell, node, parent["marks"] | walk.cells[cell]["mark"])
        start += 1
    return start, ends


@step
def _take_any_move(walk: Walk, move: int, ends: Ends, depth: int) -> Ends:
    parent, cell = walk.states[move >> EDGE_BITS], walk.geometry.targets[move & _EDGE_MASK]
    if len(walk.wanted) and walk.wanted[parent["node"]] <= 0:
        return ends
    if walk.geometry.straight and depth > 2 and (move ^ parent["move"]) % LANES:
        return ends
    marks = parent["marks"] | walk.cells[cell]["mark"]
    if depth >= walk.geometry.marks_fail_at:
        if _is_on_path(walk, move >> EDGE_BITS, cell):
            return ends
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
            ends = _add_state(walk, ends, move, cell, node, marks)
    return ends


@step
def _is_on_path(walk: Walk, state: int, cell: int) -> bool:
    while state and cell_of(walk, state) != cell:
        state = parent_of(walk, state)
    return state != 0


@step
def _add_state(walk: Walk, ends: Ends, move: int, cell: int, node: int, marks: int) -> Ends:
    trie, here, state = walk.trie, walk.cells[cell], walk.states[at(ends.states)]
    letters, first, length = trie.masks[at(node)], first_child(trie, node), word_length(trie, node)
    prefetch(trie.nodes, first)
    lanes = lanes_meeting(here["letters_around"], letters) & ~lanes_meeting(here["marks_around"], marks)
    state["letters"], state["marks"], state["first_child"] = letters, marks, first
    state["node"], state["move"] = node, move
    write_lanes(walk.moves, ends.moves, _SET_LANES[at(lanes)], (ends.states << EDGE_BITS) + cell * LANES)
    walk.hits[at(ends.hits)] = ends.states
    return Ends(ends.states + 1, ends.moves + bit_count(lanes), ends.hits + (length >= walk.shortest))
