"""Letters in rows and columns: boards of tiles, Strands and word searches."""

import math
import re
from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np

from solver.vision.boards import LARGEST_GAME, Board, cut_cells, read_board, squared
from solver.vision.bonuses import read_bonuses
from solver.vision.captions import LONGEST_CLUE, Caption, read_captions
from solver.vision.glyphs import total_height
from solver.vision.lattices import FULL, MOSTLY, Lattice
from solver.vision.letters import PLAUSIBLE, SETTLED, SURE, could_be_a_puzzle, legibility
from solver.vision.patches import LUMA, Patch
from solver.vision.racks import MOST_ROWS
from solver.vision.reading import Reading
from solver.vision.scene import Candidate, Scene
from solver.vision.word_lists import find_word_list

STRANDS_SHAPE = (8, 6)
THEME = re.compile(r"(?i)today.?s ?theme")
THEME_WORDS = re.compile(r"(?i)of ?(\d+) ?theme")
THEME_STEPS = (2.5, 1.4)  # line heights from the heading to the theme, and on to its next line; a typed word is further
# What each game writes near its board. Word Hunt shows no name, only its two counters.
WRITTEN_CUES = {
    r"(?i)squaredle|\d ?/ ?\d+ words": "squaredle",
    r"(?i:word ?hunt)|WORDS: ?\d": "word-hunt",
    r"(?i)ruzzle": "ruzzle",
    r"(?i)big ?boggle": "big-boggle",
    r"(?i)boggle": "boggle",
}
FULL_WEIGHT = 10  # a full board that is too tall for a rack comes before any ring or rack
SMALLEST_WORD_SEARCH = 25  # cells
UNEVEN_LIGHT = 6  # grey levels between the quartiles of the tiles' brightness: a screen draws them all alike
RULED = 0.992  # of its box filled: a ruled square has sharper corners than any game's tile
SAMPLE = 10  # cells that are enough to tell which way up a board is
SIDEWAYS = 1.5  # times as much spread in the letters' heights as in their widths
SPREAD = (15, 85)  # percentiles between which that is measured, so that a Q or a smudge does not count
FILL_POWER = 3  # any other board's weight is its fill to this power: scenery makes lattices full of gaps
TURNED_TOO_FAR = 0.5  # share of the next turn's score that a turn gains: the recogniser also reads vertical signs


def find(scene: Scene) -> Iterator[Candidate]:
    for lattice in scene.lattices:
        weight = FULL_WEIGHT if lattice.shape[0] > MOST_ROWS and lattice.fill > FULL else lattice.fill**FILL_POWER
        yield Candidate(lattice.glyphs, weight * total_height(lattice.glyphs), partial(_read, scene, lattice))


def _read(scene: Scene, lattice: Lattice, *, may_turn: bool = True) -> Reading | None:
    lattice = squared(scene, lattice)
    patches = cut_cells(scene, lattice, lattice.all_cells)
    inked = list(patches.values())
    # A large lattice in some texture is turned down from a sample, since reading it all takes far longer.
    if len(inked) < len(lattice.cells) / 2 or (
        len(inked) > LARGEST_GAME and all(_legibility(inked, turn) < PLAUSIBLE for turn in (0, 2))
    ):
        return None
    board = read_board(scene, lattice, patches)
    if may_turn and (board.confidence < SETTLED or _lies_on_its_side(inked)):
        scores = [_legibility(inked, quarters) for quarters in range(4)]
        quarters = int(np.argmax(np.add(scores, TURNED_TOO_FAR * np.roll(scores, -1))))
        if quarters and scores[quarters] > SURE:
            turned = scene.turned(quarters)
            return _read(turned, turned.lattices[0], may_turn=False) if turned.lattices else None
    return _reading(scene, lattice, board) if could_be_a_puzzle(list(board.tiles.values())) else None


