"""Find every layout in a picture, and read the most prominent one that turns out to be a puzzle."""

from solver.vision.boards import cut_cells, read_board, turns_to_upright
from solver.vision.errors import NoPuzzleFound
from solver.vision.glyphs import Glyph, find_glyphs, usual_height
from solver.vision.grids import grid_reading
from solver.vision.lattices import Lattice, find_lattices
from solver.vision.picture import Picture
from solver.vision.racks import MOST_ROWS, Rack, find_racks
from solver.vision.reading import Reading
from solver.vision.rings import Ring, find_rings
from solver.vision.scrambles import rack_reading, ring_reading
from solver.vision.screening import looks_like_a_puzzle

Layout = Lattice | Ring | Rack

# A wheel has few letters, yet must win over the half-solved crossword above it.
RING_WEIGHT = 2.5
MOST_TRIED = 6


def read_picture(data: bytes) -> Reading:
    reading = _read(Picture.from_file(data), may_turn=True)
    if reading is None:
        raise NoPuzzleFound
    return reading


def _read(picture: Picture, *, may_turn: bool) -> Reading | None:
    glyphs = find_glyphs(picture)
    for layout in sorted(_layouts(glyphs), key=_prominence, reverse=True)[:MOST_TRIED]:
        match layout:
            case Ring():
                reading = ring_reading(picture, layout)
            case Rack():
                reading = rack_reading(picture, layout, glyphs)
            case Lattice():
                reading = _rack_in(picture, layout, glyphs) or _grid_in(picture, layout, glyphs, may_turn)
        if reading:
            return reading
    return None


def _layouts(glyphs: list[Glyph]) -> list[Layout]:
    """Any row of a grid is a rack, and any four cells a ring: those are left out."""
    lattices = find_lattices(glyphs)
    in_grids = {glyph for lattice in lattices for glyph in lattice.glyphs}
    others: list[Layout] = [*find_rings(glyphs), *find_racks(glyphs)]
    return [
        *lattices,
        *(other for other in others if len(in_grids.intersection(other.glyphs)) < len(other.glyphs) / 2),
    ]


def _prominence(layout: Layout) -> float:
    size = len(layout.glyphs) * usual_height(layout.glyphs)
    match layout:
        case Ring():
            return size * RING_WEIGHT * (1 - layout.error)
        case Lattice():
            return size * layout.fill**2
        case Rack():
            return size


def _rack_in(picture: Picture, lattice: Lattice, glyphs: list[Glyph]) -> Reading | None:
    """A low, wide grid under a row of slots is a rack."""
    rows, columns = lattice.shape
    if rows > MOST_ROWS or columns <= rows:
        return None
    rack = Rack([[glyph for (r, _), glyph in lattice.cells.items() if r == row] for row in range(rows)])
    return rack_reading(picture, rack, glyphs, needs_slots=True)


def _grid_in(picture: Picture, lattice: Lattice, glyphs: list[Glyph], may_turn: bool) -> Reading | None:
    patches = cut_cells(picture, lattice)
    if not patches:
        return None
    if may_turn and (quarters := turns_to_upright(list(patches.values()))):
        return _read(picture.turned(quarters), may_turn=False)
    board = read_board(lattice, patches)
    return (
        grid_reading(picture, lattice, board, glyphs)
        if looks_like_a_puzzle(list(board.tiles.values()))
        else None
    )
