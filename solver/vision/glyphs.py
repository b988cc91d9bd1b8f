"""The blobs that could be letters, told apart from tiles, from the holes in letters and from scenery."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from solver.vision.blobs import Blob, boxes_of, find_blobs
from solver.vision.picture import Array, Picture

# Two of these steps fit within the contrast of faded print.
LEVEL_STEP = 12
SMALLEST_LETTER = 9
# More than a page of puzzle holds. Later steps compare every pair, so the faintest beyond these are dropped.
MOST_GLYPHS = 4000
# Width against height; a touching "Qu" is the widest thing on a tile.
WIDEST_LETTER = 2.3
# Stroke width against height. The heaviest type stays under it; discs, boxes and most counters do not.
THICKEST_STROKE = 0.46
# Ink against convex hull. Every letter but I is below it; the hole in a letter is above.
SOLID = 0.9
# An outline that fills this much of its convex hull could be a tile's. A Q's, with its tail, does not.
TILE_SHAPED = 0.95
# A letter's height against its tile's.
LETTER_ON_TILE = (0.17, 0.92)
# So many tiles of one size vouch for each other.
FEWEST_IN_SET = 3
# Letters of one word stand closer than this share of their height.
WORD_GAP = 0.4
# Distance in RGB within which two inks, or two tiles, are the same colour.
SAME_COLOUR = 70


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
            1 / size_ratio <= self.height / other.height <= size_ratio
            and self.blob.dark == other.blob.dark
            and same_colour(self.ink, other.ink)
            and same_colour(self.paper, other.paper)
        )


def same_colour(first: Array, second: Array) -> bool:
    return bool(np.square(first - second).sum() <= SAME_COLOUR**2)


def centres_of(glyphs: list[Glyph]) -> Array:
    return np.array([glyph.blob.centre for glyph in glyphs]).reshape(-1, 2)


def usual_height(glyphs: list[Glyph]) -> float:
    return float(np.median([glyph.height for glyph in glyphs]))


def boldest_alone(glyphs: list[Glyph], count: int) -> list[Glyph]:
    """A puzzle's few letters are among the largest and strongest on its screen."""
    lone = [glyph for glyph in glyphs if glyph.alone]
    return sorted(lone, key=lambda glyph: -glyph.height * glyph.blob.contrast)[:count]


def is_crowded(own: list[Glyph], glyphs: list[Glyph]) -> bool:
    """Whether many more glyphs as large and as strong stand among those, as in text and in scenery."""
    height, contrast = usual_height(own), np.median([glyph.blob.contrast for glyph in own])
    outline = cv2.convexHull(centres_of(own).astype(np.float32))
    among = sum(
        cv2.pointPolygonTest(outline, glyph.blob.centre, measureDist=True) > -height
        for glyph in glyphs
        if 0.6 < glyph.height / height < 1.5 and glyph.blob.contrast > contrast / 2
    )
    return among - len(own) > max(2, len(own) / 2)


def find_glyphs(picture: Picture) -> list[Glyph]:
    blobs = find_blobs(picture.grey, step=LEVEL_STEP, smallest=SMALLEST_LETTER)
    largest = max(picture.grey.shape) / 3
    glyphs = [
        glyph
        for blob in blobs
        if SMALLEST_LETTER <= blob.height <= largest
        and blob.width <= WIDEST_LETTER * blob.height
        and (glyph := _as_glyph(blob, picture))
    ]
    glyphs = sorted(glyphs, key=lambda glyph: -glyph.blob.contrast)[:MOST_GLYPHS]
    glyphs = _most_distinct(_without_counters(_without_tiles(glyphs, blobs, picture.grey)))
    _mark_words(glyphs)
    return glyphs


def _as_glyph(blob: Blob, picture: Picture) -> Glyph | None:
    """The blob with its colours, if it is made of strokes."""
    margin = 2 + blob.height // 10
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
        paper=np.array(cv2.mean(colour, 1 - cv2.dilate(inked, np.ones((3, 3), np.uint8)))[:3]),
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


def _without_tiles(glyphs: list[Glyph], blobs: list[Blob], grey: Array) -> list[Glyph]:
    """Give each glyph the smallest tile around it. A tile's frame looks like an O, and is dropped."""
    boxes = boxes_of([glyph.blob for glyph in glyphs])
    frames = [
        blob
        for blob in sorted(blobs, key=lambda blob: -blob.height)
        if blob.height >= 2 * SMALLEST_LETTER
        and 0.5 < blob.width / blob.height < 2
        and blob.hull_fill > TILE_SHAPED
        and blob.box_fill > 0.68
    ]
    inside = [(glyphs[index], frame) for frame in frames for index in _within(boxes, frame)]
    plain = {(glyph, frame) for glyph, frame in inside if _is_on(glyph, frame, grey)}
    sizes = np.array([(frame.width, frame.height) for _, frame in plain]).reshape(-1, 2)
    tiles, in_sets = set(), set()
    for glyph, frame in inside:
        in_set = (abs(sizes / (frame.width, frame.height) - 1) < 0.1).all(axis=1).sum() >= FEWEST_IN_SET
        if (glyph, frame) in plain:
            # Round tiles come in sets; one alone is a blurred Q around its own hole.
            is_tile = in_set or frame.box_fill > 0.88 or glyph.height < frame.height / 3
        else:
            # A bold I on its tile looks like an O, but for the other tiles of that size.
            is_tile = in_set and glyph.solid and _is_centred_bar(glyph.blob, frame)
        if is_tile:
            glyph.tile = frame
            tiles.add(frame)
            if in_set and frame.box_fill > 0.88:
                in_sets.add(frame)
    merged = _covering(boxes, boxes_of(list(in_sets)))
    return [glyph for glyph, drop in zip(glyphs, merged, strict=True) if not drop and glyph.blob not in tiles]


