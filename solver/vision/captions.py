"""The ordinary text around a board: titles, scores and word lists."""

import math
from dataclasses import dataclass, replace

import cv2
import numpy as np

from solver.vision.glyphs import centres_of, usual_height
from solver.vision.lattices import Lattice
from solver.vision.models import DETECTOR_STEP, LINE_HEIGHT, symbol_scores, symbols, text_scores
from solver.vision.picture import Array
from solver.vision.scene import Scene

FEWEST_LETTERS = 5  # in words: with fewer, the detector is not worth running
LIKE_THE_BOARD = 2.5  # ratio of heights within which a loosely set list may be in the board's own lettering
MARGIN = 5  # letter heights around the outermost letters, for those that were not found as glyphs
LETTER_HEIGHT = 11  # pixels, at most, as the detector is shown them: its time and memory go by area
HEADINGS, EVERYTHING = (130_000, 4), (600_000, 120)  # the most pixels shown to it, and the most lines then read
IS_TEXT = 0.3  # probability: PaddleOCR's own threshold
IS_SPACE = 0.05  # probability: the recogniser is slow to see the narrow spaces of hand lettering
GROWTH = 1.6  # the detector marks a line's core; the margin to add is this times the core's area over its perimeter
THINNEST_CORE = 3  # pixels: a thinner one is a ruled line
MOST_TEXT = 900  # heights of all the lines read, which is what takes the time: a list of 120 words has less
LONGEST_LINE = 45  # heights: a longer one is prose
LONGEST_CLUE = 200  # characters: a puzzle takes no more, and it is the end that leads to the answer


@dataclass(frozen=True)
class Caption:
    text: str
    confidence: float  # of its least certain character
    left: float = 0
    right: float = 0
    y: float = 0
    height: float = 0


def read_captions(scene: Scene, lattice: Lattice, *, only_headings: bool) -> list[Caption]:
    """The lines of text outside the lattice, placed as if it were upright. Headings alone are much quicker."""
    rows, columns = lattice.shape
    corners = [(-0.5, -0.5), (-0.5, columns - 0.5), (rows - 0.5, columns - 0.5), (rows - 0.5, -0.5)]
    border = lattice.locate(corners).round().astype(np.int32)
    outside = [glyph for glyph in scene.glyphs if cv2.pointPolygonTest(border, glyph.centre, measureDist=False) < 0]
    # A list may be set as loosely as the board, in the board's own colours.
    letters = [
        glyph
        for glyph in outside
        if not glyph.alone or (not only_headings and glyph.resembles(lattice.glyphs[0], LIKE_THE_BOARD))
    ]
    if len(letters) < FEWEST_LETTERS:
        return []
    grey = cv2.cvtColor(scene.picture.colour, cv2.COLOR_RGB2GRAY)
    cv2.fillConvexPoly(grey, border, float(np.median([glyph.paper for glyph in lattice.glyphs])))
    height = usual_height(letters)
    page = _levelled(grey, lattice.steps(lattice.middle)[:, 0], centres_of(letters), MARGIN * height)
    return read_lines(scene, page, height, HEADINGS if only_headings else EVERYTHING)


def read_lines(scene: Scene, page: Array, letter_height: float, limits: tuple[int, int] = EVERYTHING) -> list[Caption]:
    """The lines of text on a level grey page, the tallest first."""
    most_pixels, most_lines = limits
    boxes = _line_boxes(page, min(LETTER_HEIGHT / letter_height, math.sqrt(most_pixels / page.size)))
    boxes = sorted(boxes, key=lambda box: box[1] - box[3])[:most_lines]
    lengths = np.cumsum([(right - left) / (bottom - top) for left, top, right, bottom in boxes])
    return [
        replace(line, left=left, right=right, y=(top + bottom) / 2, height=bottom - top)
        for left, top, right, bottom in boxes[: (lengths <= MOST_TEXT).sum()]
        if (line := read_line(scene, page[top:bottom, left:right])).text
    ]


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
    size = [DETECTOR_STEP * math.ceil(side * scale / DETECTOR_STEP) for side in page.shape[::-1]]
    is_text = text_scores(cv2.resize(page, size, interpolation=cv2.INTER_AREA)) > IS_TEXT
    cores = cv2.connectedComponentsWithStats(is_text.view(np.uint8))[2][1:, :4]
    boxes = []
    for left, top, width, height in cores * np.tile(np.divide(page.shape[::-1], size), 2):
        margin = GROWTH * width * height / (2 * (width + height))
        box = np.array([left - margin, top - margin, left + width + margin, top + height + margin]).clip(0)
        if 1 < (width + 2 * margin) / (height + 2 * margin) < LONGEST_LINE and height > THINNEST_CORE:
            boxes.append(tuple(box.round().astype(int).tolist()))
    return boxes


def read_line(scene: Scene, line: Array) -> Caption:
    width = max(LINE_HEIGHT, round(line.shape[1] * LINE_HEIGHT / line.shape[0]))
    line = cv2.resize(line, (width, LINE_HEIGHT), interpolation=cv2.INTER_CUBIC)
    scores = symbol_scores(cv2.normalize(line, line, 0, 255, cv2.NORM_MINMAX))
    best = scores.argmax(axis=1)
    best[(best == 0) & (scores[:, -1] > IS_SPACE)] = len(symbols()) - 1
    starts = (best > 0) & (np.diff(best, prepend=0) != 0)
    text = "".join(symbols()[column] for column in best[starts]).strip()
    confidence = float(scores.max(axis=1)[starts].min(initial=1))
    scene.recognised.append((line, text))
    return Caption(text, confidence)
