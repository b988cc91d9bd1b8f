"""The letters of a lattice, cell by cell."""

import math
from dataclasses import dataclass, replace
from itertools import product
from statistics import fmean

import numpy as np

from solver.vision.glyphs import usual_height
from solver.vision.lattices import Cell, Lattice
from solver.vision.letters import Guess, glance_at, read_patches
from solver.vision.patches import Patch, Spot, cut_patch
from solver.vision.picture import Picture

HOLE = "."
# Boards up to this size may have tiles such as "Qu" and "ING"; larger ones are word searches.
LARGEST_GAME = 36
# A board this full has no holes, only letters that were hard to find.
FULL = 0.9
# How many cells are tried to see which way up a board is.
SAMPLE = 12


@dataclass(frozen=True)
class Board:
    tiles: dict[Cell, Guess]  # holes are left out

    @property
    def rows(self) -> list[list[str]]:
        rows, columns = np.max(list(self.tiles), axis=0) + 1
        texts = {cell: guess.text for cell, guess in self.tiles.items()}
        return [[texts.get((r, c), HOLE) for c in range(columns)] for r in range(rows)]

    @property
    def confidence(self) -> float:
        return fmean(guess.confidence for guess in self.tiles.values())

    @property
    def doubtful(self) -> list[list[int]]:
        return [list(cell) for cell, guess in self.tiles.items() if guess.doubtful]


def cut_cells(picture: Picture, lattice: Lattice) -> dict[Cell, Patch]:
    """A patch for every cell with ink in it, including those where no whole glyph was found."""
    height = usual_height(lattice.glyphs)
    cells = product(range(lattice.shape[0]), range(lattice.shape[1]))
    return {cell: patch for cell in cells if (patch := cut_patch(picture, _spot(lattice, cell, height)))}


def _spot(lattice: Lattice, cell: Cell, height: float) -> Spot:
    across = lattice.steps(cell)[:, 0]
    x, y = lattice.locate(np.array([cell]))[0]
    glyph = lattice.cells.get(cell)
    if glyph and glyph.alone and glyph.height > 0.85 * height:
        x, y = glyph.blob.centre
    style = glyph or lattice.cells[min(lattice.cells, key=lambda other: math.dist(other, cell))]
    return Spot((x, y), height, style, math.atan2(across[1], across[0]), math.hypot(*across) / height / 2)


def best_turn(patches: list[Patch]) -> tuple[int, float]:
    """How many quarter turns anticlockwise make the letters most legible, and the confidence then."""
    sample = patches[:: max(1, len(patches) // SAMPLE)]
    glances = [glance_at([patch.turned(quarters) for patch in sample]) for quarters in range(4)]
    scores = [fmean(guess.confidence for guess in guesses) for guesses in glances]
    return int(np.argmax(scores)), max(scores)


def read_board(lattice: Lattice, patches: dict[Cell, Patch]) -> Board:
    guesses = read_patches(list(patches.values()), longest=3 if len(patches) <= LARGEST_GAME else 1)
    tiles = {}
    for cell, guess in zip(patches, guesses, strict=True):
        if cell in lattice.cells:
            tiles[cell] = guess
        # Where no glyph was found, it takes two signs to tell a letter from the scenery in a hole.
        elif guess.plausible + patches[cell].in_style + (lattice.fill > FULL) >= 2:
            tiles[cell] = replace(guess, obscured=True)
    return Board(tiles)
