"""Letters in rows and columns: boards of tiles, dice and word searches."""

import math
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from solver.vision.boards import LARGEST_GAME, Board, cut_cells, read_board, squared
from solver.vision.captions import Caption, read_captions
from solver.vision.glyphs import total_height
from solver.vision.lattices import FULL, MOSTLY, Cell, Lattice
from solver.vision.letters import PLAUSIBLE, SETTLED, SURE, Guess, could_be_a_puzzle, legibility, read_capital
from solver.vision.patches import Patch
from solver.vision.racks import MOST_ROWS
from solver.vision.reading import Reading
from solver.vision.scene import Candidate, Scene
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
FULL_WEIGHT = 10  # a full board that is too tall for a rack comes before any ring or rack
SMALLEST_WORD_SEARCH, FEWEST_DICE = 25, 16  # cells
RULED = 0.992  # of its box filled: a ruled square has sharper corners than any game's tile
SAMPLE = 10  # cells that are enough to tell which way up a board is
SIDEWAYS = 1.5  # times as much spread in the letters' heights as in their widths
LEAST_GAIN = 0.05  # probability that turning each die must gain, since any shape gains a little from four tries
CLOSE_RIVAL = 0.05  # probability within which another turn of a die could be the right one: M and W, N and Z


def find(scene: Scene) -> Iterator[Candidate]:
    for lattice in scene.lattices:
        weight = FULL_WEIGHT if lattice.shape[0] > MOST_ROWS and lattice.fill > FULL else lattice.fill**3
        yield Candidate(lattice.glyphs, weight * total_height(lattice.glyphs), partial(_read, scene, lattice))


def _read(scene: Scene, lattice: Lattice, *, may_turn: bool = True) -> Reading | None:
    lattice = squared(scene, lattice)
    patches = cut_cells(scene.picture, lattice)
    inked = list(patches.values())
    # A large lattice in some texture is turned down from a sample, since reading it all takes far longer.
    if len(inked) < len(lattice.cells) / 2 or (
        len(inked) > LARGEST_GAME and all(_legibility(inked, turn) < PLAUSIBLE for turn in (0, 2))
    ):
        return None
    board = read_board(scene, lattice, patches)
    if may_turn and (board.confidence < SETTLED or _lies_on_its_side(inked)):
        scores = [_legibility(inked, quarters) for quarters in range(4)]
        # The recogniser also reads a line that has been turned once too far, as it would a vertical sign.
        quarters = int(np.argmax(np.add(scores, np.roll(scores, -1) / 2)))
        if dice := _read_dice(lattice, patches, to_beat=max(scores[quarters], board.confidence) + LEAST_GAIN):
            return _reading(scene, lattice, dice, unnamed="boggle")
        if quarters and scores[quarters] > SURE:
            turned = Scene(scene.picture.turned(quarters))
            return _read(turned, turned.lattices[0], may_turn=False) if turned.lattices else None
    return _reading(scene, lattice, board) if could_be_a_puzzle(list(board.tiles.values())) else None


def _legibility(patches: list[Patch], quarters: int) -> float:
    return legibility([patch.turned(quarters) for patch in patches[:: max(1, len(patches) // SAMPLE)]])


def _lies_on_its_side(patches: list[Patch]) -> bool:
    """Upright capitals have one height and many widths. The recogniser reads them nearly as well on their side."""
    low, high = np.percentile([patch.ink.shape for patch in patches], (15, 85), axis=0)
    height_spread, width_spread = high - low
    return bool(height_spread > SIDEWAYS * width_spread + 1)


def _read_dice(lattice: Lattice, patches: dict[Cell, Patch], *, to_beat: float) -> Board | None:
    """The board with each tile turned to where it reads best, if that is better than `to_beat`."""
    rows, columns = lattice.shape
    if to_beat >= 1 or rows != columns or not max(FEWEST_DICE, FULL * rows**2) <= len(patches) <= LARGEST_GAME:
        return None
    board = Board({cell: _best_side(patch) for cell, patch in patches.items()})
    return board if board.confidence > max(SURE, to_beat) else None


def _best_side(patch: Patch) -> Guess:
    guesses = [read_capital(patch.turned(quarters)) for quarters in range(4)]
    best = max(guesses, key=lambda guess: guess.confidence)
    contested = any(other.text != best.text and other.confidence > best.confidence - CLOSE_RIVAL for other in guesses)
    return replace(best, suspect=best.suspect or contested)


def _reading(scene: Scene, lattice: Lattice, board: Board, *, unnamed: str = "any-grid") -> Reading:
    """`unnamed` is the game to give when nothing in the picture names one."""
    cells = len(board.tiles)
    printed = cells >= SMALLEST_WORD_SEARCH and not _has_loose_tiles(lattice)
    like_strands = lattice.shape == STRANDS_SHAPE and cells == math.prod(STRANDS_SHAPE)
    rules = None
    if like_strands or not printed or cells <= LARGEST_GAME:
        rules = _named_game(read_captions(scene, lattice, only_headings=True))
    if not rules and (printed or cells > LARGEST_GAME):
        board, words = find_word_list(board, read_captions(scene, lattice, only_headings=False))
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
        if (tile := glyph.tile) and tile.dark != glyph.blob.dark and tile.width < step and tile.box_fill < RULED
    ]
    return len(loose) > MOSTLY * len(lattice.cells)
