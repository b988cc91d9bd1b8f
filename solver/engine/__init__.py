"""Words in, answers out. Nothing here knows about Django."""

from solver.engine.errors import FieldError, PuzzleError
from solver.engine.games import GAMES, Game
from solver.engine.kernels.work import Budget
from solver.engine.lexicon import Entry, Lexicon
from solver.engine.puzzles import Clue, Grid, Jumble, Phrase, Puzzle, Scramble, parse_puzzle
from solver.engine.result import Answer, Result
from solver.engine.schema import ResultData
from solver.engine.solvers.scoring import score_boards
from solver.engine.solvers.tallies import tally_boards
from solver.engine.solving import solve, warm_up
from solver.engine.trace import Trace, trace_search
from solver.engine.wordlists import WordListError

__all__ = [
    "GAMES",
    "Answer",
    "Budget",
    "Clue",
    "Entry",
    "FieldError",
    "Game",
    "Grid",
    "Jumble",
    "Lexicon",
    "Phrase",
    "Puzzle",
    "PuzzleError",
    "Result",
    "ResultData",
    "Scramble",
    "Trace",
    "WordListError",
    "parse_puzzle",
    "score_boards",
    "solve",
    "tally_boards",
    "trace_search",
    "warm_up",
]
