"""One level of the grid walk: from a chunk of moves to their states, and then to those states' moves.

A state is a path on the board whose letters start some word. A move is a state's index and an edge out of its
cell, and is listed only if that neighbour is unused and its letter carries a word on.

Nearly all the time goes into `_take_plain_moves` and `_list_moves`. Neither has a branch to mispredict: the second
tests all eight neighbours at once, always writes, and then advances the place where it writes next by what it found.
"""

from typing import Any, NamedTuple

import numpy as np

from solver.engine.kernels.bits import bit_count, prefetch, unsigned
from solver.engine.kernels.cells import (
    CELL_FIELDS,
    EDGE_BITS,
    SAME_TILE,
    TARGET_BITS,
    Geometry,
    continues_tile,
    narrowed,
)
from solver.engine.kernels.compiler import Array, step
from solver.engine.kernels.lanes import CHOSEN_FIRST, LANE_BITS, LANES, lanes_meeting, write_lanes
from solver.engine.kernels.trie import (
    CHILD_SHIFT,
    LENGTH_BITS,
    LENGTH_SHIFT,
    NARROW_ALPHABET,
    Trie,
    child,
    child_letters,
    first_child,
)
from solver.engine.limits import MAX_BOARD_CELLS

# Short of the power of two, at which the arrays below would contend for the same places in the cache.
MAX_STATES = (1 << (LANE_BITS - EDGE_BITS)) - 200

# One record and not several arrays, so that one register reaches them all. State 0 is the empty path.
BUFFERS = np.dtype(
    [
        *CELL_FIELDS,
        ("state_marks", np.int64, (MAX_STATES,)),
        ("state_bits", np.int64, (MAX_STATES,)),  # The node's own, always with its letters narrowed.
        ("state_nodes", np.uint32, (MAX_STATES,)),
        ("state_moves", np.uint32, (MAX_STATES,)),  # The move that made the state.
        ("hits", np.uint32, (MAX_STATES,)),  # States that spell a word.
        ("moves", np.uint32, (MAX_BOARD_CELLS + MAX_STATES * LANES,)),
    ]
)


class Walk(NamedTuple):
    trie: Trie
    geometry: Geometry
    tiles: bytes
    shortest: int
    wanted: Array  # For each node, the words still to find at or under it; empty if nobody counts.
    buffers: Any  # A record of BUFFERS.
    memory: Array  # The array that holds that record, which would not keep it alive by itself.


class Ends(NamedTuple):
    """How much of a walk's buffers is in use."""

    states: int
    moves: int
    hits: int


@step
def parent_of(buffers: Any, state: int) -> int:
    parent: int = buffers.state_moves[unsigned(state)] >> EDGE_BITS
    return parent


@step
def cell_of(buffers: Any, state: int) -> int:
    return _target(buffers.state_moves[unsigned(state)])


@step
def list_starts(walk: Walk) -> int:
    """Lists the moves onto the board, and returns how many there are."""
    buffers, letters, count = walk.buffers, child_letters(walk.trie, 0), 0
    _set_state(buffers, 0, 0, 0, walk.trie.nodes[0], 0)
    for cell in range(len(walk.geometry.marks) - 1):
        buffers.moves[unsigned(count)] = cell
        count += (buffers.cell_letters[cell] & letters) != 0
    return count


@step
def take_moves(walk: Walk, start: int, stop: int, state: int, room: int, depth: int) -> tuple[int, int]:
    """Makes states from `state` on, until `stop` or until there are `room` of them. Returns the next move and state."""
    full, marks_hold = state + room, depth < walk.geometry.marks_fail_at
    lanes_suffice = marks_hold & (walk.trie.alphabet >> NARROW_ALPHABET == 0) & (len(walk.wanted) == 0)
    while (start < stop) & (state < full):
        taken = _take_plain_moves(walk, start, state, min(stop - start, full - state) * lanes_suffice)
        start, state = start + taken, state + taken
        if (start < stop) & (state < full):
            start, state = start + 1, _take_any_move(walk, walk.buffers.moves[unsigned(start)], state, marks_hold)
    return start, state


@step
def list_moves(walk: Walk, ends: Ends, state_end: int, depth: int) -> Ends:
    """Adds the moves and hits of the states from `ends.states` on."""
    may_turn = (depth < 2) | (not walk.geometry.straight)
    # The usual case gets a copy of the loop with the other tests compiled out.
    if may_turn & (len(walk.geometry.marks) - 1 <= LANE_BITS):
        return _list_moves(walk, ends, state_end, True, False)
    return _list_moves(walk, ends, state_end, may_turn, True)


