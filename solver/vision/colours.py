"""Colours that carry meaning in a game."""

import colorsys

import numpy as np

from solver.vision.picture import Array

SAME_COLOUR = 70  # distance in RGB: allows for shading and compression
GREYISH = 45  # levels between its strongest and weakest channel: slate grey has 36, and Wordle's dull green 63


def same_colour(first: Array, second: Array) -> bool:
    return bool(np.square(first - second).sum() <= SAME_COLOUR**2)


def hue_of(colour: Array) -> int | None:
    """In degrees from red, or None for a grey."""
    return round(360 * colorsys.rgb_to_hsv(*colour)[0]) % 360 if np.ptp(colour) > GREYISH else None
