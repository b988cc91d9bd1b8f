"""Grids: like glyphs in rows and columns, however the page is turned, tilted or curled."""

from dataclasses import dataclass
from functools import cached_property
from itertools import product

import numpy as np

from solver.vision.glyphs import Glyph, centres_of, same_colour, usual_height
from solver.vision.picture import Array

Cell = tuple[int, int]

# Wide enough for a small "a" beside a "j".
LIKE_HEIGHT = 1.6
# A highlighted tile may swap dark for light. So does the hole in a letter, which is smaller.
LIKE_HEIGHT_INVERTED = 1.15
# The step between cells, in letter heights. Running text is below it.
PITCH = (1.15, 6.5)
# How far from its expected place a letter may stand, in steps. Hand-set puzzles need nearly all of it.
SLACK = 0.33
FEWEST_LINES = 3
FEWEST_CELLS = 8
# Shaped boards leave up to about half of their cells empty.
LEAST_FILL = 0.45
TIGHT_FILL = 0.93
TIGHT_CELLS = 16
# Texture grows into lattices without end, so the search stops after this many cells in all.
MOST_GROWN = 5000
# Resistance of each term in `_terms` to being used: bends must be earned by many cells.
STIFFNESS = np.diag([0, 1e-6, 1e-6, 2, 8, 8, 300, 300])


@dataclass(frozen=True)
class Lattice:
    """Glyphs by row and column, counted from 0, and a smooth map from cells to pixels."""

    cells: dict[Cell, Glyph]
    shape: Cell = (0, 0)  # rows and columns, once it has been trimmed

    @cached_property
    def _fit(self) -> tuple[Array, Array]:
        """The middle cell, and the weight of each of `_terms` around it."""
        places = np.array(list(self.cells), float)
        middle = places.mean(axis=0)
        terms = _terms(places - middle)
        return middle, np.linalg.solve(terms.T @ terms + STIFFNESS, terms.T @ centres_of(self.glyphs))

    @property
    def glyphs(self) -> list[Glyph]:
        return list(self.cells.values())

    @property
    def fill(self) -> float:
        return len(self.cells) / (self.shape[0] * self.shape[1])

    @cached_property
    def to_steps(self) -> Array:
        """The matrix that turns a row of x and y in pixels into columns and rows."""
        return np.linalg.pinv(self.steps(next(iter(self.cells)))).T

    @property
    def misses(self) -> Array:
        """How far each glyph stands from its place, in steps."""
        offsets = centres_of(self.glyphs) - self.locate(np.array(list(self.cells)))
        return np.asarray(abs(offsets @ self.to_steps).max(axis=1))

    def widened(self, axis: int, *, before: bool) -> "Lattice":
        """With one more row (axis 0) or column (axis 1), in which no glyph was found."""
        down, across = 1 - axis, axis
        cells = {(r + down * before, c + across * before): glyph for (r, c), glyph in self.cells.items()}
        return Lattice(cells, (self.shape[0] + down, self.shape[1] + across))

    def locate(self, cells: Array) -> Array:
        """Where the centres of those cells are, as x and y."""
        middle, weights = self._fit
        return np.asarray(_terms(cells - middle) @ weights)

    def steps(self, cell: Cell) -> Array:
        """The step to the next column and the step to the next row there, as the columns of a matrix."""
        here, right, below = self.locate(np.array(cell) + np.array([(0, 0), (0, 1), (1, 0)]))
        return np.column_stack([right - here, below - here])


def _terms(places: Array) -> Array:
    r, c = places.T
    return np.column_stack([np.ones_like(r), r, c, r * c, r * r, c * c, r * r * c, r * c * c])


