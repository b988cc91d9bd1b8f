"""Racks: one to three level rows of like letters, from which some tiles may have gone."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from solver.vision.geometry import chains, is_near
from solver.vision.glyphs import Glyph, boldest, centres_of, is_crowded, usual_height
from solver.vision.picture import Array

LIKE_HEIGHT = 1.4  # ratio: a J or a Q may hang below the other capitals
PITCH = (1.15, 5.5)  # letter heights from tile to tile: running text is below it
WIDEST_STEP = 1.5  # tile widths, or shortest steps: a wider one passes over a missing tile
USUAL_STEP = 1.3  # ratio of the widest step that a rack could have to the usual one
ROW_STEP = 1.6  # steps from row to row, at most: the slots stand further off
SLACK, REGULAR = 0.2, 0.75  # steps that a letter may stand from its place, and the share that must: buttons need not
DRIFT, SLOPE = 0.25, 0.07  # letter heights up or down to the next letter, and the tilt of a hand-held photo
SLOTS_REACH = 4  # steps from a rack to the letters in its slots
PLACED_HEIGHT = 2  # ratio of heights between a rack's letters and those in its slots, which shrink for a long answer
OTHER_ROW = 0.5  # steps up or down beyond which a point is not in a row
FEWEST_TILES, MOST_ROWS = 3, 3  # fewer tiles spell no answer, and more rows are a board
TALLEST_STACK = MOST_ROWS + 2  # rows: the letters in the slots, and a speck above them, may look like two more
MOST_TRIED = 400  # glyphs: each is compared with every row


@dataclass(frozen=True)
class Rack:
    rows: list[list[Glyph]]

    @property
    def glyphs(self) -> list[Glyph]:
        return [glyph for row in self.rows for glyph in row]

    @property
    def ends(self) -> tuple[float, float]:
        """The x of its leftmost and rightmost letters."""
        return min(row[0].x for row in self.rows), max(row[-1].x for row in self.rows)

    @cached_property
    def pitch(self) -> float:
        """The step from one tile to the next, where none is missing."""
        steps = self._steps
        widest = PITCH[1] * usual_height(self.glyphs)
        if tiles := [glyph.tile.width for glyph in self.glyphs if glyph.tile]:
            widest = min(widest, WIDEST_STEP * float(np.median(tiles)))
        if not len(steps):
            return widest / USUAL_STEP
        if steps.min() >= widest:  # no two tiles stand side by side
            return float(steps.min() / round(steps.min() * USUAL_STEP / widest))
        return float(np.median(steps[steps < min(widest, WIDEST_STEP * steps.min())]))

    @property
    def _steps(self) -> Array:
        return np.array([right.x - left.x for row in self.rows for left, right in pairwise(row)])

    @cached_property
    def _slope(self) -> float:
        rises = np.array([right.y - left.y for row in self.rows for left, right in pairwise(row)])
        return float(np.median(rises / self._steps.clip(min=1))) if len(rises) else 0

    def depths(self, point: Array) -> Array:
        """How far each row is below the point, in steps, allowing for the rack's slope."""
        offsets = np.array([centres_of(row).mean(axis=0) for row in self.rows]) - point
        return np.asarray(offsets @ (-self._slope, 1) / self.pitch)

    def below(self, point: Array) -> "Rack":
        return Rack([row for row, depth in zip(self.rows, self.depths(point), strict=True) if depth > OTHER_ROW])

    def is_just_under(self, other: "Rack") -> bool:
        """Whether the other could be the letters that have gone from this rack into the slots."""
        middle, other_middle = (centres_of(rack.glyphs).mean(axis=0) for rack in (self, other))
        return (
            len(other.rows) == 1
            and (self.on_tiles or self.glyphs[0].resembles(other.glyphs[0], LIKE_HEIGHT))
            and is_near(usual_height(self.glyphs), usual_height(other.glyphs), PLACED_HEIGHT)
            and OTHER_ROW < self.depths(other_middle)[0] < SLOTS_REACH
            and abs(middle[0] - other_middle[0]) < SLOTS_REACH * self.pitch
        )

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
        pitch, (left, right) = self.pitch, self.ends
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
        steps = self._steps / self.pitch
        return bool(len(steps) and np.mean(abs(steps - steps.round()) < SLACK) >= REGULAR)


def find_racks(glyphs: list[Glyph]) -> list[Rack]:
    lone = boldest((glyph for glyph in glyphs if glyph.alone), MOST_TRIED)
    rows = chains(sorted(lone, key=lambda glyph: glyph.x), _follows)
    stacks = chains(sorted(rows, key=lambda row: -row[0].y), _stands_on)
    racks = [Rack(stack[::-1]) for stack in stacks if len(stack) <= TALLEST_STACK]
    return [
        rack
        for rack in racks
        if len(rack.glyphs) >= FEWEST_TILES
        and rack.is_regular
        and rack.pitch > PITCH[0] * usual_height(rack.glyphs)
        and (rack.on_tiles or not is_crowded(rack.glyphs, glyphs))
    ]


def _follows(glyph: Glyph, row: list[Glyph]) -> bool:
    """A slight slope is followed from glyph to glyph."""
    last = row[-1]
    drift = DRIFT * last.height + SLOPE * min(glyph.x - last.x, PITCH[1] * last.height)
    return abs(glyph.y - last.y) < drift and glyph.resembles(last, LIKE_HEIGHT)


def _stands_on(row: list[Glyph], stack: list[list[Glyph]]) -> bool:
    upper, lower = row[0], min(stack[-1], key=lambda glyph: abs(glyph.x - row[0].x))
    rise = lower.y - upper.y
    return upper.resembles(lower, LIKE_HEIGHT) and upper.height < rise < ROW_STEP * Rack([row, *stack]).pitch
