"""The answer's slots: a row of like boxes near a rack, often barely darker than the page."""

from dataclasses import dataclass

import cv2
import numpy as np

from solver.vision.blobs import Blob, find_blobs
from solver.vision.colours import hue_of, same_colour
from solver.vision.glyphs import LETTER_ON_TILE, Glyph, centres_of, usual_contrast
from solver.vision.picture import Array, Picture
from solver.vision.racks import OTHER_ROW, ROW_STEP, SLACK, SLOPE, Rack

PITCH = 56  # pixels: the picture is scaled to make this the rack's step, which smooths away texture
LEVEL_STEP = 3  # grey levels: black slots on navy differ from it by about ten
REACH_ASIDE, REACH_UP, REACH_DOWN = 6, 5.5, 2.5  # steps from the rack within which games put their slots
WIDTH = (0.35, 1.5)  # steps: long answers have small slots
HEIGHT = (0.65, 1.7)  # widths: and narrow ones
BOX_FILL, HULL_FILL = 0.74, 0.9  # of its box and its hull, at least: a disc, with a ragged edge
FEWEST_SLOTS = 2  # one box alone is a button
JOINT_WIDTH, JOINT_CONTRAST = 5, 0.5  # pixels within which a joint lies, and grey levels by which it must stand out
NEXT_BOX = 0.85  # widths from one box to the next, at least: a nearer one is the same box at another level
LONGEST_STEP = 1.4  # widths: what the step is taken to be at most, when the second box was missed
USUAL_ROW_STEP = 1.15  # steps, for a rack of one row
SET_APART = 1.12  # row steps above the rack beyond which boxes are no row of it
CENTRED = 1.1  # steps off centre: buttons beside the rack shift it
OFF_CENTRE = (1 / 4, 1 / 3)  # widths aside and up or down within which a letter stands in a slot
FAINTEST = 1 / 3  # of the rack's contrast: a fainter shape in a slot is its texture


@dataclass(frozen=True)
class Slots:
    boxes: Array  # x and y of the centre, width, height; left to right
    placed: list[Glyph]  # the letters that stand in some of them

    def __len__(self) -> int:
        return len(self.boxes)

    @property
    def centre(self) -> Array:
        return np.asarray(self.boxes[:, :2].mean(axis=0))


def find_slots(picture: Picture, rack: Rack, glyphs: list[Glyph]) -> Slots | None:
    """The row of slots that the rack's letters go into."""
    boxes = _boxes(picture.grey, rack)
    rows = (_row_from(first, boxes) for first in boxes)
    found = (_slots(row, glyphs, rack) for row in rows if len(row) >= FEWEST_SLOTS)
    candidates = [slots for slots in found if _is_apart(slots, rack) and _lines_up(slots, rack, picture)]
    return max(candidates, key=lambda slots: _merit(slots, rack), default=None)


def _slots(boxes: Array, glyphs: list[Glyph], rack: Rack) -> Slots:
    """Slots fill from the left, so a coloured tile that follows an empty one at the end is a button."""
    last = _letters_in(boxes[-1:], glyphs, rack)
    is_coloured = last and hue_of(last[0].paper) is not None and not same_colour(last[0].paper, rack.glyphs[-1].paper)
    if is_coloured and len(boxes) > FEWEST_SLOTS and not _letters_in(boxes[-2:-1], glyphs, rack):
        boxes = boxes[:-1]
    return Slots(boxes, _letters_in(boxes, glyphs, rack))


def _is_apart(slots: Slots, rack: Rack) -> bool:
    """Whether the boxes are no row of the rack, where tiles that have gone and buttons look like empty slots."""
    depths = rack.depths(slots.centre)
    if depths[-1] < -OTHER_ROW:
        return len(slots.placed) < len(slots)
    under = depths[depths > OTHER_ROW]
    if not len(under):
        return False
    row_step = min(under[1] - under[0], ROW_STEP) if len(under) > 1 else USUAL_ROW_STEP
    set_apart = under[0] > SET_APART * row_step
    if len(slots.placed) == len(slots):  # a wrong guess
        return bool(set_apart and len(slots) > FEWEST_SLOTS)
    return bool(set_apart or not slots.placed)


def _merit(slots: Slots, rack: Rack) -> tuple[float, ...]:
    """Best is a row above the rack, then the longest, the emptiest and the largest."""
    return rack.depths(slots.centre)[-1] > 0, len(slots), -len(slots.placed), slots.boxes[:, 3].mean()


