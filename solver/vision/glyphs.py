"""The blobs that could be letters, told apart from tiles, from the holes in letters and from scenery."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

import cv2
import numpy as np

from solver.vision.blobs import Blob, boxes_of
from solver.vision.colours import same_colour
from solver.vision.picture import NEIGHBOURS, Array, Picture

LEVEL_STEP = 12  # grey levels: two steps fit within the contrast of faded print
SMALLEST_LETTER = 9  # pixels high: the recogniser misreads smaller ones
MOST_GLYPHS = 4000  # later steps compare every pair, so the faintest beyond these are dropped
WIDEST_LETTER = 2.3  # heights: a touching "Qu"
THICKEST_STROKE = 0.46  # heights: the heaviest type stays under it; discs, boxes and most holes do not
SOLID = 0.9  # of its convex hull inked: every letter but I is below it, and the hole in a letter above
BAR = 0.33  # heights wide: an I is thinner, and the hole in an O is wider
CONVEX = 0.95  # of its convex hull inside the outline: any tile, but not a Q with its tail
ROUND, ROUNDED, SQUARE = 0.68, 0.88, 0.94  # of its box filled, at least: a hexagon, a rounded tile, and no letter
AS_WIDE_AS_HIGH = 0.87  # heights: tiles are, and few letters with a hole are
LETTER_ON_TILE = (0.17, 0.92)  # tile heights: from a Spelling Bee's letters to those that nearly touch the frame
BOLD_I_ON_TILE = 0.75  # tile heights, at most: the hole in an O is taller
SAME_SIZE = 0.1  # of a side: how much the tiles of one set differ
FEWEST_IN_SET = 3  # like tiles: fewer could be the O's of a title
SMALLEST_HOLE = 0.2  # of its letter's height: the eye of an A
NESTED = 0.8  # of the smaller box inside the other: they are one letter, cut at two levels
ONE_LETTER = 1.25  # heights wide, at most: a wider shape that falls apart was two letters
PIECE_HEIGHT = (0.45, 0.75)  # of the letter's, at least: for each stroke of a broken letter, and for the tallest
JOINT = 3  # times the whole letter's contrast that its strokes may have
WORD_GAP = 0.4  # heights: the letters of a word stand closer, and those of a puzzle further apart
SAME_LINE = 0.55  # of the taller letter's height shared: an "o" beside an "l"
LIKE_HEIGHT = 1.6  # ratio: a small "a" beside a "j"
TALLEST_LETTER = 1 / 3  # of the picture's longer side: the smallest board has three rows
PAPER_MARGIN = (2, 10)  # pixels round a letter that give its paper's colour, and one more for every ten of its height
SMALLEST_TILE = 2 * SMALLEST_LETTER  # pixels high: room for a letter and the paper round it
TILE_SHAPE = 2  # ratio of a tile's sides, at most: a longer frame is a button
SMALL_ON_TILE = 1 / 3  # tile heights: the hole in a Q is taller, so a smaller glyph proves a round tile
BOLD_I_WIDTH = 0.5  # of its height, at most: a wider solid shape is a hole
LETTER_AREA = 0.5  # of its tile's, at most: a larger shape is the inside of the frame
ONE_LETTER_HEIGHTS = 2  # ratio within which nested shapes are one letter, and not a letter and its tile
STRONG = 0.5  # of a puzzle's contrast: a fainter glyph among its letters is the background
MOST_STRAYS = (2, 0.5)  # glyphs among a puzzle's own, or their share if that is more: buttons, but not text


@dataclass(eq=False)
class Glyph:
    blob: Blob
    ink: Array
    paper: Array
    solid: bool
    tile: Blob | None = None
    alone: bool = True  # not part of a word

    @property
    def x(self) -> float:
        return self.blob.centre[0]

    @property
    def y(self) -> float:
        return self.blob.centre[1]

    @property
    def height(self) -> int:
        return self.blob.height

    def resembles(self, other: "Glyph", size_ratio: float) -> bool:
        """Whether the two have the same colours, and heights within `size_ratio` of each other."""
        return (
            is_near(self.height, other.height, size_ratio)
            and self.blob.dark == other.blob.dark
            and same_colour(self.ink, other.ink)
            and same_colour(self.paper, other.paper)
        )


def is_near(first: float, second: float, ratio: float) -> bool:
    return bool(first <= second * ratio and second <= first * ratio)


def centres_of(glyphs: list[Glyph]) -> Array:
    return np.array([glyph.blob.centre for glyph in glyphs]).reshape(-1, 2)


def points_of(glyphs: list[Glyph]) -> Array:
    """Centres as complex numbers, so that a turn is a multiplication."""
    return np.asarray(centres_of(glyphs) @ (1, 1j))


def usual_height(glyphs: list[Glyph]) -> float:
    return float(np.median([glyph.height for glyph in glyphs]))


def total_height(glyphs: list[Glyph]) -> float:
    return len(glyphs) * usual_height(glyphs)


def boldest(glyphs: Iterable[Glyph], count: int) -> list[Glyph]:
    """A puzzle's few letters are among the largest and strongest on its screen."""
    return sorted(glyphs, key=lambda glyph: -glyph.height * glyph.blob.contrast)[:count]


