"""The total scores of many boards, with one call into the search for each run of boards of one shape."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from solver.engine.errors import refusal
from solver.engine.kernels.grid import CUT_SHORT, TOTAL_SCORE
from solver.engine.kernels.work import Budget
from solver.engine.lexicon import Lexicon
from solver.engine.puzzles import Grid, validate
from solver.engine.solvers.board_runs import runs_of
from solver.engine.solvers.grid import grid_search, solve_grid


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
    for shape, count, tiles in runs_of(boards, puzzle.rules.qu_die):
        codes = lexicon.codes.of_tiles(tiles, puzzle.rules.qu_die)
        run_totals = grid_search(puzzle, shape, lexicon, int(Budget.FULL)).totals(codes, count)[:, TOTAL_SCORE]
        for hard in np.flatnonzero(run_totals == CUT_SHORT).tolist():
            index = len(totals) + hard
            result = solve_grid(puzzle.model_copy(update={"board": boards[index]}), lexicon, int(Budget.FULL))
            if not result.complete:
                raise refusal("boards", f"Board {index + 1} ran out of its work budget, so its total is not known.")
            run_totals[hard] = result.total_score
        totals += run_totals.tolist()
    return totals
