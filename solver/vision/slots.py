"""The answer's slots: a row of like boxes or dashes near a rack, often barely darker than the page."""

from dataclasses import dataclass

import cv2
import numpy as np

from solver.vision.blobs import Blob, find_blobs
from solver.vision.glyphs import Glyph, centres_of
from solver.vision.picture import Array, Picture
from solver.vision.racks import ROW_STEP, Rack

# The picture is scaled to make the rack's step this many pixels, which smooths away texture.
PITCH = 56
# Black slots on navy differ from it by about ten grey levels.
LEVEL_STEP = 3
# How far above and below the rack to look, in steps.
REACH = (5.5, 2.5)
# How far to each side of it.
REACH_ASIDE = 6
# A slot's width in steps; long answers have small slots.
WIDTH = (0.35, 1.5)
FEWEST_SLOTS = 2
# Photographs hold dashes by chance more often than boxes.
DASH_WEIGHT = 0.45
# Boxes more than this many row steps above the rack are no row of it.
SET_APART = 1.12


@dataclass(frozen=True)
class Slots:
    boxes: Array  # x and y of the centre, width, height; left to right
    placed: list[Glyph]  # the letters that stand in some of them

    def __len__(self) -> int:
        return len(self.boxes)

    @property
    def y(self) -> float:
        return float(self.boxes[:, 1].mean())


def find_slots(picture: Picture, rack: Rack, glyphs: list[Glyph]) -> Slots | None:
    """The row of slots that the rack's letters go into."""
    heights = [glyph.y for glyph in rack.glyphs]
    pitch = rack.pitch
    candidates = []
    for row in _rows(_boxes(picture.grey, rack)):
        slots = Slots(row, _letters_in(row, glyphs, rack))
        below = sum(y > slots.y + pitch / 2 for y in heights)
        # Gaps left in the rack's own rows are empty boxes too.
        among_tiles = below < 2 and slots.y < max(heights) + pitch / 2
        could_be = len(slots.placed) < len(slots) or _holds_a_guess(slots, rack)
        if could_be and not among_tiles and not _is_rack_row(slots, rack) and _faces(slots, rack, picture):
            candidates.append(slots)
    return max(candidates, key=lambda slots: _merit(slots, rack), default=None)


def _rise(slots: Slots, rack: Rack) -> float:
    """How far the boxes stand above the next row of the rack, in the rack's steps from row to row."""
    under = [row[0].y for row in rack.rows if row[0].y > slots.y + rack.pitch / 2]
    if not under:
        return 0
    row_step = min(under[1] - under[0], ROW_STEP * rack.pitch) if len(under) > 1 else 1.15 * rack.pitch
    return (under[0] - slots.y) / row_step


def _holds_a_guess(slots: Slots, rack: Rack) -> bool:
    """Whether boxes that all hold letters are set apart from the rack, and so are slots after all."""
    return len(slots) > FEWEST_SLOTS and _rise(slots, rack) > SET_APART


def _is_rack_row(slots: Slots, rack: Rack) -> bool:
    """Whether the boxes are an upper row of tiles, with buttons or gaps for the empty ones."""
    if not slots.placed or not 0 < _rise(slots, rack) <= SET_APART:
        return False
    under = Rack([row for row in rack.rows if row[0].y > slots.y + rack.pitch / 2])
    steps = under.pitch / float(np.diff(slots.boxes[:, 0]).mean())
    return abs(steps - max(1, round(steps))) < 0.08


def _merit(slots: Slots, rack: Rack) -> tuple[float, ...]:
    """Best is a row above the rack, then the longest, the emptiest and the largest."""
    top = min(glyph.y for glyph in rack.glyphs)
    width, height = slots.boxes[:, 2:].mean(axis=0)
    return (
        slots.y < top + rack.pitch / 4,
        len(slots) > FEWEST_SLOTS,
        len(slots) * (1 if height > width / 2 else DASH_WEIGHT),
        len(slots) - len(slots.placed),
        height,
    )


