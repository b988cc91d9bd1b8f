"""The ordinary text around a board: titles, scores and word lists."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from solver.vision.glyphs import Glyph, centres_of
from solver.vision.lattices import Lattice
from solver.vision.models import LINE_HEIGHT, symbol_scores, symbols, text_scores
from solver.vision.picture import Array, Picture

# With fewer letters in words than this, there is nothing worth running the detector for.
FEWEST_LETTERS = 5
# The detector is shown letters at most this high: its time and memory go by area.
LETTER_HEIGHT = 11
# The most pixels that it is shown, and the most lines that are then read, tallest first.
HEADINGS = (130_000, 4)
EVERYTHING = (600_000, 120)
IS_TEXT = 0.3
# The detector marks the core of a line; the margin to add is this times the core's area over its perimeter.
GROWTH = 1.6
# Longer lines than this, in heights, are prose.
LONGEST_LINE = 45


@dataclass(frozen=True)
class Caption:
    text: str
    confidence: float  # of its least certain character
    left: float
    right: float
    y: float
    height: float


def read_captions(picture: Picture, lattice: Lattice, glyphs: list[Glyph], *, only_headings: bool) -> list[Caption]:
    """The lines of text outside the lattice, placed as if it were upright. Headings alone are much quicker."""
    rows, columns = lattice.shape
    corners = [(-0.5, -0.5), (-0.5, columns - 0.5), (rows - 0.5, columns - 0.5), (rows - 0.5, -0.5)]
    border = lattice.locate(np.array(corners)).round().astype(np.int32)
    outside = [glyph for glyph in glyphs if cv2.pointPolygonTest(border, glyph.blob.centre, measureDist=False) < 0]
    # A list may be set as loosely as the board, in the board's own colours.
    letters = [
        glyph for glyph in outside if not glyph.alone or (not only_headings and glyph.resembles(lattice.glyphs[0], 2.5))
    ]
    if len(letters) < FEWEST_LETTERS:
        return []
    grey = cv2.cvtColor(picture.colour, cv2.COLOR_RGB2GRAY)
    cv2.fillConvexPoly(grey, border, float(np.median([glyph.paper for glyph in lattice.glyphs])))
    height = float(np.median([glyph.height for glyph in letters]))
    page = _levelled(grey, lattice.steps((rows // 2, columns // 2))[:, 0], centres_of(letters), 5 * height)
    most_pixels, most_lines = HEADINGS if only_headings else EVERYTHING
    scale = min(LETTER_HEIGHT / height, math.sqrt(most_pixels / page.size))
    boxes = sorted(_line_boxes(page, scale), key=lambda box: box[1] - box[3])[:most_lines]
    return [caption for box in boxes if (caption := _read_line(page, *box)).text]


def _levelled(grey: Array, across: Array, points: Array, margin: float) -> Array:
    """The part of the picture around the points, turned so that `across` is level."""
    cos, sin = across / math.hypot(*across)
    turn = np.array([[cos, sin], [-sin, cos]])
    turned = points @ turn.T
    corner = (turned.min(axis=0) - margin).round()
    size = (turned.max(axis=0) + margin - corner).astype(int).tolist()
    page = cv2.warpAffine(grey, np.column_stack([turn, -corner]), size, borderMode=cv2.BORDER_REPLICATE)
    return cv2.normalize(page, page, 0, 255, cv2.NORM_MINMAX)


def _line_boxes(page: Array, scale: float) -> list[tuple[int, int, int, int]]:
    """Left, top, right and bottom of each line of text."""
    size = [32 * math.ceil(side * scale / 32) for side in page.shape[::-1]]
    is_text = text_scores(cv2.resize(page, size, interpolation=cv2.INTER_AREA)) > IS_TEXT
    cores = cv2.connectedComponentsWithStats(is_text.view(np.uint8))[2][1:, :4]
    boxes = []
    for left, top, width, height in cores * np.tile(np.divide(page.shape[::-1], size), 2):
        margin = GROWTH * width * height / (2 * (width + height))
        box = np.array([left - margin, top - margin, left + width + margin, top + height + margin]).clip(0)
        if 1 < (width + 2 * margin) / (height + 2 * margin) < LONGEST_LINE and height > 3:
            boxes.append(tuple(box.round().astype(int).tolist()))
    return boxes


def _read_line(page: Array, left: int, top: int, right: int, bottom: int) -> Caption:
    line = page[top:bottom, left:right]
    width = max(LINE_HEIGHT, round(line.shape[1] * LINE_HEIGHT / line.shape[0]))
    line = cv2.resize(line, (width, LINE_HEIGHT), interpolation=cv2.INTER_CUBIC)
    scores = symbol_scores(cv2.normalize(line, line, 0, 255, cv2.NORM_MINMAX))
    best = scores.argmax(axis=1)
    starts = (best > 0) & (np.diff(best, prepend=0) != 0)
    text = "".join(symbols()[column] for column in best[starts]).strip()
    confidence = float(scores.max(axis=1)[starts].min(initial=1))
    return Caption(text, confidence, left, right, (top + bottom) / 2, bottom - top)
