"""One picture with the stages that all layouts share, and what a layout finds in it."""

from collections.abc import Callable
from dataclasses import dataclass

from solver.vision.blobs import find_blobs
from solver.vision.glyphs import LEVEL_STEP, SMALLEST_LETTER, Glyph, find_glyphs
from solver.vision.lattices import find_lattices
from solver.vision.letters import Guess, read_patches
from solver.vision.patches import Patch
from solver.vision.picture import Array, Picture
from solver.vision.reading import Reading


class Scene:
    def __init__(self, picture: Picture) -> None:
        self.picture = picture
        self.blobs = find_blobs(picture.grey, step=LEVEL_STEP, smallest=SMALLEST_LETTER)
        self.glyphs = find_glyphs(picture, self.blobs)
        self.lattices = find_lattices(self.glyphs)
        self.recognised: list[tuple[Array, str]] = []  # each tile or line with what was read in it, for debugging

    def read(self, patches: list[Patch], *, longest: int = 1) -> list[Guess]:
        guesses = read_patches(patches, longest=longest)
        self.recognised += [(255 - 255 * patch.ink, str(guess)) for patch, guess in zip(patches, guesses, strict=True)]
        return guesses


@dataclass(frozen=True)
class Candidate:
    """Glyphs that stand as a puzzle's would. Finding them is cheap; `read` runs the recogniser and may say no."""

    glyphs: list[Glyph]
    prominence: float  # the sum of its letters' heights in pixels, times its layout's weight
    read: Callable[[], Reading | None]


def scramble_reading(guesses: list[Guess], **rules: str | int) -> Reading:
    puzzle = {"kind": "scramble", **rules, "letters": "".join(guess.text for guess in guesses)}
    return Reading(puzzle, [index for index, guess in enumerate(guesses) if guess.doubtful])
