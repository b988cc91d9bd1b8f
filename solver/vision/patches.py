"""One tile's letters, cut out upright, without its frame, its points or its neighbours."""

import math
from dataclasses import dataclass, replace

import cv2
import numpy as np

from solver.vision.colours import same_colour
from solver.vision.glyphs import Glyph, usual_height
from solver.vision.picture import NEIGHBOURS, Array, Picture

LETTER, SIDE = 32, 96  # pixels: a letter is drawn this high in a square this wide, which has room for three
LUMA = np.array([0.299, 0.587, 0.114], np.float32)
SMOOTHING = 0.6  # pixels: evens out compression blocks
DEEPEST_INK = 0.1  # of the range of tones: the part that is pure ink, with no paper mixed in
INKED = 0.4  # of the way from paper to ink: under a half, so that thin strokes stay joined
FAINTEST = 0.15  # of its neighbour's contrast: a fainter cell is empty
FOREIGN_COLOUR = 40  # distance in RGB from any blend of ink and paper: such a colour was drawn over them
SHEEN = 0.15  # of the contrast: a glossy tile is lighter in places by this much, and a white swipe by more
SHOWS_THROUGH = 10  # grey levels by which a letter under a swipe must differ from its tile, to be more than noise
SPECK = 8  # pixels of ink: dust, and not part of a letter
HALF_INKED = 0.5  # of the way from paper to ink: a shape's true edge, where its parts are not joined
LIKE_STRENGTH = 0.5  # of its neighbour's contrast: a fainter letter is in another style
MOST_INKED = 0.5  # of a letter's surroundings: more is a dark button with a light letter on it
THINNEST_COVER = 4  # pixels: a thinner band of colour is the fringe that compression leaves
UNDER_COVER = (15, 85)  # percentiles of the tones under a swipe that stand for paper and ink, clear of noise
# The rest are in letter heights.
LETTER_SIZED = (0.75, 1.5)  # from a worn capital to a Q with its tail
SMALLEST_MARK = 0.4  # less ink than this is dirt
LARGEST_PIECE = (2.6, 1.7)  # width and height: a larger one is a frame or a ruled line
SHORTEST_LETTER = 0.55  # an "a" among tall letters; a tile's points are shorter
OFF_CENTRE = 0.35  # how far above or below the middle a letter may stand
INNER = 0.72  # of the tile's reach: beyond it stand the frame and the points
ROOM_FOR_TWO = 0.8  # a tile that reaches this far to each side may have a small letter after its capital, as in "Qu"
PAIR_GAP, PAIR_RISE = 0.3, (-0.08, 0.3)  # between those two, and between their feet, since the Q's tail hangs lower
FRAGMENT_REACH = (0.4, 0.85, 0.5)  # aside, up and down: where faint print leaves the parts of one letter
NARROW, DOT_SIZE, DOT_REACH = 0.7, 0.45, (0.3, 1.25)  # an i or a j, its dot, and how far aside and up that may be


@dataclass(frozen=True)
class Spot:
    """Where a tile is expected."""

    centre: tuple[float, float]
    height: float  # of a usual letter, in pixels
    style: Glyph  # the glyph found there, or else one nearby
    angle: float = 0  # of the row, in radians
    room: float = 0.6  # how far the tile reaches to each side, in letter heights
    inverted: bool = False  # light where the style is dark, or dark where it is light


@dataclass(frozen=True)
class Patch:
    ink: Array  # from 0 to 1, cropped to fit
    covered: bool  # by a swipe or a pen stroke
    in_style: bool  # whether its colours are those of the spot's glyph

    @property
    def letter_sized(self) -> bool:
        return bool(LETTER_SIZED[0] < len(self.ink) / LETTER < LETTER_SIZED[1])

    def turned(self, quarters: int) -> "Patch":
        return replace(self, ink=np.rot90(self.ink, quarters).copy())


def spots_of(glyphs: list[Glyph]) -> list[Spot]:
    """For upright letters of one size."""
    return [Spot(glyph.centre, usual_height(glyphs), glyph) for glyph in glyphs]


