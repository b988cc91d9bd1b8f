"""Racks: one to three level rows of like letters, from which some tiles may have gone."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from solver.vision.glyphs import Glyph, centres_of, usual_height

# A J or a Q may hang below the other capitals.
LIKE_HEIGHT = 1.4
# The step from tile to tile, in letter heights.
PITCH = (1.15, 5.5)
# The step from row to row, at most, in steps from tile to tile.
ROW_STEP = 1.6
MOST_ROWS = 3
FEWEST_TILES = 3


@dataclass(frozen=True)
class Rack:
    rows: list[list[Glyph]]

    @property
    def glyphs(self) -> list[Glyph]:
        return [glyph for row in self.rows for glyph in row]

    @property
    def pitch(self) -> float:
        """The step from one tile to the next, where none is missing."""
        steps = np.array([right.x - left.x for row in self.rows for left, right in pairwise(row)])
        widest = PITCH[1] * usual_height(self.glyphs)
        if tiles := [glyph.tile.width for glyph in self.glyphs if glyph.tile]:
            widest = min(widest, 1.5 * float(np.median(tiles)))
        steps = steps[steps < widest]
        return float(np.median(steps[steps < 1.4 * steps.min()])) if len(steps) else widest / 1.35

    @property
    def on_tiles(self) -> bool:
        return sum(glyph.tile is not None for glyph in self.glyphs) > len(self.glyphs) / 2

    @property
    def is_full(self) -> bool:
        """Whether it is two or more equal rows from which no tile has gone."""
        spans = {round((row[-1].x - row[0].x) / self.pitch) + 1 for row in self.rows}
        return len(self.rows) > 1 and len(spans | {len(row) for row in self.rows}) == 1

    def places(self) -> list[tuple[float, float, Glyph | None]]:
        """Everywhere that a tile could stand, in reading order: x, y and the glyph found there."""
        pitch = self.pitch
        left, right = min(row[0].x for row in self.rows), max(row[-1].x for row in self.rows)
        places: list[tuple[float, float, Glyph | None]] = []
        for row in self.rows:
            xs, ys = centres_of(row).T
            columns = np.cumsum(np.diff(xs / pitch, prepend=xs[0] / pitch).round()).astype(int)
            found = dict(zip(columns.tolist(), row, strict=True))
            for column in range(round((left - xs[0]) / pitch) - 1, columns[-1] + round((right - xs[-1]) / pitch) + 2):
                nearest = int(abs(columns - column).argmin())
                places.append((xs[nearest] + (column - columns[nearest]) * pitch, ys[nearest], found.get(column)))
        return places

    @property
    def is_regular(self) -> bool:
        """Whether the letters of each row stand a whole number of steps apart."""
        steps = np.array([right.x - left.x for row in self.rows for left, right in pairwise(row)]) / self.pitch
        return bool(len(steps) and np.mean(abs(steps - steps.round()) < 0.2) >= 0.75)


def find_racks(glyphs: list[Glyph]) -> list[Rack]:
    """Every rack among the glyphs, those that cover most of the picture first."""
    stacks: list[list[list[Glyph]]] = []
    for row in sorted(_rows([glyph for glyph in glyphs if glyph.alone]), key=lambda row: -row[0].y):
        for stack in stacks:
            if _stands_on(row, stack):
                stack.insert(0, row)
                break
        else:
            stacks.append([row])
    racks = [Rack(stack) for stack in stacks if sum(map(len, stack)) >= FEWEST_TILES]
    racks = [rack for rack in racks if rack.is_regular and rack.pitch > PITCH[0] * usual_height(rack.glyphs)]
    return sorted(racks, key=lambda rack: -len(rack.glyphs) * usual_height(rack.glyphs))


def _rows(glyphs: list[Glyph]) -> list[list[Glyph]]:
    """Like glyphs at one height, left to right. A slight slope is followed from glyph to glyph."""
    rows: list[list[Glyph]] = []
    for glyph in sorted(glyphs, key=lambda glyph: glyph.x):
        for row in rows:
            last = row[-1]
            drift = 0.25 * last.height + 0.07 * min(glyph.x - last.x, 5 * last.height)
            if abs(glyph.y - last.y) < drift and _alike(glyph, last):
                row.append(glyph)
                break
        else:
            rows.append([glyph])
    return rows


def _alike(first: Glyph, second: Glyph) -> bool:
    tiles_differ = first.tile and second.tile and not 0.7 < first.tile.height / second.tile.height < 1.4
    return not tiles_differ and first.resembles(second, LIKE_HEIGHT)


def _stands_on(row: list[Glyph], stack: list[list[Glyph]]) -> bool:
    upper, lower = row[0], min(stack[0], key=lambda glyph: abs(glyph.x - row[0].x))
    if not upper.height < lower.y - upper.y < ROW_STEP * PITCH[1] * lower.height or not _alike(upper, lower):
        return False
    return lower.y - upper.y < ROW_STEP * Rack([row, *stack]).pitch
