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
MOST_SLOTS = 16
# How much the grey levels across two slots may differ, as a share of how much they vary across one.
UNLIKE = 0.6
# Photographs hold dashes by chance more often than boxes.
DASH_WEIGHT = 0.45
# Boxes more than this many row steps above the rack are no row of it.
SET_APART = 1.12
USUAL_ROW_STEP = 1.15


@dataclass(frozen=True)
class Slots:
    boxes: Array  # x and y of the centre, width, height; left to right
    placed: list[Glyph]  # the letters that stand in some of them

    def __len__(self) -> int:
        return len(self.boxes)

    @property
    def centre(self) -> Array:
        return np.asarray(_letter_places(self.boxes).mean(axis=0))


def find_slots(picture: Picture, rack: Rack, glyphs: list[Glyph]) -> Slots | None:
    """The row of slots that the rack's letters go into."""
    rows = (_continued(row, picture.grey) for row in _rows(_boxes(picture.grey, rack)))
    found = (Slots(row, _letters_in(row, glyphs, rack)) for row in rows)
    candidates = [slots for slots in found if _is_apart(slots, rack) and _faces(slots, rack, picture)]
    return max(candidates, key=lambda slots: _merit(slots, rack), default=None)


def _is_apart(slots: Slots, rack: Rack) -> bool:
    """Whether the boxes are no row of the rack, where tiles that have gone and buttons look like empty slots."""
    depths = rack.depths(slots.centre)
    if depths[-1] < -0.5:
        return len(slots.placed) < len(slots)
    under = depths[depths > 0.5]
    if not len(under):
        return False
    row_step = min(under[1] - under[0], ROW_STEP) if len(under) > 1 else USUAL_ROW_STEP
    set_apart = under[0] > SET_APART * row_step
    if len(slots.placed) == len(slots):  # a wrong guess
        return bool(set_apart and len(slots) > FEWEST_SLOTS)
    steps = rack.below(slots.centre).pitch / float(np.diff(slots.boxes[:, 0]).mean())
    return bool(set_apart or not slots.placed or abs(steps - max(1, round(steps))) > 0.08)


def _merit(slots: Slots, rack: Rack) -> tuple[float, ...]:
    """Best is a row above the rack, then the longest, the emptiest and the largest."""
    width, height = slots.boxes[:, 2:].mean(axis=0)
    return (
        rack.depths(slots.centre)[-1] > 0,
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
    return np.asarray(np.array(boxes).reshape(-1, 4) / scale + (left, top, 0, 0))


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


def _continued(row: Array, grey: Array) -> Array:
    """The row with any further boxes that have no clean outline, but look just like the one before."""
    step = (row[-1] - row[0]) / (len(row) - 1) * (1, 1, 0, 0)
    size = 2 * round(step[0] / 2 + 1), round(max(0.7 * row[0, 3], 3))
    run = list(row)
    for direction in (step, -step):
        # The outer half of the last box is mirrored, since a bright tile may stand against its inner half.
        last = _strip(grey, run[-1], size)[:: 1 if direction[0] > 0 else -1]
        model = np.concatenate([last[: size[0] // 2 - 1 : -1], last[size[0] // 2 :]])
        while len(run) < MOST_SLOTS and _same_strip(model, _strip(grey, run[-1] + direction, size)):
            run.append(run[-1] + direction)
        run.reverse()
    return np.array(run)


def _strip(grey: Array, box: Array, size: tuple[int, int]) -> Array:
    """The grey levels from left to right across a box and the gaps beside it."""
    return np.asarray(cv2.getRectSubPix(grey, size, box[:2].tolist()).mean(axis=0))


def _same_strip(model: Array, strip: Array) -> bool:
    """Each half is tried by itself, since the page beyond the last box has one of its two edges."""
    halves = zip(*(np.split(levels - levels.mean(), 2) for levels in (model, strip)), strict=True)
    return all(np.linalg.norm(own - other) < UNLIKE * np.linalg.norm(own) for own, other in halves)


def _letter_places(boxes: Array) -> Array:
    """A letter stands inside a box, and above a dash."""
    x, y, width, height = boxes.T
    return np.column_stack([x, np.where(height > width / 2, y, y - width / 2)])


def _letters_in(boxes: Array, glyphs: list[Glyph], rack: Rack) -> list[Glyph]:
    faintest = np.median([glyph.blob.contrast for glyph in rack.glyphs]) / 3
    letters = []
    for (x, y), (width, height) in zip(_letter_places(boxes), boxes[:, 2:], strict=True):
        inside = [
            glyph
            for glyph in glyphs
            if abs(glyph.x - x) < width / 4
            and abs(glyph.y - y) < width / 3
            and 0.2 < glyph.height / max(width, height) < 0.85
            and glyph.blob.contrast > faintest
        ]
        letters += sorted(inside, key=lambda glyph: -glyph.blob.contrast)[:1]
    return letters
