"""From the puzzles of a batch, as they were sent, to their results."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import groupby
from typing import Any

import orjson

from solver.engine import Grid, Lexicon, PuzzleError, Result, parse_puzzle, solve, tally_boards
from solver.models import User
from solver.services import lexicons

LexiconFor = Callable[[str | None], Lexicon]

# A turn can end only between calls into the search, so one call takes no more boards than this.
_BOARDS_AT_ONCE = 250


def outcomes(user: User, puzzles: Iterable[Any]) -> Iterator[bytes | PuzzleError]:
    """Each puzzle's Result as JSON, or what is wrong with it."""
    lexicon_for = cache(partial(lexicons.lexicon_for, user))
    for alike in _runs_alike(puzzles):
        for data, tally in zip(alike, _tallies(alike, lexicon_for), strict=True):
            try:
                yield (tally or _solve(data, lexicon_for)).to_json()
            except PuzzleError as error:
                yield error


def _solve(data: object, lexicon_for: LexiconFor) -> Result:
    puzzle = parse_puzzle(data)
    return solve(puzzle, lexicon_for(puzzle.dictionary))


def _runs_alike(puzzles: Iterable[Any]) -> Iterator[list[Any]]:
    """Neighbours that ask only for totals and differ only in their boards. Any other puzzle is alone."""
    for shared, group in groupby(puzzles, _all_but_the_board):
        run, size = list(group), _BOARDS_AT_ONCE if shared else 1
        yield from (run[start : start + size] for start in range(0, len(run), size))


def _all_but_the_board(data: Any) -> bytes | None:
    # As JSON, because to Python `false` equals 0.
    return orjson.dumps(data | {"board": None}) if isinstance(data, dict) and data.get("limit") == 0 else None


def _tallies(alike: list[Any], lexicon_for: LexiconFor) -> Sequence[Result | None]:
    """None for each puzzle that must be solved alone, which is also how a bad one gets its own error."""
    try:
        if len(alike) > 1 and isinstance(first := parse_puzzle(alike[0]), Grid):
            return list(tally_boards(first, [data.get("board") for data in alike], lexicon_for(first.dictionary)))
    except PuzzleError:
        pass
    return [None] * len(alike)
