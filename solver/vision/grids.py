"""A lattice as a grid puzzle, with the game that its shape and the text around it point to."""

import re
from typing import Any

import numpy as np

from solver.vision.boards import HOLE, LARGEST_GAME, Board
from solver.vision.captions import Caption, read_captions
from solver.vision.glyphs import Glyph
from solver.vision.lattices import Lattice
from solver.vision.picture import Picture
from solver.vision.reading import Reading
from solver.vision.word_lists import find_word_list

# What each game writes near its board. Word Hunt shows no name, only its two counters.
WRITTEN_CUES = {
    "squaredle": re.compile(r"squaredle|bonus words?|\d ?/ ?\d+ words", re.IGNORECASE),
    "word-hunt": re.compile(r"(?i:word ?hunt)|WORDS: ?\d"),
    "big-boggle": re.compile(r"big ?boggle", re.IGNORECASE),
    "boggle": re.compile(r"boggle", re.IGNORECASE),
}
STRANDS_SHAPE = (8, 6)
STRANDS_SHORTEST_WORD = 4
SMALLEST_WORD_SEARCH = 25
MOST_LISTED_LINES = 120
MOST_CUE_LINES = 5


def grid_reading(picture: Picture, lattice: Lattice, board: Board, glyphs: list[Glyph]) -> Reading:
    cells = len(board.tiles)
    printed = cells >= SMALLEST_WORD_SEARCH and not _has_loose_tiles(lattice)
    may_have_list = printed or cells > LARGEST_GAME
    captions = read_captions(
        picture, lattice, glyphs, most=MOST_LISTED_LINES if may_have_list else MOST_CUE_LINES
    )
    board, words = find_word_list(board, captions) if may_have_list else (board, [])
    rules = {"game": "word-search", "words": words} if words else _rules(board, captions, printed)
    return Reading({"kind": "grid", **rules, "board": board.rows}, board.doubtful)


def _rules(board: Board, captions: list[Caption], printed: bool) -> dict[str, Any]:
    rows = board.rows
    text = "\n".join(caption.text for caption in captions)
    for game, cue in WRITTEN_CUES.items():
        if cue.search(text):
            return {"game": game}
    if (len(rows), len(rows[0])) == STRANDS_SHAPE and not any(HOLE in row for row in rows):
        return {"game": "any-grid", "min_length": STRANDS_SHORTEST_WORD}
    return {"game": "word-search" if printed and len(board.tiles) > LARGEST_GAME else "any-grid"}


def _has_loose_tiles(lattice: Lattice) -> bool:
    """Whether the letters are on tiles with gaps between, as in a game, and not bare or in ruled squares."""
    step = np.hypot(*lattice.steps((0, 0))[:, 0])
    loose = [
        tile
        for glyph in lattice.glyphs
        if (tile := glyph.tile)
        and tile.dark != glyph.blob.dark
        and tile.width < step
        and tile.box_fill < 0.992
    ]
    return len(loose) > 0.7 * len(lattice.cells)