@step
def _list_moves(walk: Walk, ends: Ends, state_end: int, may_turn: bool, has_high_marks: bool) -> Ends:
    buffers, move_end, hit_end = walk.buffers, ends.moves, ends.hits
    for index in range(state_end - ends.states):
        state = unsigned(ends.states + index)
        move, bits, marks = buffers.state_moves[state], buffers.state_bits[state], buffers.state_marks[state]
        around = buffers.around[_target(move)]
        lanes = lanes_meeting(around.letters, bits) & ~lanes_meeting(around.low_marks, marks)
        if has_high_marks:
            lanes &= ~lanes_meeting(around.high_marks, marks >> LANE_BITS)
        if not may_turn:
            lanes &= 1 << (move >> TARGET_BITS) % LANES
        write_lanes(buffers.moves, move_end, state << EDGE_BITS, around.edges, CHOSEN_FIRST[unsigned(lanes)])
        move_end += bit_count(lanes)
        prefetch(walk.trie.nodes, bits >> CHILD_SHIFT)
        buffers.hits[unsigned(hit_end)] = state
        hit_end += unsigned(bits & LENGTH_BITS) >= unsigned(walk.shortest << LENGTH_SHIFT)
    return Ends(state_end, move_end, hit_end)


@step
def _take_plain_moves(walk: Walk, start: int, state: int, most: int) -> int:
    """Returns how many. It stops at a wildcard or a tile of several letters."""
    buffers = walk.buffers
    for taken in range(most):
        move = buffers.moves[unsigned(start + taken)]
        earlier, above = buffers.earlier_letters[_target(move)], buffers.state_bits[move >> EDGE_BITS]
        if earlier < 0:
            return taken
        node = (above >> CHILD_SHIFT) + bit_count(above & earlier)
        _set_state(buffers, state + taken, move, node, walk.trie.nodes[unsigned(node)], _marks_after(buffers, move))
    return most


@step
def _take_any_move(walk: Walk, move: int, state: int, marks_hold: bool) -> int:
    """Returns the next state."""
    buffers, trie, cell = walk.buffers, walk.trie, _target(move)
    above = buffers.state_nodes[move >> EDGE_BITS]
    marks = _marks_after(buffers, move) if marks_hold else 0
    onward = child_letters(trie, above)
    is_open = _is_wanted(walk, above) and (marks_hold or not _comes_back(buffers, move))
    letters = onward & buffers.cell_letters[cell] if is_open else 0
    while letters:
        node = first_child(trie, above) + bit_count(onward & ~letters & (letters - 1))
        node, letters = _follow_tile(walk, node, buffers.tile_rests[cell]), letters & (letters - 1)
        _set_state(buffers, state, move, node, trie.nodes[unsigned(node)] | narrowed(child_letters(trie, node)), marks)
        state += (node != 0) & _is_wanted(walk, node)
    return state


@step
def _comes_back(buffers: Any, move: int) -> bool:
    state = move >> EDGE_BITS
    while state and cell_of(buffers, state) != _target(move):
        state = parent_of(buffers, state)
    return state != 0


@step
def _is_wanted(walk: Walk, node: int) -> bool:
    if len(walk.wanted):
        return bool(walk.wanted[unsigned(node)] > 0)
    return True


@step
def _follow_tile(walk: Walk, node: int, position: int) -> int:
    """The node after a tile's further letters, or 0."""
    while (node != 0) & continues_tile(walk.tiles, position):
        node = child(walk.trie, node, walk.tiles[unsigned(position)] - SAME_TILE)
        position += 1
    return node


@step
def _set_state(buffers: Any, state: int, move: int, node: int, bits: int, marks: int) -> None:
    at = unsigned(state)
    buffers.state_moves[at], buffers.state_nodes[at] = move, node
    buffers.state_bits[at], buffers.state_marks[at] = bits, marks


@step
def _marks_after(buffers: Any, move: int) -> int:
    marks: int = buffers.state_marks[move >> EDGE_BITS] | buffers.cell_marks[_target(move)]
    return marks


@step
def _target(move: int) -> int:
    return unsigned(move & ((1 << TARGET_BITS) - 1))