def _is_centred_bar(inner: Blob, tile: Blob) -> bool:
    return (
        inner.width < inner.height / 2
        and 0.2 < inner.height / tile.height < 0.75
        and math.dist(inner.centre, tile.centre) < tile.height / 6
    )


def _covering(boxes: Array, tiles: Array) -> Array:
    """Whether each box takes in a whole tile, as that of several touching tiles does."""
    margins = 0.08 * (tiles[:, 2:] - tiles[:, :2])
    starts_before = (boxes[:, None, :2] <= tiles[:, :2] + margins).all(axis=2)
    ends_after = (boxes[:, None, 2:] >= tiles[:, 2:] - margins).all(axis=2)
    return np.asarray((starts_before & ends_after).any(axis=1))


def _is_on(glyph: Glyph, tile: Blob, grey: Array) -> bool:
    inner = glyph.blob
    if not LETTER_ON_TILE[0] < inner.height / tile.height < LETTER_ON_TILE[1]:
        return False
    x, y = inner.outline[0, 0]
    if inner.dark == tile.dark and (grey[y, x] <= tile.level) == tile.dark and inner.level != tile.level:
        # It may be a piece of the same letter, cut at another level.
        return tile.height > 1.5 * inner.height and tile.box_fill > 0.9
    # A solid shape is the hole in an O or a D, unless it is a thin I or its tile is squarer than any letter.
    is_bar = inner.width < 0.33 * inner.height and tile.width > 0.85 * tile.height
    is_box = tile.box_fill > 0.94 and tile.width > 0.9 * tile.height
    is_letter = not glyph.solid and inner.area < 0.5 * tile.area and inner.width < 0.9 * tile.width
    return (is_letter or is_bar or is_box) and tile.surrounds(inner.centre)


def _without_counters(glyphs: list[Glyph]) -> list[Glyph]:
    """Drop the holes in letters."""
    holes = [glyph for glyph in glyphs if glyph.solid]
    boxes = boxes_of([hole.blob for hole in holes])
    counters = {
        hole
        for glyph in glyphs
        for hole in (holes[index] for index in _within(boxes, glyph.blob))
        if hole.blob.dark != glyph.blob.dark
        and hole.height > 0.2 * glyph.height
        and glyph.blob.surrounds(hole.blob.centre)
    }
    return [glyph for glyph in glyphs if glyph not in counters]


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
        nested = (width > 0) & (width * height > 0.8 * np.minimum(areas, areas[index]))
        comparable = (sizes[:, 1] < 2 * glyph.height) & (sizes[:, 1] > glyph.height / 2)
        beaten |= nested & comparable & (dark == glyph.blob.dark)
    return kept


def _pieces(boxes: Array, dark: Array, contrasts: Array) -> Array:
    """Whether each is part of a letter that holds nearly as well: a thin joint gives way before the strokes do."""
    widths, heights = (boxes[:, 2:] - boxes[:, :2]).T
    pieces = np.zeros(len(boxes), bool)
    for whole in np.flatnonzero(widths < 1.25 * heights):
        inside = (boxes[:, :2] >= boxes[whole, :2]).all(axis=1) & (boxes[:, 2:] <= boxes[whole, 2:]).all(axis=1)
        parts = inside & (dark == dark[whole]) & (widths * heights < 0.85 * widths[whole] * heights[whole])
        parts &= (heights > 0.45 * heights[whole]) & (contrasts < 3 * contrasts[whole])
        if parts.sum() > 1 and heights[parts].max() > 0.75 * heights[whole]:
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
        beside = (gap < WORD_GAP * taller) & (shared > 0.55 * taller) & (dark == glyph.blob.dark)
        glyph.alone = not any(other != index and _in_one_word(glyph, glyphs[other]) for other in np.flatnonzero(beside))


def _in_one_word(glyph: Glyph, neighbour: Glyph) -> bool:
    """The dark gap between two tiles stands as close to a letter as the next letter of a word would."""
    return same_colour(glyph.ink, neighbour.ink) and (not glyph.tile or glyph.tile.surrounds(neighbour.blob.centre))
