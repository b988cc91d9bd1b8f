"""Boggle dice, whose letters each land any way up."""

from dataclasses import replace

from solver.vision.boards import FULL, LARGEST_GAME, Board
from solver.vision.lattices import Cell, Lattice
from solver.vision.letters import SURE, Guess, read_capital
from solver.vision.patches import Patch

# Turning each tile to its best must gain this much confidence, since any shape gains a little from four tries.
LEAST_GAIN = 0.05
# Another letter this close behind could be the right one: M and W, N and Z, C and U.
CLOSE_RIVAL = 0.05


def read_dice(lattice: Lattice, patches: dict[Cell, Patch], *, to_beat: float) -> Board | None:
    """The board with each tile turned to where it reads best, if that is plainly better than `to_beat`."""
    rows, columns = lattice.shape
    if to_beat + LEAST_GAIN >= 1:
        return None
    if rows != columns or not 16 <= rows * columns <= LARGEST_GAME or len(patches) < FULL * rows * columns:
        return None
    board = Board({cell: _best_side(patch) for cell, patch in patches.items()})
    return board if board.confidence > max(SURE, to_beat + LEAST_GAIN) else None


def _best_side(patch: Patch) -> Guess:
    guesses = [read_capital(patch.turned(quarters)) for quarters in range(4)]
    best = max(guesses, key=lambda guess: guess.confidence)
    contested = any(other.text != best.text and other.confidence > best.confidence - CLOSE_RIVAL for other in guesses)
    return replace(best, suspect=best.suspect or contested)