def is_crowded(own: list[Glyph], glyphs: list[Glyph]) -> bool:
    """Whether many more glyphs as large and as strong stand among those, as in text and in scenery."""
    height, contrast = usual_height(own), np.median([glyph.blob.contrast for glyph in own])
    outline = cv2.convexHull(centres_of(own).astype(np.float32))
    among = sum(
        cv2.pointPolygonTest(outline, glyph.blob.centre, measureDist=True) > -height
        for glyph in glyphs
        if is_near(glyph.height, height, LIKE_HEIGHT) and glyph.blob.contrast > STRONG * contrast
    )
    return among - len(own) > max(MOST_STRAYS[0], MOST_STRAYS[1] * len(own))


def find_glyphs(picture: Picture, blobs: list[Blob]) -> list[Glyph]:
    largest = TALLEST_LETTER * max(picture.grey.shape)
    glyphs = [
        glyph
        for blob in blobs
        if SMALLEST_LETTER <= blob.height <= largest
        and blob.width <= WIDEST_LETTER * blob.height
        and (glyph := _as_glyph(blob, picture))
    ]
    glyphs = sorted(glyphs, key=lambda glyph: -glyph.blob.contrast)[:MOST_GLYPHS]
    glyphs = _most_distinct(_without_holes(_without_tiles(glyphs, blobs)))
    _mark_words(glyphs)
    return glyphs


def _as_glyph(blob: Blob, picture: Picture) -> Glyph | None:
    """The blob with its colours, if it is made of strokes."""
    margin = PAPER_MARGIN[0] + blob.height // PAPER_MARGIN[1]
    left, top = max(0, blob.left - margin), max(0, blob.top - margin)
    window = np.s_[top : blob.top + blob.height + margin, left : blob.left + blob.width + margin]
    grey = picture.grey[window]
    inked = (grey <= blob.level if blob.dark else grey > blob.level).view(np.uint8)
    mask = np.zeros_like(inked)
    cv2.drawContours(mask, [blob.outline], 0, 1, cv2.FILLED, offset=(-left, -top))
    mask &= inked
    depth = cv2.distanceTransform(mask, cv2.DIST_L2, 3)
    deepest = float(depth.max())
    if 2 * deepest - 1 > THICKEST_STROKE * blob.height:
        return None
    colour = picture.colour[window]
    hull = cv2.convexHull(blob.outline)
    hull_area = cv2.contourArea(hull) + cv2.arcLength(hull, closed=True) / 2
    return Glyph(
        blob,
        ink=np.array(cv2.mean(colour, (depth > deepest / 2).view(np.uint8))[:3]),
        paper=np.array(cv2.mean(colour, 1 - cv2.dilate(inked, NEIGHBOURS))[:3]),
        solid=cv2.countNonZero(mask) > SOLID * hull_area,
    )


def _within(boxes: Array, blob: Blob) -> Array:
    """Indexes of the boxes that lie strictly inside the blob's."""
    return np.flatnonzero(
        (boxes[:, 0] > blob.left)
        & (boxes[:, 1] > blob.top)
        & (boxes[:, 2] < blob.left + blob.width)
        & (boxes[:, 3] < blob.top + blob.height)
    )


def _without_tiles(glyphs: list[Glyph], blobs: list[Blob]) -> list[Glyph]:
    """Give each glyph the smallest tile around it. A tile's frame looks like an O, and is dropped."""
    boxes = boxes_of([glyph.blob for glyph in glyphs])
    frames = [
        blob
        for blob in sorted(blobs, key=lambda blob: -blob.height)
        if blob.height >= SMALLEST_TILE
        and is_near(blob.width, blob.height, TILE_SHAPE)
        and blob.hull_fill > CONVEX
        and blob.box_fill > ROUND
    ]
    inside = [(glyphs[index], frame) for frame in frames for index in _within(boxes, frame)]
    plain = {(glyph, frame) for glyph, frame in inside if _is_on(glyph, frame)}
    sizes = np.array([(frame.width, frame.height) for _, frame in plain]).reshape(-1, 2)
    tiles = set()
    for glyph, frame in inside:
        in_set = (abs(sizes / (frame.width, frame.height) - 1) < SAME_SIZE).all(axis=1).sum() >= FEWEST_IN_SET
        if (glyph, frame) in plain:
            # Round tiles come in sets; one alone is a blurred Q around its own hole.
            is_tile = in_set or frame.box_fill > ROUNDED or glyph.height < SMALL_ON_TILE * frame.height
        else:
            # A bold I on its tile looks like an O, but for the other tiles of that size.
            is_tile = in_set and glyph.solid and _is_centred_bar(glyph.blob, frame)
        if is_tile:
            glyph.tile = frame
            tiles.add(frame)
    return [glyph for glyph in glyphs if glyph.blob not in tiles]


def _is_centred_bar(inner: Blob, tile: Blob) -> bool:
    centred = math.dist(inner.centre, tile.centre) < LETTER_ON_TILE[0] * tile.height
    is_bar = inner.width < BOLD_I_WIDTH * inner.height
    return centred and is_bar and LETTER_ON_TILE[0] < inner.height / tile.height < BOLD_I_ON_TILE


