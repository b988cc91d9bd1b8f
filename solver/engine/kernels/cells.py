"""A board as the grid walk reads it.

Each cell has eight lanes, one for each direction, and `targets[cell * 8 + lane]` is the cell that way. A lane that
leads nowhere points to an extra, empty cell after the last. An edge is `target * 8 + lane`.

A path remembers its cells by their marks, one bit each. A board of more than 64 cells has to give one mark to
several, so its marks tell the truth only about paths shorter than `marks_fail_at`.

Tiles come as letter codes in reading order, with SAME_TILE added to each letter after a tile's first.
"""

from typing import NamedTuple

import numpy as np

from solver.engine.kernels.bits import unsigned
from solver.engine.kernels.compiler import Array, kernel, step
from solver.engine.kernels.lanes import LANES
from solver.engine.kernels.trie import ANY_LETTER

SAME_TILE = 128

CELL = np.dtype(
    [
        ("letters_around", np.int64, (LANES,)),
        ("marks_around", np.int64, (LANES,)),
        ("edges", np.uint32, (LANES,)),
        ("mark", np.int64),
        ("letters", np.int64),  # Those that the tile can start with.
        ("is_plain", np.int64),  # Whether the tile is one letter.
        ("rest", np.int64),  # Where the tile's further letters would be.
    ]
)
_CELL_BYTES = CELL.itemsize
_CACHE_LINE = 64


class Geometry(NamedTuple):
    targets: Array
    marks: Array
    marks_fail_at: int
    straight: bool


@kernel
def empty_cells(count: int) -> Array:
    """Starting on a cache line, so that no cell's eight lanes lie across two."""
    memory = np.empty(count * _CELL_BYTES + _CACHE_LINE, np.uint8)
    start = -np.int64(memory.ctypes.data) % _CACHE_LINE
    return memory[start : start + count * _CELL_BYTES].view(CELL)


@step
def lay_geometry(cells: Array, geometry: Geometry) -> None:
    cell_count = len(cells) - 1
    cells[cell_count]["letters"] = 0
    for cell in range(cell_count):
        cells[cell]["mark"] = geometry.marks[cell]
        for lane in range(LANES):
            target = geometry.targets[cell * LANES + lane]
            cells[cell]["marks_around"][lane] = geometry.marks[target]
            cells[cell]["edges"][lane] = target * LANES + lane


@step
def lay_tiles(cells: Array, targets: Array, tiles: bytes, position: int, alphabet: int) -> int:
    """Lays one board's tiles from `position` on. Returns where the next board's start."""
    for index in range(len(cells) - 1):
        cell, code = cells[index], tiles[unsigned(position)]
        position += 1
        cell["letters"] = 1 << code if code < ANY_LETTER else alphabet if code == ANY_LETTER else 0
        cell["is_plain"] = code < ANY_LETTER
        cell["rest"] = position
        while continues_tile(tiles, position):
            cell["is_plain"] = False
            position += 1
    for index in range(len(cells) - 1):
        for lane in range(LANES):
            cells[index]["letters_around"][lane] = cells[targets[index * LANES + lane]]["letters"]
    return position


@step
def continues_tile(tiles: bytes, position: int) -> bool:
    return position < len(tiles) and tiles[unsigned(position)] >= SAME_TILE
