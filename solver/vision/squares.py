"""Rows of printed squares, some with a circle in them, as in a Jumble.

The paper inside a square is a blob only while its outline is whole. So blobs just start a row, which then goes on for
as long as there are four lines where the next square would be, through faded print, folds and pen marks.
"""

import math
from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.typing import ArrayLike

from solver.vision.blobs import Blob
from solver.vision.geometry import chains, is_near
from solver.vision.picture import Array, Picture

SMALLEST = 14  # pixels: the scrambles over smaller squares are too small to read
MOST_BLOBS = 400  # that are compared with each other, the largest first
LONGEST_ROW = 16  # squares: more than any word of an answer
STRETCH = 1.45  # ratio of a square's sides, at most: newspapers stretch the puzzle to fit
SAME_SIZE = 1.25  # ratio of a square's inside to that of the circle in the next
NEXT_SQUARE, DRIFT = (0.85, 1.3), 0.3  # widths to the next square of a word, and heights out of line in a photo
USUAL_STEP = 1.1  # widths, for a blob with no neighbour
SIDE, MARGIN, SLACK = 40, 4, 3  # pixels at which a square is looked at, round it, and by which a line may be out
PRINT = 0.85  # of the paper's brightness: a thin grey line is darker
DRAWN = 0.65  # of a line's length in print: a pen stroke covers less, and a faded line more
MIDDLE, CLEAR = np.s_[13:-13], 0.4  # pixels well inside a circle, and the share near print: text and drawings have more
ARC = range(39, 52, 4)  # degrees in each quarter where a circle is clear of its square
RADIUS = 0.46  # sides: just inside the circle, and so further from the lines


@dataclass(frozen=True, eq=False)
class Row:
    centres: Array  # left to right
    across: Array  # the step to the next square
    down: Array  # a square's height, as a vector
    circled: list[int]

    def __len__(self) -> int:
        return len(self.centres)

    @property
    def steps(self) -> Array:
        return np.column_stack([self.across, self.down])

    def covers(self, point: ArrayLike) -> bool:
        return bool(np.hypot(*np.subtract(self.centres, point).T).min() < np.hypot(*self.across) / 2)


def square_blobs(blobs: list[Blob]) -> list[Blob]:
    """The paper inside each whole square and circle."""
    shapes = [blob for blob in blobs if not blob.dark and blob.height >= SMALLEST and blob.is_tile_shaped(STRETCH)]
    squares: list[Blob] = []
    for shape in sorted(shapes, key=lambda shape: -shape.area)[:MOST_BLOBS]:
        like = (other for other in squares if is_near(shape.height, other.height, SAME_SIZE))
        if all(math.dist(shape.centre, other.centre) > shape.width / 2 for other in like):
            squares.append(shape)
    return squares


def find_rows(picture: Picture, squares: list[Blob]) -> list[Row]:
    """From the top down."""
    runs = chains(sorted(squares, key=lambda square: square.left), _follows)
    rows: list[Row] = []
    for run in sorted(runs, key=len, reverse=True):
        centres = np.array([square.centre for square in run])
        if len(run) > 1:
            across = (centres[-1] - centres[0]) / (len(run) - 1)
        elif rows:
            across = rows[0].across / np.hypot(*rows[0].across) * USUAL_STEP * run[0].width
            across = rows[0].across if is_near(across[0], rows[0].across[0], USUAL_STEP) else across
        else:
            break
        if not any(row.covers(centres[0]) for row in rows):
            down = np.array([-across[1], across[0]]) * np.median([square.height / square.width for square in run])
            rows += filter(None, [_completed(picture, Row(centres, across, down, []))])
    return sorted(rows, key=lambda row: row.centres[0, 1])


def _follows(square: Blob, run: list[Blob]) -> bool:
    last = run[-1]
    across, down = (square.x - last.x) / max(square.width, last.width), (square.y - last.y) / last.height
    in_line = NEXT_SQUARE[0] < across < NEXT_SQUARE[1] and abs(down) < DRIFT
    return in_line and is_near(square.height, last.height, SAME_SIZE)


def _completed(picture: Picture, row: Row) -> Row | None:
    """With the squares at either end that were no blobs, and its circles. None if it is not drawn in lines."""
    centres = list(row.centres)
    if not any(_is_square(_print(picture, row, centre)) for centre in centres):
        return None
    for step in (row.across, -row.across):
        while len(centres) < LONGEST_ROW and _is_square(_print(picture, row, centres[-1] + step), CLEAR):
            centres.append(centres[-1] + step)
        centres.reverse()
    circled = [index for index, centre in enumerate(centres) if _has_circle(_print(picture, row, centre))]
    return replace(row, centres=np.array(centres), circled=circled)


def _print(picture: Picture, row: Row, centre: Array) -> Array:
    """Whether there is print near each pixel of the square there."""
    steps, reach = row.steps / SIDE, SIDE // 2 + MARGIN
    grey = picture.cut(centre - steps @ (reach, reach), steps, (2 * reach + 1,) * 2)
    near = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * SLACK + 1,) * 2)
    return np.asarray(cv2.erode(grey, near) < PRINT * np.median(grey))


def _is_square(printed: Array, most_inside: float = 1) -> bool:
    sides = [turned[MARGIN, 2 * MARGIN : SIDE] for turned in (printed, printed[::-1], printed.T, printed.T[::-1])]
    return all(side.mean() > DRAWN for side in sides) and printed[MIDDLE, MIDDLE].mean() < most_inside


def _has_circle(printed: Array) -> bool:
    angles = np.radians([quarter + angle for quarter in range(0, 360, 90) for angle in ARC])
    x, y = np.round(len(printed) // 2 + RADIUS * SIDE * np.array([np.cos(angles), np.sin(angles)])).astype(int)
    return bool(printed[y, x].mean() > DRAWN)
