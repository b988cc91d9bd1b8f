"""The total scores of many boards, with one call into the search for each run of boards of one shape."""

import string
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

import numpy as np

from solver.engine.board import Board, read_board
from solver.engine.errors import PuzzleError, refusal
from solver.engine.kernels.grid import CUT_SHORT
from solver.engine.kernels.work import Budget
from solver.engine.lexicon import Lexicon
from solver.engine.puzzles import Grid, validate
from solver.engine.solvers.grid import grid_search, solve_grid

_LETTERS_AS_A = str.maketrans(string.ascii_letters, "a" * len(string.ascii_letters))


def score_boards(
    boards: Iterable[Any], lexicon: Lexicon | None = None, game: str = "boggle", **options: Any
) -> list[int]:
    """One total for each board, over every word: nothing is hidden.

    A board is typed as in a puzzle, and `options` are a grid's `moves`, `wrap`, `reuse` and `min_length`.
    """
    if isinstance(boards, str):
        raise TypeError("score_boards takes a list of boards, not one string.")
    for name in options.keys() - {"moves", "wrap", "reuse", "min_length"}:
        raise refusal(name, "score_boards has no such option.")
    boards, lexicon = list(boards), Lexicon.english() if lexicon is None else lexicon
    puzzle = validate({"kind": "grid", "board": "", "game": game, "hide": "none", "limit": 0, **options})
    assert isinstance(puzzle, Grid)
    totals: list[int] = []
    for shape, count, tiles in _runs(boards, lexicon, puzzle.rules.qu_die):
        run_totals = grid_search(puzzle, shape, lexicon, int(Budget.FULL)).totals(tiles, count)
        for hard in np.flatnonzero(run_totals == CUT_SHORT).tolist():
            index = len(totals) + hard
            result = solve_grid(puzzle.model_copy(update={"board": boards[index]}), lexicon, int(Budget.FULL))
            if not result.complete:
                raise refusal("boards", f"Board {index + 1} ran out of its work budget, so its total is not known.")
            run_totals[hard] = result.total_score
        totals += run_totals.tolist()
    return totals


def _runs(boards: list[Any], lexicon: Lexicon, qu_die: bool) -> Iterator[tuple[Board, int, bytes]]:
    """For each run of boards of one shape: the first, how many there are, and all their tile codes."""
    if not boards:
        return
    first = _read(boards, 0, qu_die)
    if letters := _letters_if_typed_alike(boards, first):
        yield first, len(boards), lexicon.codes.of_tiles(letters, qu_die)
        return
    every = (_read(boards, index, qu_die) for index in range(len(boards)))
    for _, alike in groupby(every, key=lambda board: (board.rows, board.columns)):
        run = list(alike)
        yield run[0], len(run), b"".join(lexicon.codes.of_tiles(board.tiles, qu_die) for board in run)


def _letters_if_typed_alike(boards: list[Any], first: Board) -> str:
    """All the tiles, if the boards differ only in their letters. Reading each would take longer than its search."""
    if set(map(type, boards)) != {str}:
        return ""
    text, skeleton = "\0".join(boards) + "\0", boards[0].translate(_LETTERS_AS_A) + "\0"
    one_letter_each = skeleton.count("a") == len(first.tiles) and all(
        len(tile) == 1 and tile.isalpha() for tile in first.tiles
    )
    if not (one_letter_each and text.isascii() and text.translate(_LETTERS_AS_A) == skeleton * len(boards)):
        return ""
    return text.encode().translate(None, skeleton.replace("a", "").encode()).decode()


def _read(boards: list[Any], index: int, qu_die: bool) -> Board:
    try:
        return read_board(boards[index], qu_die)
    except PuzzleError as error:
        raise refusal("boards", f"Board {index + 1}: {error.errors[0].message}") from None
