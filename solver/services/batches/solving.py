"""From the puzzles of a batch, as they were sent, to their results."""

from collections.abc import Iterable, Iterator
from functools import cache, partial

from solver.engine import PuzzleError, parse_puzzle, solve
from solver.models import User
from solver.services import lexicons


def outcomes(user: User, puzzles: Iterable[object]) -> Iterator[bytes | PuzzleError]:
    """Each puzzle's Result as JSON, or what is wrong with it."""
    lexicon_for = cache(partial(lexicons.lexicon_for, user))
    for data in puzzles:
        try:
            puzzle = parse_puzzle(data)
            yield solve(puzzle, lexicon_for(puzzle.dictionary)).to_json()
        except PuzzleError as error:
            yield error
