"""The answer's slots: a row of like boxes or dashes near a rack, often barely darker than the page."""

from dataclasses import dataclass

import cv2
import numpy as np

from solver.vision.blobs import find_blobs
from solver.vision.glyphs import Glyph
from solver.vision.picture import Array, Picture
from solver.vision.racks import Rack

# The picture is scaled to make the rack's step this many pixels, which smooths away texture.
PITCH = 56
# Black slots on navy differ from it by about ten grey levels.
LEVEL_STEP = 3
# How far above and below the rack to look, in steps.
REACH = (5.5, 2.5)
# A slot's width in steps; long answers have small slots.
WIDTH = (0.35, 1.5)
FEWEST_SLOTS = 2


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
    boxes = _boxes(picture.grey, min(heights) - REACH[0] * pitch, max(heights) + REACH[1] * pitch, pitch)
    candidates = []
    for row in _rows(boxes):
        slots = Slots(row, _letters_in(row, glyphs))
        below = sum(y > slots.y + pitch / 2 for y in heights)
        # Gaps left in the rack's own rows are empty boxes too.
        among_tiles = below < 2 and slots.y < max(heights) + pitch / 2
        if (
            len(slots.placed) < len(slots)
            and not among_tiles
            and not _is_rack_row(slots, rack)
            and _faces(slots, rack, picture)
        ):
            candidates.append(slots)
    return max(candidates, key=lambda slots: _merit(slots, rack), default=None)


def _is_rack_row(slots: Slots, rack: Rack) -> bool:
    """Whether the boxes are the upper of two rows of tiles, with buttons or gaps for the empty ones."""
    under = [row for row in rack.rows if row[0].y > slots.y + rack.pitch / 2]
    if len(under) != 1 or not slots.placed or under[0][0].y - slots.y > 1.3 * rack.pitch:
        return False
    step = float(np.diff(slots.boxes[:, 0]).mean())
    return abs(step / Rack(under).pitch - 1) < 0.08


def _merit(slots: Slots, rack: Rack) -> tuple[float, ...]:
    """Best is a row apart from the rack and above it, then the emptiest, the longest and the largest."""
    top = min(glyph.y for glyph in rack.glyphs)
    return (
        slots.y < top + rack.pitch / 2,
        len(slots) > FEWEST_SLOTS,
        len(slots) - len(slots.placed),
        len(slots),
        float(slots.boxes[:, 3].mean()),
    )


def _faces(slots: Slots, rack: Rack, picture: Picture) -> bool:
    """Whether the row is centred on the rack or on the screen, or starts where the rack does."""
    across = [glyph.x for glyph in rack.glyphs]
    first, last = slots.boxes[[0, -1], 0]
    middles = np.array([(min(across) + max(across)) / 2, picture.grey.shape[1] / 2])
    centred = abs(middles - (first + last) / 2).min() < 1.1 * rack.pitch
    return bool(centred or (len(slots) > FEWEST_SLOTS and abs(first - min(across)) < rack.pitch / 2))


def _boxes(grey: Array, top: float, bottom: float, pitch: float) -> Array:
    top, scale = max(0, round(top)), PITCH / pitch
    band = cv2.resize(grey[top : round(bottom)], None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    blobs = find_blobs(cv2.medianBlur(band, 3), step=LEVEL_STEP, smallest=round(WIDTH[0] * PITCH))
    boxes = [
        (*blob.centre, blob.width, blob.height)
        for blob in sorted(blobs, key=lambda blob: -blob.contrast)
        if WIDTH[0] < blob.width / PITCH < WIDTH[1]
        and (0.65 < blob.height / blob.width < 1.7 or blob.height < 0.2 * blob.width)
        and blob.box_fill > 0.74
        and blob.hull_fill > 0.9
    ]
    return np.array(boxes).reshape(-1, 4) / scale + (0, top, 0, 0)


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
        step = step or min(gap, 1.7 * first[2])
        if abs(gap / step - 2) < 0.15:
            run.append((run[-1] + following) / 2)
        elif abs(gap / step - 1) > 0.2:
            break
        run.append(following)
    return np.array(run)


def _letters_in(boxes: Array, glyphs: list[Glyph]) -> list[Glyph]:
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
            and glyph.blob.contrast > 48
        ]
        letters += sorted(inside, key=lambda glyph: -glyph.blob.contrast)[:1]
    return letters
