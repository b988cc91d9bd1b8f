"""Where the four photos of a 4 Pics screen are."""

import numpy as np
from PIL import Image

from solver.vision.glyphs import centres_of
from solver.vision.picture import Array, Picture
from solver.vision.racks import Rack
from solver.vision.slots import Slots

REACH = 5  # steps to each side of the rack's middle: wider than a phone's screen
OFF_PAGE = 25  # levels in some channel by which a photo differs from the page: a shaded page varies less
GUTTER = 0.55  # steps between two photos, at most, with their frames
COVERED = 0.3  # of a line across the photos that is off the page's colour: a photo may be partly that colour
SHAPE = (0.6, 1.1)  # the height of the four together against their width; what is higher is the screen's top bar
SMALLEST = 2.5  # steps wide
PAGE_STRIP = 1 / 8  # of a slot's height: the strip just over the slots, which gives the page's colour


def find_photos(picture: Picture, rack: Rack, slots: Slots) -> Image.Image | None:
    """The block that stands over the slots and is not of the page's colour."""
    middle, (_, y, _, height) = centres_of(rack.glyphs)[:, 0].mean(), slots.boxes[0]
    left, foot = max(0, round(middle - REACH * rack.pitch)), max(1, round(y - height / 2))
    window = picture.colour[:foot, left : round(middle + REACH * rack.pitch)]
    page = np.median(window[-max(1, round(PAGE_STRIP * height)) :], axis=(0, 1))
    off_page = abs(window - page).max(axis=2) > OFF_PAGE
    top, bottom = _longest_run(off_page.mean(axis=1) > COVERED, GUTTER * rack.pitch)
    if bottom - top < SMALLEST * rack.pitch:
        return None
    start, end = _longest_run(off_page[(top + bottom) // 2 : bottom].mean(axis=0) > COVERED, GUTTER * rack.pitch)
    top = bottom - (end - start) if bottom - top > SHAPE[1] * (end - start) else top
    is_block = end - start > SMALLEST * rack.pitch and bottom - top > SHAPE[0] * (end - start)
    return Image.fromarray(window[top:bottom, start:end]) if is_block else None


def _longest_run(flags: Array, gap: float) -> tuple[int, int]:
    """Where it starts and ends, passing over gaps of up to that length."""
    places = np.flatnonzero(flags)
    run = max(np.split(places, np.flatnonzero(np.diff(places) > gap) + 1), key=len)
    return (int(run[0]), int(run[-1]) + 1) if len(run) else (0, 0)
