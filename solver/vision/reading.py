"""What the picture reader hands back: a puzzle, or an error whose message is fit to show to the sender."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Reading:
    """A puzzle ready to solve, and the tiles that a person should check.

    `doubtful` holds `[row, column]` pairs for a grid, and indexes into `letters` for a scramble.
    """

    puzzle: dict[str, Any]
    doubtful: list[list[int]] | list[int]


class ImageError(ValueError):
    """The file is not a picture that can be read."""


class NoPuzzleFound(ImageError):  # noqa: N818
    """The picture is sound, but shows no puzzle."""

    def __init__(self, message: str = "No puzzle found in this picture.") -> None:
        super().__init__(message)


TOO_MANY_LETTERS = "The picture has too many letters to read. Crop it to a puzzle of up to 50 by 50."