def find_lattices(glyphs: list[Glyph]) -> list[Lattice]:
    """Every grid among the glyphs, the fullest first."""
    centres = centres_of(glyphs)
    heights = np.array([glyph.height for glyph in glyphs])
    dark = np.array([glyph.blob.dark for glyph in glyphs])
    contrasts = np.array([glyph.blob.contrast for glyph in glyphs])
    lattices = []
    used: set[Glyph] = set()
    grown_in_all = 0
    for index, seed in enumerate(glyphs):
        if seed in used:
            continue
        if grown_in_all > MOST_GROWN:
            break
        sized = (heights < seed.height * LIKE_HEIGHT) & (heights > seed.height / LIKE_HEIGHT)
        like = np.flatnonzero(sized & (dark == dark[index]) & (contrasts > contrasts[index] / 3))
        square = _square(centres[index], centres[like], seed.height)
        if square is None:
            continue
        start = {cell: glyphs[like[corner]] for cell, corner in square.items()}
        height = usual_height(list(start.values()))
        ratio = np.where(dark == dark[index], LIKE_HEIGHT, LIKE_HEIGHT_INVERTED)
        sized = (heights < height * ratio) & (heights > height / ratio)
        pool = [glyphs[other] for other in np.flatnonzero(sized & (contrasts > contrasts[index] / 5))]
        grown = _grown(Lattice(start), pool)
        grown_in_all += len(grown.cells)
        lattice = _trimmed(grown, pool)
        if lattice and _is_board(lattice):
            lattices.append(lattice)
            used.update(lattice.glyphs)
        elif len(grown.cells) > FEWEST_CELLS:
            # Running text would otherwise be grown over again from each of its letters.
            used.update(glyph for glyph in grown.glyphs if not glyph.alone)
    return sorted(lattices, key=lambda lattice: -len(lattice.cells) * lattice.fill)


def _is_board(lattice: Lattice) -> bool:
    glyphs = lattice.glyphs
    # Bars alone are the edges of tiles, or a fence.
    if sum(glyph.solid for glyph in glyphs) > len(glyphs) / 2:
        return False
    if sum(glyph.alone for glyph in glyphs) > 0.7 * len(glyphs):
        return lattice.fill >= LEAST_FILL
    # Letters as close as those of a word: prose has spaces, and keeps to no columns.
    return lattice.fill > TIGHT_FILL and len(glyphs) >= TIGHT_CELLS and np.median(lattice.misses) < SLACK / 3


def _square(corner: Array, others: Array, height: float) -> dict[Cell, int] | None:
    """Indexes of the 2x2 block with its top left at `corner`, if the nearest glyphs make one."""
    offsets = others - corner
    distances = np.hypot(*offsets.T)
    x, y = offsets.T
    right = int(np.where(x > abs(y), distances, np.inf).argmin())
    across = offsets[right]
    if x[right] <= abs(y[right]) or not PITCH[0] < distances[right] / height < PITCH[1]:
        return None
    along, down = (
        offsets @ across / distances[right] ** 2,
        offsets @ (-across[1], across[0]) / distances[right] ** 2,
    )
    under = (down > 0.5) & (down < 2) & (abs(along) < 0.25 * down)
    if not under.any():
        return None
    below = int(np.where(under, distances, np.inf).argmin())
    misses = np.hypot(*(offsets - across - offsets[below]).T)
    if distances[below] < PITCH[0] * height:
        return None
    square = {(0, 0): int(distances.argmin()), (0, 1): right, (1, 0): below}
    if misses.min() < 0.2 * min(distances[right], distances[below]):
        return square | {(1, 1): int(misses.argmin())}
    # The fourth letter may be faded or under a swipe, so three corners of a true square will do.
    return square if abs(along[below]) < 0.05 and abs(down[below] - 1) < 0.05 else None


def _grown(lattice: Lattice, pool: list[Glyph]) -> Lattice:
    """Add the glyphs that stand where the cells around the lattice should be, until none do."""
    centres = centres_of(pool)
    # The hole in a Q is as well placed as the Q, so a glyph that swaps dark for light is only a second choice.
    swapped = np.array([glyph.blob.dark != lattice.glyphs[0].blob.dark for glyph in pool])
    while True:
        cells = lattice.cells
        around = sorted({(r + i, c + j) for r, c in cells for i, j in product((-1, 0, 1), repeat=2)} - set(cells))
        to_steps = lattice.to_steps
        misses = abs((lattice.locate(np.array(around)) @ to_steps)[:, None] - centres @ to_steps)
        misses = np.maximum(misses[..., 0], misses[..., 1])
        taken = set(cells.values())
        found = {}
        choices = np.where(misses < SLACK, misses + swapped, np.inf)
        for cell, miss, nearest in zip(around, choices.min(axis=1), choices.argmin(axis=1), strict=True):
            if miss < np.inf and pool[nearest] not in taken:
                taken.add(pool[nearest])
                found[cell] = pool[nearest]
        if not found:
            return lattice
        lattice = Lattice(cells | _plausible(found, cells))
        if len(lattice.cells) == len(cells):
            return lattice


