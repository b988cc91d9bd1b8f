"""A board as the grid walk reads it.

Each cell has eight lanes, one for each direction, and `targets[cell * 8 + lane]` is the cell that way. A lane that
leads nowhere points to an extra, empty cell after the last. An edge is a target, with its lane above it.

A path remembers its cells by their marks, one bit each. A board of more than 64 cells has to give one mark to
several, so its marks tell the truth only about paths shorter than `marks_fail_at`.

Tiles come as letter codes in reading order, with SAME_TILE added to each letter after a tile's first.
"""

from typing import Any, NamedTuple

import numpy as np

from solver.engine.kernels.bits import unsigned
from solver.engine.kernels.compiler import Array, step
from solver.engine.kernels.lanes import LANE_BITS, LANES
from solver.engine.kernels.trie import ANY_LETTER, NARROW_ALPHABET
from solver.engine.limits import MAX_BOARD_CELLS

SAME_TILE = 128
TARGET_BITS = MAX_BOARD_CELLS.bit_length()
EDGE_BITS = TARGET_BITS + 3

_AROUND = np.dtype([(name, np.uint32, (LANES,)) for name in ("letters", "low_marks", "high_marks", "edges")])
_EACH_CELL = (MAX_BOARD_CELLS + 1,)
CELL_FIELDS = [
    ("around", _AROUND, _EACH_CELL),
    ("cell_marks", np.int64, _EACH_CELL),
    ("cell_letters", np.int64, _EACH_CELL),  # Those that the tile can start with.
    ("earlier_letters", np.int64, _EACH_CELL),  # Those before the tile's own; -1 unless the tile is one letter.
    ("narrow_letters", np.uint32, _EACH_CELL),
    ("tile_rests", np.uint32, _EACH_CELL),  # Where the tile's further letters would be.
]


class Geometry(NamedTuple):
    targets: Array
    marks: Array
    marks_fail_at: int
    straight: bool

    @property
    def neighbours(self) -> Array:
        """The targets with a row for each cell. Kernels cannot read a property."""
        return self.targets.reshape(-1, LANES)


@step
def lay_geometry(buffers: Any, geometry: Geometry) -> None:
    cell_count = len(geometry.marks) - 1
    buffers.narrow_letters[cell_count] = 0
    for cell in range(cell_count):
        around, buffers.cell_marks[cell] = buffers.around[cell], geometry.marks[cell]
        for lane in range(LANES):
            target = geometry.targets[cell * LANES + lane]
            around.low_marks[lane] = geometry.marks[target]
            around.high_marks[lane] = geometry.marks[target] >> LANE_BITS
            around.edges[lane] = lane << TARGET_BITS | target


@step
def lay_tiles(buffers: Any, cell_count: int, tiles: bytes, position: int, alphabet: int) -> int:
    """Lays one board's tiles from `position` on. Returns where the next board's start."""
    for cell in range(cell_count):
        code = tiles[unsigned(position)]
        letters = 1 << code if code < ANY_LETTER else alphabet if code == ANY_LETTER else 0
        position = rest = position + 1
        while continues_tile(tiles, position):
            position += 1
        buffers.cell_letters[cell], buffers.narrow_letters[cell] = letters, narrowed(letters)
        buffers.earlier_letters[cell] = letters - 1 if (code < ANY_LETTER) & (position == rest) else -1
        buffers.tile_rests[cell] = rest
    return position


@step
def lay_letters_around(buffers: Any, geometry: Geometry) -> None:
    for cell in range(len(geometry.marks) - 1):
        for lane in range(LANES):
            buffers.around[cell].letters[lane] = buffers.narrow_letters[geometry.targets[cell * LANES + lane]]


@step
def narrowed(letters: int) -> int:
    """Letters in the bits that a node has for them. A larger alphabet shares bits, so it lists moves in vain."""
    return (letters | letters >> NARROW_ALPHABET | letters >> 2 * NARROW_ALPHABET) & ((1 << NARROW_ALPHABET) - 1)


@step
def continues_tile(tiles: bytes, position: int) -> bool:
    if position < len(tiles):
        return tiles[unsigned(position)] >= SAME_TILE
    return False
