"""Find every layout in a picture, and read the most prominent one that turns out to be a puzzle."""

from collections.abc import Iterator
from itertools import islice

from solver.vision.boards import FULL, cut_cells, read_board, squared
from solver.vision.dice import read_dice
from solver.vision.errors import NoPuzzleFound, TooManyLetters
from solver.vision.glyphs import Glyph, find_glyphs, usual_height
from solver.vision.grids import grid_reading
from solver.vision.lattices import Lattice, find_lattices
from solver.vision.picture import Picture
from solver.vision.racks import MOST_ROWS, Rack, find_racks
from solver.vision.reading import Reading
from solver.vision.rings import Ring, find_rings
from solver.vision.scrambles import rack_reading, ring_reading
from solver.vision.screening import looks_like_a_puzzle
from solver.vision.turns import best_turn, lies_on_its_side, looks_legible

Layout = Lattice | Ring | Rack

# A wheel has few letters, yet must win over the half-solved crossword above it.
RING_WEIGHT = 3
# Three rows of tiles are tried as a rack under slots before they are taken for a grid.
RACK_WEIGHT = 1.3
# A wheel and some scenery can make a lattice, but not one as full as this.
DENSE = 0.8
MOST_TRIED = 6
# The time goes by the cell, so this limits all of a picture's grids together.
MOST_CELLS = 2600
# A board read less surely than this may be turned.
PLAINLY_UPRIGHT = 0.95


def read_picture(data: bytes) -> Reading:
    reading = _read(Picture.from_file(data), may_turn=True)
    if reading is None:
        raise NoPuzzleFound
    return reading


def _read(picture: Picture, *, may_turn: bool) -> Reading | None:
    glyphs = find_glyphs(picture)
    lattices = find_lattices(glyphs)
    if sum(len(lattice.cells) for lattice in lattices[:MOST_TRIED]) > MOST_CELLS:
        raise TooManyLetters
    for layout in islice(_layouts(glyphs, lattices), MOST_TRIED):
        match layout:
            case Ring():
                reading = ring_reading(picture, layout)
            case Rack():
                reading = rack_reading(picture, layout, glyphs, needs_slots=_is_part_of(layout, lattices))
            case Lattice():
                reading = _grid_in(picture, layout, glyphs, may_turn)
        if reading:
            return reading
    return None


def _layouts(glyphs: list[Glyph], lattices: list[Lattice]) -> Iterator[Layout]:
    """The likeliest first. A full board needs no rival looked for, unless it proves unreadable."""
    tall = [lattice for lattice in lattices if lattice.shape[0] > MOST_ROWS]
    full = [lattice for lattice in tall if lattice.fill > FULL]
    yield from sorted(full, key=lambda lattice: _prominence(lattice, []), reverse=True)
    # Any four cells of a grid make a ring, and any of its rows a rack.
    racks = [rack for rack in find_racks(glyphs) if not _is_part_of(rack, tall)]
    others: list[Layout] = [lattice for lattice in lattices if lattice not in full]
    dense = [lattice for lattice in lattices if lattice.fill > DENSE]
    others += [ring for ring in find_rings(glyphs) if not _is_part_of(ring, dense)]
    yield from sorted([*others, *racks], key=lambda layout: _prominence(layout, racks), reverse=True)


def _is_part_of(layout: Layout, lattices: list[Lattice]) -> bool:
    glyphs = set(layout.glyphs)
    return any(len(glyphs.intersection(lattice.glyphs)) >= len(glyphs) / 2 for lattice in lattices)


def _prominence(layout: Layout, racks: list[Rack]) -> float:
    size = len(layout.glyphs) * usual_height(layout.glyphs)
    match layout:
        case Ring():
            return size * RING_WEIGHT * (1 - layout.error)
        case Lattice():
            return size * layout.fill**3
        case Rack():
            # What is left of a rack comes before the letters that went from it into the slots.
            used = [len(rack.glyphs) * usual_height(rack.glyphs) for rack in racks if layout.is_just_under(rack)]
            return (size + max(used, default=0)) * RACK_WEIGHT


def _grid_in(picture: Picture, lattice: Lattice, glyphs: list[Glyph], may_turn: bool) -> Reading | None:
    lattice = squared(picture, lattice)
    patches = cut_cells(picture, lattice)
    inked = list(patches.values())
    if len(inked) < len(lattice.cells) / 2 or not looks_legible(inked):
        return None
    board = read_board(lattice, patches)
    if board.confidence < PLAINLY_UPRIGHT or lies_on_its_side(inked):
        quarters, confidence = best_turn(inked)
        if dice := read_dice(lattice, patches, to_beat=max(confidence, board.confidence)):
            return grid_reading(picture, lattice, dice, glyphs, unnamed="boggle")
        if may_turn and quarters:
            return _read(picture.turned(quarters), may_turn=False)
    if not looks_like_a_puzzle(list(board.tiles.values())):
        return None
    return grid_reading(picture, lattice, board, glyphs)