def _around_centre(reach: float) -> tuple[slice, slice]:
    span = slice(SIDE // 2 - round(reach * LETTER), SIDE // 2 + round(reach * LETTER))
    return span, span


CORE, MIDDLE, LETTER_BOX, SURROUNDINGS = map(_around_centre, (0.25, 0.5, 0.56, 0.7))  # in letter heights each way


def cut_patch(picture: Picture, spot: Spot, *, accents: bool = False) -> Patch | None:
    """The letters at the spot, or None if it is empty."""
    colour = _upright(picture.colour, spot)
    towards_ink = -LUMA if spot.style.dark != spot.inverted else LUMA
    tone = colour @ towards_ink
    ink = colour[MIDDLE][tone[MIDDLE] >= tone[MIDDLE].max() - DEEPEST_INK * np.ptp(tone[MIDDLE])].mean(axis=0)
    paper = np.median(colour[SURROUNDINGS][tone[SURROUNDINGS] <= tone[SURROUNDINGS].mean() + 1][::3], axis=0)
    contrast = (ink - paper) @ towards_ink
    usual_contrast = abs((spot.style.ink - spot.style.paper) @ LUMA)
    if contrast < max(1, FAINTEST * usual_contrast):
        return None
    darkness = ((tone - paper @ towards_ink) / contrast).clip(0, 1)
    cover = _cover(colour, ink, paper)
    if cover is not None:
        darkness = _seen_through(cover, tone, darkness)
    kept = _letter_mask(darkness, spot.room, accents)
    left, top, width, height = cv2.boundingRect(kept)
    if max(width, height) < SMALLEST_MARK * LETTER:
        return None
    cleaned = darkness * cv2.dilate(kept, NEIGHBOURS)
    # Thin strokes are paler than thick ones, but of the same hue.
    strength = contrast / max(1, usual_contrast)
    usual_ink = paper + strength * (spot.style.ink - spot.style.paper)
    inked_alike = (
        strength > LIKE_STRENGTH and same_colour(ink, usual_ink) and darkness[SURROUNDINGS].mean() < MOST_INKED
    )
    return Patch(
        ink=cleaned[max(0, top - 1) : top + height + 1, max(0, left - 1) : left + width + 1].astype(np.float32),
        covered=cover is not None,
        in_style=bool(inked_alike) and same_colour(paper, spot.style.paper),
    )


def _upright(colour: Array, spot: Spot) -> Array:
    # Warping skips pixels, so large letters are warped at about their own size and then averaged down.
    times = max(1, round(spot.height / LETTER))
    middle = (SIDE * times - 1) / 2
    matrix = cv2.getRotationMatrix2D((middle, middle), -math.degrees(spot.angle), spot.height / (LETTER * times))
    matrix[:, 2] += np.subtract(spot.centre, middle)
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    warped = cv2.warpAffine(colour, matrix, (SIDE * times,) * 2, flags=flags, borderValue=spot.style.paper.tolist())
    square = cv2.resize(warped, (SIDE, SIDE), interpolation=cv2.INTER_AREA).astype(np.float32)
    return cv2.GaussianBlur(square, (0, 0), SMOOTHING)


def _cover(colour: Array, ink: Array, paper: Array) -> Array | None:
    """Where a band of a third colour runs into the letter from outside, if one does."""
    if not _is_foreign(colour[CORE], ink, paper).any():
        return None
    foreign = _is_foreign(colour, ink, paper).view(np.uint8)
    band = cv2.morphologyEx(foreign, cv2.MORPH_OPEN, np.ones((THINNEST_COVER,) * 2, np.uint8))
    labels = cv2.connectedComponents(band)[1]
    inside = np.unique(labels[CORE])
    cover = np.isin(labels, inside[inside > 0])
    # An outline or a shadow stays close to its letter.
    return cover if cover.sum() > cover[SURROUNDINGS].sum() + LETTER else None


def _is_foreign(colour: Array, ink: Array, paper: Array) -> Array:
    blend = ((colour - paper) @ (ink - paper) / np.square(ink - paper).sum()).clip(min=-SHEEN)
    return np.asarray(np.linalg.norm(colour - paper - blend[..., None] * (ink - paper), axis=2) > FOREIGN_COLOUR)


def _seen_through(cover: Array, tone: Array, darkness: Array) -> Array:
    """The ink, with what shows through the cover brought to full strength and the rest filled in."""
    inner = cv2.erode(cover.view(np.uint8), NEIGHBOURS, iterations=2).view(bool)
    unknown = cv2.dilate(cover.view(np.uint8), NEIGHBOURS)
    faint, strong = np.percentile(tone[MIDDLE][cover[MIDDLE]], UNDER_COVER)
    if strong - faint > SHOWS_THROUGH:
        darkness = np.where(inner, ((tone - faint) / (strong - faint)).clip(0, 1), darkness)
        unknown[inner] = 0
    return cv2.inpaint((darkness * 255).astype(np.uint8), unknown, 2, cv2.INPAINT_NS) / np.float32(255)


def _letter_mask(darkness: Array, room: float, accents: bool) -> Array:
    """The pieces of ink that belong to the tile's letters."""
    count, labels, boxes, _ = cv2.connectedComponentsWithStats((darkness > INKED).view(np.uint8))
    width, height = boxes[:, 2] / LETTER, boxes[:, 3] / LETTER
    x, y = (boxes[:, 0] - SIDE / 2) / LETTER + width / 2, (boxes[:, 1] - SIDE / 2) / LETTER + height / 2
    fits = (width < LARGEST_PIECE[0]) & (height < LARGEST_PIECE[1]) & (np.arange(count) > 0)
    letter = fits & (height > SHORTEST_LETTER) & (abs(y) < OFF_CENTRE) & (abs(x) < INNER * room)
    if letter.any() and room > ROOM_FOR_TWO:
        first = np.where(letter, abs(x), np.inf).argmin()
        beside = abs(x - x[first]) - (width + width[first]) / 2 < PAIR_GAP
        rise = (y + height / 2)[first] - (y + height / 2)
        level = (rise > PAIR_RISE[0]) & (rise < PAIR_RISE[1])
        letter |= beside & level & (height > SHORTEST_LETTER * height[first]) & (abs(x) < INNER * room)
    piece = (abs(x) < FRAGMENT_REACH[0]) & (-y < FRAGMENT_REACH[1]) & (y < FRAGMENT_REACH[2])
    if letter.any() and width[letter].max() < NARROW:
        piece |= (abs(x) < DOT_REACH[0]) & (-y < DOT_REACH[1]) & (y < 0) & (np.maximum(width, height) < DOT_SIZE)
    if accents:
        piece |= (abs(x) < FRAGMENT_REACH[0]) & (-y < DOT_REACH[1]) & (y < 0) & (height < DOT_SIZE) & (width < 1)
    mask = (fits & (letter | piece & (boxes[:, 4] > SPECK))).take(np.asarray(labels, np.intp)).view(np.uint8)
    if not mask.any():
        # The letter touches a ruled line or a pen mark: keep what lies where a letter would.
        mask[LETTER_BOX] = labels[LETTER_BOX] > 0
    return np.asarray(mask)