def _faces(slots: Slots, rack: Rack, picture: Picture) -> bool:
    """Whether the row is centred on the rack or on the screen, or starts where the rack does."""
    across = [glyph.x for glyph in rack.glyphs]
    first, last = slots.boxes[[0, -1], 0]
    middles = np.array([(min(across) + max(across)) / 2, picture.grey.shape[1] / 2])
    centred = abs(middles - (first + last) / 2).min() < 1.1 * rack.pitch
    return bool(centred or (len(slots) > FEWEST_SLOTS and abs(first - min(across)) < rack.pitch / 2))


def _boxes(grey: Array, rack: Rack) -> Array:
    centres, scale = centres_of(rack.glyphs), PITCH / rack.pitch
    left, top = (centres.min(axis=0) - np.multiply((REACH_ASIDE, REACH[0]), rack.pitch)).clip(0).astype(int)
    right, bottom = (centres.max(axis=0) + np.multiply((REACH_ASIDE, REACH[1]), rack.pitch)).astype(int)
    band = cv2.resize(grey[top:bottom, left:right], None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    blobs = find_blobs(cv2.medianBlur(band, 3), step=LEVEL_STEP, smallest=round(WIDTH[0] * PITCH))
    sized = [blob for blob in sorted(blobs, key=lambda b: -b.contrast) if WIDTH[0] < blob.width / PITCH < WIDTH[1]]
    squares = [b for b in sized if 0.65 < b.height / b.width < 1.7 and b.box_fill > 0.74 and b.hull_fill > 0.9]
    dashes = [b for b in sized if b.height < 0.2 * b.width and not any(_is_edge_of(b, box) for box in squares)]
    boxes = [(*blob.centre, blob.width, blob.height) for blob in squares + dashes]
    return np.array(boxes).reshape(-1, 4) / scale + (left, top, 0, 0)


def _is_edge_of(dash: Blob, box: Blob) -> bool:
    across, down = np.abs(np.subtract(dash.centre, box.centre))
    return bool(across < box.width / 4 and down < 0.65 * box.height and box.width > 0.8 * dash.width)


def _rows(boxes: Array) -> list[Array]:
    """Runs of like boxes at an even step."""
    rows = []
    for x, y, width, height in boxes:
        level = abs(boxes[:, 1] - y) < 0.2 * width + 0.07 * abs(boxes[:, 0] - x)
        like = boxes[level & (abs(boxes[:, 2:] - (width, height)) < 0.2 * width).all(axis=1)]
        run = _run(np.array([x, y, width, height]), like)
        if len(run) >= FEWEST_SLOTS:
            rows.append(run)
    return rows


def _run(first: Array, like: Array) -> Array:
    """The boxes that follow `first` at an even step. One that was missed between two others is put back."""
    run = [first]
    step = None
    while True:
        gaps = like[:, 0] - run[-1][0]
        ahead = np.flatnonzero(gaps > 0.85 * first[2])
        if not len(ahead):
            break
        following = like[ahead[gaps[ahead].argmin()]]
        gap = following[0] - run[-1][0]
        step = step or (gap if gap < 2 * first[2] else min(gap / 2, 1.4 * first[2]))
        if abs(gap / step - 2) < 0.15:
            run.append((run[-1] + following) / 2)
        elif abs(gap / step - 1) > 0.2:
            break
        run.append(following)
    return np.array(run)


def _letters_in(boxes: Array, glyphs: list[Glyph], rack: Rack) -> list[Glyph]:
    faintest = np.median([glyph.blob.contrast for glyph in rack.glyphs]) / 3
    letters = []
    for x, y, width, height in boxes:
        # A letter stands above a dash, and inside a box.
        middle = y if height > width / 2 else y - width / 2
        inside = [
            glyph
            for glyph in glyphs
            if abs(glyph.x - x) < width / 4
            and abs(glyph.y - middle) < width / 3
            and 0.2 < glyph.height / max(width, height) < 0.85
            and glyph.blob.contrast > faintest
        ]
        letters += sorted(inside, key=lambda glyph: -glyph.blob.contrast)[:1]
    return letters