def _lines_up(slots: Slots, rack: Rack, picture: Picture) -> bool:
    """Whether the row is centred on the rack or on the screen, or starts where the rack does."""
    (left, right), (first, last) = rack.ends, slots.boxes[[0, -1], 0]
    middles = np.array([(left + right) / 2, picture.grey.shape[1] / 2])
    centred = abs(middles - (first + last) / 2).min() < CENTRED * rack.pitch
    return bool(centred or (len(slots) > FEWEST_SLOTS and abs(first - left) < rack.pitch / 2))


def _boxes(grey: Array, rack: Rack) -> Array:
    centres, scale = centres_of(rack.glyphs), PITCH / rack.pitch
    left, top = (centres.min(axis=0) - np.multiply((REACH_ASIDE, REACH_UP), rack.pitch)).clip(0).astype(int)
    right, bottom = (centres.max(axis=0) + np.multiply((REACH_ASIDE, REACH_DOWN), rack.pitch)).astype(int)
    band = cv2.resize(grey[top:bottom, left:right], None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    blobs = find_blobs(cv2.medianBlur(band, 3), step=LEVEL_STEP, smallest=round(WIDTH[0] * PITCH))
    sized = [blob for blob in sorted(blobs, key=lambda b: -b.contrast) if WIDTH[0] < blob.width / PITCH < WIDTH[1]]
    squares = [b for b in sized if HEIGHT[0] < b.height / b.width < HEIGHT[1] and b.box_fill > BOX_FILL]
    boxes = [(*blob.centre, blob.width, blob.height) for blob in squares if blob.hull_fill > HULL_FILL]
    boxes += [box for blob in blobs if WIDTH[0] < blob.height / PITCH < WIDTH[1] for box in _parted(blob, band)]
    return np.asarray(np.array(boxes).reshape(-1, 4) / scale + (left, top, 0, 0))


def _parted(bar: Blob, grey: Array) -> list[tuple[float, float, int, int]]:
    """Slots that touch make one bar, which shows a faint line or a pair of notches at each joint."""
    squares = bar.width / bar.height
    if round(squares) < FEWEST_SLOTS or bar.box_fill < HULL_FILL:
        return []
    levels = grey[bar.top : bar.top + bar.height, bar.left : bar.left + bar.width].mean(axis=0)
    lines = cv2.dilate(abs(levels - np.median(levels))[None], np.ones((1, JOINT_WIDTH)))[0]
    for count in range(max(FEWEST_SLOTS, round(squares) - 1), round(squares * HEIGHT[1])):
        step = bar.width / count
        halves = lines[(np.arange(1, 2 * count) * step / 2).astype(int)]
        if halves[1::2].min() > halves[::2].max() + JOINT_CONTRAST:
            return [(bar.left + (i + 0.5) * step, bar.y, round(step), bar.height) for i in range(count)]
    return []


def _row_from(first: Array, boxes: Array) -> Array:
    """The like boxes that follow `first` at an even step. One that was missed between two others is put back."""
    x, y, width, height = first
    level = abs(boxes[:, 1] - y) < SLACK * width + SLOPE * abs(boxes[:, 0] - x)
    like = boxes[level & (abs(boxes[:, 2:] - (width, height)) < SLACK * width).all(axis=1)]
    row = [first]
    step = None
    for box in sorted(like, key=lambda box: box[0]):
        gap = box[0] - row[-1][0]
        if gap <= NEXT_BOX * width:
            continue
        step = step or (gap if gap < 2 * width else min(gap / 2, LONGEST_STEP * width))
        if abs(gap / step - 2) < SLACK:
            row.append((row[-1] + box) / 2)
        elif abs(gap / step - 1) > SLACK:
            break
        row.append(box)
    return np.array(row)


def _letters_in(boxes: Array, glyphs: list[Glyph], rack: Rack) -> list[Glyph]:
    faintest = FAINTEST * usual_contrast(rack.glyphs)
    letters = []
    for x, y, width, height in boxes:
        inside = [
            glyph
            for glyph in glyphs
            if abs(glyph.x - x) < OFF_CENTRE[0] * width
            and abs(glyph.y - y) < OFF_CENTRE[1] * width
            and LETTER_ON_TILE[0] < glyph.height / max(width, height) < LETTER_ON_TILE[1]
            and glyph.contrast > faintest
        ]
        letters += sorted(inside, key=lambda glyph: -glyph.contrast)[:1]
    return letters