def _is_on(glyph: Glyph, tile: Blob) -> bool:
    inner = glyph.blob
    if not LETTER_ON_TILE[0] < inner.height / tile.height < LETTER_ON_TILE[1]:
        return False
    if inner.dark == tile.dark and inner.height > PIECE_HEIGHT[1] * tile.height:  # a stroke of an O with thin joints
        return False
    # A solid shape is the hole in an O or a D, unless it is a thin I or its tile is squarer than any letter.
    is_i = tile.width > AS_WIDE_AS_HIGH * tile.height and (inner.width < BAR * inner.height or tile.box_fill > SQUARE)
    is_letter = (
        not glyph.solid and inner.area < LETTER_AREA * tile.area and inner.width < LETTER_ON_TILE[1] * tile.width
    )
    return (is_letter or is_i) and tile.surrounds(inner.centre)


def _without_holes(glyphs: list[Glyph]) -> list[Glyph]:
    holes = [glyph for glyph in glyphs if glyph.solid]
    boxes = boxes_of([hole.blob for hole in holes])
    enclosed = {
        hole
        for glyph in glyphs
        for hole in (holes[index] for index in _within(boxes, glyph.blob))
        if hole.blob.dark != glyph.blob.dark
        and hole.height > SMALLEST_HOLE * glyph.height
        and glyph.blob.surrounds(hole.blob.centre)
    }
    return [glyph for glyph in glyphs if glyph not in enclosed]


def _most_distinct(glyphs: list[Glyph]) -> list[Glyph]:
    """Of a letter, its pieces and its unions with neighbours, keep whichever held over the most levels."""
    glyphs = sorted(glyphs, key=lambda glyph: (-glyph.blob.contrast, -glyph.height))
    boxes = boxes_of([glyph.blob for glyph in glyphs])
    sizes = boxes[:, 2:] - boxes[:, :2]
    areas = sizes.prod(axis=1)
    dark = np.array([glyph.blob.dark for glyph in glyphs])
    beaten = _pieces(boxes, dark, np.array([glyph.blob.contrast for glyph in glyphs]))
    kept = []
    for index, glyph in enumerate(glyphs):
        if beaten[index]:
            continue
        kept.append(glyph)
        width = np.minimum(boxes[:, 2], boxes[index, 2]) - np.maximum(boxes[:, 0], boxes[index, 0])
        height = np.minimum(boxes[:, 3], boxes[index, 3]) - np.maximum(boxes[:, 1], boxes[index, 1])
        nested = (width > 0) & (width * height > NESTED * np.minimum(areas, areas[index]))
        comparable = (sizes[:, 1] < ONE_LETTER_HEIGHTS * glyph.height) & (
            sizes[:, 1] > glyph.height / ONE_LETTER_HEIGHTS
        )
        beaten |= nested & comparable & (dark == glyph.blob.dark)
    return kept


def _pieces(boxes: Array, dark: Array, contrasts: Array) -> Array:
    """Whether each is part of a letter that holds nearly as well: a thin joint gives way before the strokes do."""
    widths, heights = (boxes[:, 2:] - boxes[:, :2]).T
    pieces = np.zeros(len(boxes), bool)
    for whole in np.flatnonzero(widths < ONE_LETTER * heights):
        inside = (boxes[:, :2] >= boxes[whole, :2]).all(axis=1) & (boxes[:, 2:] <= boxes[whole, 2:]).all(axis=1)
        parts = inside & (dark == dark[whole]) & (widths * heights < NESTED * widths[whole] * heights[whole])
        parts &= (heights > PIECE_HEIGHT[0] * heights[whole]) & (contrasts < JOINT * contrasts[whole])
        if parts.sum() > 1 and heights[parts].max() > PIECE_HEIGHT[1] * heights[whole]:
            pieces |= parts
    return pieces


def _mark_words(glyphs: list[Glyph]) -> None:
    boxes = boxes_of([glyph.blob for glyph in glyphs])
    heights = boxes[:, 3] - boxes[:, 1]
    dark = np.array([glyph.blob.dark for glyph in glyphs])
    for index, glyph in enumerate(glyphs):
        gap = np.maximum(boxes[:, 0] - boxes[index, 2], boxes[index, 0] - boxes[:, 2])
        shared = np.minimum(boxes[:, 3], boxes[index, 3]) - np.maximum(boxes[:, 1], boxes[index, 1])
        taller = np.maximum(heights, glyph.height)
        beside = (gap < WORD_GAP * taller) & (shared > SAME_LINE * taller) & (dark == glyph.blob.dark)
        glyph.alone = not any(other != index and _in_one_word(glyph, glyphs[other]) for other in np.flatnonzero(beside))


def _in_one_word(glyph: Glyph, neighbour: Glyph) -> bool:
    """The dark gap between two tiles stands as close to a letter as the next letter of a word would."""
    return same_colour(glyph.ink, neighbour.ink) and (not glyph.tile or glyph.tile.surrounds(neighbour.blob.centre))
