"""One level of the grid walk: from a chunk of moves to their states, and to those states' moves.

A state is a path on the board whose letters start some word. A move is a state's index and an edge out of its
cell, and is listed only if that neighbour is unused and its letter carries a word on.

Nearly all the time goes into `_open_state`, which works out all eight neighbours' nodes at once. It has no branch to
mispredict: it always writes, and then advances the place where it writes next by what it found.
"""

from typing import Any, NamedTuple

import numpy as np

from solver.engine.kernels.bits import bit_count, lowest_bit, prefetch, rarely, unsigned
from solver.engine.kernels.cells import SAME_TILE, Geometry, continues_tile
from solver.engine.kernels.compiler import Array, step
from solver.engine.kernels.lanes import CHOSEN_FIRST, LANES, lanes_meeting, write_lanes, write_ranks
from solver.engine.kernels.trie import Trie, child, child_letters, first_child, word_length
from solver.engine.limits import MAX_BOARD_CELLS

_EDGE_BITS = 17
MAX_STATES = 1 << (32 - _EDGE_BITS)

_EDGE_MASK = (1 << _EDGE_BITS) - 1
_LOOK_AHEAD = 24  # How many moves before its turn a node is asked into the cache.
_MAX_MOVES = MAX_BOARD_CELLS + MAX_STATES * LANES + _LOOK_AHEAD

# One record and not several arrays, so that one register reaches them all.
BUFFERS = np.dtype(
    [
        ("states", [("marks", np.int64), ("node", np.uint32), ("move", np.uint32)], (MAX_STATES,)),
        ("moves", np.uint32, (_MAX_MOVES,)),
        ("move_nodes", np.uint32, (_MAX_MOVES,)),  # Where each move leads in the trie, if its tile is one letter.
        ("hits", np.uint32, (MAX_STATES,)),  # States that spell a word.
    ]
)


class Walk(NamedTuple):
    trie: Trie
    geometry: Geometry
    tiles: bytes
    shortest: int
    wanted: Array  # For each node, the words still to find at or under it; empty if nobody counts.
    cells: Array
    buffers: Any  # A record of BUFFERS. State 0 is the empty path.
    memory: Array  # The array that holds that record, which would not keep it alive by itself.


class Ends(NamedTuple):
    """How much of a walk's buffers is in use."""

    states: int
    moves: int
    hits: int


@step
def parent_of(walk: Walk, state: int) -> int:
    parent: int = walk.buffers.states[unsigned(state)]["move"] >> _EDGE_BITS
    return parent


@step
def cell_of(walk: Walk, state: int) -> int:
    return _target(walk.buffers.states[unsigned(state)]["move"])


@step
def depth_of(walk: Walk, state: int) -> int:
    depth = 0
    while state:
        state, depth = parent_of(walk, state), depth + 1
    return depth


@step
def list_starts(walk: Walk) -> int:
    """Lists the moves onto the board, and returns how many there are."""
    root = walk.buffers.states[0]
    root["marks"] = root["node"] = 0
    letters, count = child_letters(walk.trie, 0), 0
    for cell in range(len(walk.cells) - 1):
        own = walk.cells[cell]["letters"]
        walk.buffers.moves[unsigned(count)] = cell * LANES
        walk.buffers.move_nodes[unsigned(count)] = child(walk.trie, 0, lowest_bit(own))
        count += (own & letters) != 0
    return count


@step
def take_moves(walk: Walk, start: int, stop: int, ends: Ends, room: int, depth: int) -> tuple[int, Ends]:
    """Makes states of the moves until `stop`, or until there are `room` more. Returns the first move left."""
    full = ends.states + room
    trusting = depth < walk.geometry.marks_fail_at and not walk.geometry.straight and not len(walk.wanted)
    while start < stop and ends.states < full:
        if trusting:
            start, ends = _take_plain_moves(walk, start, min(stop, start + full - ends.states), ends)
        if start < stop and ends.states < full:
            ends = _take_any_move(walk, walk.buffers.moves[unsigned(start)], ends, depth)
            start += 1
    return start, ends


@step
def _take_plain_moves(walk: Walk, start: int, stop: int, ends: Ends) -> tuple[int, Ends]:
    """Stops early at a wildcard or a tile of several letters."""
    for index in range(start, stop):
        prefetch(walk.trie.nodes, walk.buffers.move_nodes[unsigned(index + _LOOK_AHEAD)])
        move = walk.buffers.moves[unsigned(index)]
        cell = walk.cells[unsigned(_target(move))]
        if rarely(not cell["is_plain"]):
            return index, ends
        marks = walk.buffers.states[move >> _EDGE_BITS]["marks"] | cell["mark"]
        ends = _open_state(walk, ends, move, walk.buffers.move_nodes[unsigned(index)], marks)
    return stop, ends


@step
def _take_any_move(walk: Walk, move: int, ends: Ends, depth: int) -> Ends:
    parent, cell = walk.buffers.states[move >> _EDGE_BITS], walk.cells[unsigned(_target(move))]
    if len(walk.wanted) and walk.wanted[parent["node"]] <= 0:
        return ends
    if walk.geometry.straight and depth > 2 and (move ^ parent["move"]) % LANES:
        return ends
    marks = parent["marks"] | cell["mark"]
    if depth >= walk.geometry.marks_fail_at:
        if _is_on_path(walk, move >> _EDGE_BITS, _target(move)):
            return ends
        marks = 0
    onward, first = child_letters(walk.trie, parent["node"]), first_child(walk.trie, parent["node"])
    letters = onward & cell["letters"]
    while letters:
        node = first + bit_count(onward & ~letters & (letters - 1))
        letters &= letters - 1
        position = cell["rest"]
        while node and continues_tile(walk.tiles, position):
            node = child(walk.trie, node, walk.tiles[unsigned(position)] - SAME_TILE)
            position += 1
        if node and (not len(walk.wanted) or walk.wanted[unsigned(node)] > 0):
            ends = _open_state(walk, ends, move, node, marks)
    return ends


@step
def _open_state(walk: Walk, ends: Ends, move: int, node: int, marks: int) -> Ends:
    """Adds a state, with its moves and any hit."""
    here, state = walk.cells[unsigned(_target(move))], walk.buffers.states[unsigned(ends.states)]
    letters, first, length = walk.trie.masks[unsigned(node)], first_child(walk.trie, node), word_length(walk.trie, node)
    lanes = lanes_meeting(here["letters_around"], letters) & ~lanes_meeting(here["marks_around"], marks)
    order = CHOSEN_FIRST[unsigned(lanes)]
    write_ranks(walk.buffers.move_nodes, ends.moves, order, first, here["letters_around"], letters)
    write_lanes(walk.buffers.moves, ends.moves, order, ends.states << _EDGE_BITS, here["edges"])
    state["marks"], state["node"], state["move"] = marks, node, move
    walk.buffers.hits[unsigned(ends.hits)] = ends.states
    return Ends(ends.states + 1, ends.moves + bit_count(lanes), ends.hits + (length >= walk.shortest))


@step
def _is_on_path(walk: Walk, state: int, cell: int) -> bool:
    while state and cell_of(walk, state) != cell:
        state = parent_of(walk, state)
    return state != 0


@step
def _target(move: int) -> int:
    return (move & _EDGE_MASK) // LANES
