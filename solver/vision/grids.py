"""A lattice as a grid puzzle, with the game that its shape and the text around it point to."""

import math
import re
from typing import Any

import numpy as np

from solver.vision.boards import LARGEST_GAME, Board
from solver.vision.captions import Caption, read_captions
from solver.vision.glyphs import Glyph
from solver.vision.lattices import Lattice
from solver.vision.picture import Picture
from solver.vision.reading import Reading
from solver.vision.word_lists import find_word_list

Rules = dict[str, Any]

STRANDS: Rules = {"game": "any-grid", "min_length": 4}
STRANDS_SHAPE = (8, 6)
# What each game writes near its board. Word Hunt shows no name, only its two counters.
WRITTEN_CUES: dict[str, Rules] = {
    r"(?i)squaredle|\d ?/ ?\d+ words": {"game": "squaredle"},
    r"(?i)strands|theme words|today.?s theme": STRANDS,
    r"(?i:word ?hunt)|WORDS: ?\d": {"game": "word-hunt"},
    r"(?i)big ?boggle": {"game": "big-boggle"},
    r"(?i)boggle": {"game": "boggle"},
}
SMALLEST_WORD_SEARCH = 25


def grid_reading(
    picture: Picture, lattice: Lattice, board: Board, glyphs: list[Glyph], *, unnamed: str = "any-grid"
) -> Reading:
    """`unnamed` is the game to give when nothing in the picture names one."""
    cells = len(board.tiles)
    printed = cells >= SMALLEST_WORD_SEARCH and not _has_loose_tiles(lattice)
    like_strands = lattice.shape == STRANDS_SHAPE and cells == math.prod(STRANDS_SHAPE)
    rules = None
    if like_strands or not printed or cells <= LARGEST_GAME:
        rules = _named_game(read_captions(picture, lattice, glyphs, only_headings=True))
    if not rules and (printed or cells > LARGEST_GAME):
        board, words = find_word_list(board, read_captions(picture, lattice, glyphs, only_headings=False))
        if words:
            rules = {"game": "word-search", "words": words}
        elif like_strands:
            rules = STRANDS
        elif printed and cells > LARGEST_GAME:
            rules = {"game": "word-search"}
    return Reading({"kind": "grid", **(rules or {"game": unnamed}), "board": board.rows}, board.doubtful)


def _named_game(captions: list[Caption]) -> Rules | None:
    text = "\n".join(caption.text for caption in captions)
    return next((rules for cue, rules in WRITTEN_CUES.items() if re.search(cue, text)), None)


def _has_loose_tiles(lattice: Lattice) -> bool:
    """Whether the letters are on tiles with gaps between, as in a game, and not bare or in ruled squares."""
    step = np.hypot(*lattice.steps((0, 0))[:, 0])
    loose = [
        tile
        for glyph in lattice.glyphs
        if (tile := glyph.tile) and tile.dark != glyph.blob.dark and tile.width < step and tile.box_fill < 0.992
    ]
    return len(loose) > 0.7 * len(lattice.cells)