def _legibility(patches: list[Patch], quarters: int) -> float:
    return legibility([patch.turned(quarters) for patch in patches[:: max(1, len(patches) // SAMPLE)]])


def _lies_on_its_side(patches: list[Patch]) -> bool:
    """Upright capitals have one height and many widths. The recogniser reads them nearly as well on their side."""
    low, high = np.percentile([patch.ink.shape for patch in patches], SPREAD, axis=0)
    height_spread, width_spread = high - low
    return bool(height_spread > SIDEWAYS * width_spread + 1)


def _reading(scene: Scene, lattice: Lattice, board: Board) -> Reading:
    bonuses = read_bonuses(scene, lattice)
    if bonuses:
        return board.reading("ruzzle", bonuses=bonuses)
    if bonuses is not None:
        return board.reading("ruzzle", *_games_that_fit(lattice, board))
    cells = len(board.tiles)
    printed = cells >= SMALLEST_WORD_SEARCH and not _has_loose_tiles(lattice)
    if not printed or cells <= LARGEST_GAME:
        text = "\n".join(caption.text for caption in read_captions(scene, lattice, only_headings=True))
        if game := next((game for cue, game in WRITTEN_CUES.items() if re.search(cue, text)), None):
            return board.reading(game)
    if printed or cells > LARGEST_GAME:
        captions = read_captions(scene, lattice, only_headings=False)
        like_strands = lattice.shape == STRANDS_SHAPE and cells == math.prod(STRANDS_SHAPE)
        if like_strands and (fields := _strands_fields(captions)):
            return board.reading("strands", **fields)
        board, words = find_word_list(board, captions)
        if words:
            return board.reading("word-search", words=words)
        if like_strands:
            return board.reading("strands", "word-search", "any-grid")
        if printed and cells > LARGEST_GAME:
            return board.reading("word-search")
    return board.reading(*_games_that_fit(lattice, board))


def _games_that_fit(lattice: Lattice, board: Board) -> list[str]:
    """For a board that nothing names, the likeliest first."""
    rows, columns = lattice.shape
    texts = [guess.text for guess in board.tiles.values()]
    is_whole = len(texts) == rows * columns
    could_be_dice = is_whole and rows == columns and "q" not in texts  # a die says Qu
    fits = {
        "any-grid": True,
        "boggle": could_be_dice and rows <= 5,
        "big-boggle": could_be_dice and rows >= 5,
        "word-hunt": max(rows, columns) <= 5,
        "squaredle": True,
        "ruzzle": is_whole and lattice.shape == (4, 4),
        "word-search": is_whole and len(texts) >= SMALLEST_WORD_SEARCH and not _has_loose_tiles(lattice),
    }
    low, high = np.percentile([glyph.paper @ LUMA for glyph in lattice.glyphs], (25, 75))
    games = [game for game in fits if fits[game]]
    are_photographed_dice = fits["boggle"] and rows == 4 and high - low > UNEVEN_LIGHT
    return sorted(games, key=lambda game: game != "boggle") if are_photographed_dice else games


def _strands_fields(captions: list[Caption]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    lines = [caption for caption in captions if THEME.search(caption.text)][:1]
    for caption in sorted(captions, key=lambda caption: caption.y) if lines else ():
        reach = THEME_STEPS[len(lines) > 1] * max(caption.height, lines[-1].height)
        if 0 < caption.y - lines[-1].y < reach and caption.left < (lines[0].left + lines[0].right) / 2 < caption.right:
            lines.append(caption)
    if lines[1:]:
        fields["clue"] = " ".join(line.text for line in lines[1:]).lower()[-LONGEST_CLUE:]
    if count := THEME_WORDS.search(" ".join(caption.text for caption in captions)):
        fields["word_count"] = int(count[1])
    return fields


def _has_loose_tiles(lattice: Lattice) -> bool:
    """Whether the letters are on tiles with gaps between, as in a game, and not bare or in ruled squares."""
    step = np.hypot(*lattice.steps((0, 0))[:, 0])
    loose = [
        tile
        for glyph in lattice.glyphs
        if (tile := glyph.tile) and tile.dark != glyph.dark and tile.width < step and tile.box_fill < RULED
    ]
    return len(loose) > MOSTLY * len(lattice.cells)
