"""The kinds of puzzle. Each is defined once, for the form, the API, the command line and Python."""

from solver.engine.puzzles.grid import Grid
from solver.engine.puzzles.jumble import Clue, Jumble
from solver.engine.puzzles.parsing import KINDS, Puzzle, parse_puzzle, validate
from solver.engine.puzzles.phrase import Phrase
from solver.engine.puzzles.scramble import Scramble

__all__ = ["KINDS", "Clue", "Grid", "Jumble", "Phrase", "Puzzle", "Scramble", "parse_puzzle", "validate"]
