"""The Results of many grids that ask only for their totals, without a call into the search for each."""

from collections.abc import Iterator
from typing import Any

from solver.engine.board import Board
from solver.engine.kernels.compiler import Array
from solver.engine.kernels.grid import CUT_SHORT
from solver.engine.kernels.work import Budget
from solver.engine.lexicon import Lexicon
from solver.engine.puzzles import Grid
from solver.engine.result import Result
from solver.engine.solvers.board_runs import runs_of
from solver.engine.solvers.grid import grid_search
from solver.engine.solvers.ranking import NOTHING, hide_from

# A larger board gains nothing from sharing a call, and many of them would make one call very long.
_MOST_CELLS = 100


def tally_boards(puzzle: Grid, boards: list[Any], lexicon: Lexicon) -> Iterator[Result | None]:
    """What `solve` gives for the puzzle with each board, or None where only `solve` can tell.

    Raises PuzzleError on reaching a run that holds a bad board.
    """
    qu_die = puzzle.rules.qu_die
    totals_suffice = puzzle.limit == 0 and puzzle.words is None and not puzzle.rules.finds_a_list
    hidden: Array = lexicon.ratings_at(NOTHING)["offence"] >= hide_from(puzzle, lexicon)
    for shape, count, tiles in runs_of(boards, qu_die):
        if not totals_suffice or len(shape.tiles) > _MOST_CELLS:
            yield from [None] * count
            continue
        search = grid_search(puzzle, shape, lexicon, int(Budget.FULL))
        totals = search.totals(lexicon.codes.of_tiles(tiles, qu_die), count, hidden)
        rows = Board(shape.rows * count, shape.columns, tiles).shown(lexicon.language, qu_die)
        for top, (score, found, left_out) in zip(range(0, len(rows), shape.rows), totals.tolist(), strict=True):
            yield None if score == CUT_SHORT else _Tally(found, score, left_out, rows[top : top + shape.rows])


class _Tally(Result):
    def __init__(self, count: int, total_score: int, hidden: int, board: list[list[str]]) -> None:
        super().__init__(count, total_score, hidden, complete=True)
        self.words, self.board = [], board

    def extras(self) -> dict[str, Any]:
        return {"board": self.board}