def _plausible(found: dict[Cell, Glyph], cells: dict[Cell, Glyph]) -> dict[Cell, Glyph]:
    """A mere bar, or a glyph that meets the grid only at a corner, must have the colours of a neighbour."""
    return {
        (r, c): glyph
        for (r, c), glyph in found.items()
        if any(
            (r + i, c + j) in cells
            and (not ((i and j) or glyph.solid) or glyph.resembles(cells[r + i, c + j], LIKE_HEIGHT))
            for i, j in product((-1, 0, 1), repeat=2)
        )
    }


def _trimmed(lattice: Lattice, pool: list[Glyph]) -> Lattice | None:
    """Peel off the outer rows and columns that are really a title, a word list or a row of buttons."""
    if len(lattice.cells) < FEWEST_CELLS:
        return None
    cells = dict(lattice.cells)
    clear, typical = _judged(lattice, pool)
    in_words = {cell for cell, glyph in cells.items() if not glyph.alone}
    if len(in_words) > 0.3 * len(cells):  # a tightly set grid
        in_words = set()
    peeled = True
    while peeled and len(cells) >= FEWEST_CELLS:
        peeled = False
        for axis, end in product((0, 1), (min, max)):
            edge = end((cell[axis] for cell in cells), default=0)
            line = [cell for cell in cells if cell[axis] == edge]
            longest = max(np.unique([cell[axis] for cell in cells], return_counts=True)[1], default=0)
            whole = len(clear.intersection(line) - in_words) >= 0.7 * longest
            if line and not whole and len(typical.intersection(line)) <= len(line) / 2:
                cells = {cell: glyph for cell, glyph in cells.items() if cell[axis] != edge}
                peeled = True
    if len(cells) < FEWEST_CELLS or len(clear.intersection(cells)) < 0.7 * len(cells):
        return None
    top, left = np.min(list(cells), axis=0).tolist()
    rows, columns = (np.ptp(list(cells), axis=0) + 1).tolist()
    lattice = Lattice({(r - top, c - left): glyph for (r, c), glyph in sorted(cells.items())}, (rows, columns))
    return lattice if min(lattice.shape) >= FEWEST_LINES else None


def _judged(lattice: Lattice, pool: list[Glyph]) -> tuple[set[Cell], set[Cell]]:
    """The cells whose glyph has no stray glyph beside it, and those that are also just like the rest."""
    glyphs = lattice.glyphs
    members = set(glyphs)
    to_steps = lattice.to_steps
    height = usual_height(glyphs)
    ink = np.median([glyph.ink for glyph in glyphs], axis=0)
    paper = np.median([glyph.paper for glyph in glyphs], axis=0)
    strays = [glyph for glyph in pool if glyph not in members]
    stray_places = centres_of(strays) @ to_steps
    clear, typical = set(), set()
    for (cell, glyph), miss in zip(lattice.cells.items(), lattice.misses, strict=True):
        beside = (abs(stray_places - np.array(glyph.blob.centre) @ to_steps) < (0.7, 0.2)).all(axis=1)
        if any(strays[index].resembles(glyph, LIKE_HEIGHT) for index in np.flatnonzero(beside)):
            continue
        clear.add(cell)
        alike = same_colour(glyph.ink, ink) and same_colour(glyph.paper, paper)
        if alike and miss < SLACK / 2 and 0.85 < glyph.height / height < 1.3:
            typical.add(cell)
    return clear, typical
