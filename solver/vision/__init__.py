"""Picture in, draft puzzle out. OpenCV and the models load only when the first picture is read."""

from pathlib import Path

from solver.vision.files import MAX_IMAGE_BYTES, MAX_IMAGE_PIXELS, check_image
from solver.vision.reading import ImageError, NoPuzzleFound, Reading

__all__ = [
    "MAX_IMAGE_BYTES",
    "MAX_IMAGE_PIXELS",
    "ImageError",
    "NoPuzzleFound",
    "Reading",
    "check_image",
    "read_puzzle",
]


def read_puzzle(data: bytes, *, language: str | None = None, debug: Path | None = None) -> Reading:
    """Read the puzzle in a PNG, JPEG, WebP or HEIC file. Raises ImageError, or its subclass NoPuzzleFound.

    Accented letters that are tiles of their own in `language` are kept, such as ñ in "es".
    A picture of each stage is saved in the folder `debug`, whether or not a puzzle is found.
    """
    from solver.vision.reader import read_picture

    if language is None:
        return read_picture(data, "", debug)
    from solver.engine.alphabet import own_letters  # the engine takes longer to load than a picture does to read

    return read_picture(data, own_letters(language), debug)
