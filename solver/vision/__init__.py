"""Picture in, draft puzzle out. OpenCV and the models load only when the first picture is read."""

from solver.vision.errors import ImageError, NoPuzzleFound
from solver.vision.files import MAX_IMAGE_BYTES, MAX_IMAGE_PIXELS, check_image
from solver.vision.reading import Reading

__all__ = [
    "MAX_IMAGE_BYTES",
    "MAX_IMAGE_PIXELS",
    "ImageError",
    "NoPuzzleFound",
    "Reading",
    "check_image",
    "read_puzzle",
]


def read_puzzle(data: bytes) -> Reading:
    """Read the puzzle in a PNG, JPEG, WebP or HEIC file. Raises ImageError, or its subclass NoPuzzleFound."""
    from solver.vision.reader import read_picture

    return read_picture(data)
