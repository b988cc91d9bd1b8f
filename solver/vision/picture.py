"""A picture at the size the reader works at."""

from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from solver.vision.files import decode

# Pixels, points and contours alike: OpenCV's own annotations do not keep element types.
Array = NDArray[Any]

LONGEST_SIDE = 1600  # pixels: a photographed page stays legible, and every later step costs by the pixel
SHORTEST_LONG_SIDE = 900  # pixels: thumbnails are enlarged, so that thin strokes hold together
SMOOTHING = 0.7  # pixels: merges dither and sensor noise, but not letters
NEIGHBOURS = np.ones((3, 3), np.uint8)  # grows or shrinks a mask by one pixel


@dataclass(frozen=True)
class Picture:
    colour: Array
    grey: Array

    @classmethod
    def from_file(cls, data: bytes) -> "Picture":
        colour = np.asarray(decode(data, LONGEST_SIDE))
        scale = SHORTEST_LONG_SIDE / max(colour.shape[:2])
        if scale > 1:
            colour = cv2.resize(colour, None, fx=scale, fy=scale, interpolation=cv2.INTER_CUBIC)
        return cls(colour, cv2.GaussianBlur(cv2.cvtColor(colour, cv2.COLOR_RGB2GRAY), (0, 0), SMOOTHING))

    def cut(self, corner: Array, steps: Array, size: tuple[int, int]) -> Array:
        """A grey picture of that width and height. The columns of `steps` are one of its pixels across and one down."""
        matrix, flags = np.column_stack([steps, corner]), cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP
        return cv2.warpAffine(self.grey, matrix, size, flags=flags, borderMode=cv2.BORDER_REPLICATE)

    def turned(self, quarters: int) -> "Picture":
        """Turned anticlockwise."""
        return Picture(np.rot90(self.colour, quarters).copy(), np.rot90(self.grey, quarters).copy())
