"""The one way in: a puzzle and a lexicon give a Result."""

from collections.abc import Callable, Mapping
from typing import Any

from solver.engine.errors import refusal
from solver.engine.games import GAMES
from solver.engine.kernels.work import Budget
from solver.engine.lexicon import Lexicon
from solver.engine.puzzles import Puzzle, validate
from solver.engine.result import Result
from solver.engine.solvers.grid import solve_grid
from solver.engine.solvers.jumble import solve_jumble
from solver.engine.solvers.phrase import solve_phrase
from solver.engine.solvers.scramble import solve_scramble
from solver.engine.vocabulary import BUILTINS, DEFAULT_DICTIONARY

_SOLVERS: dict[str, Callable[[Any, Lexicon, int], Result]] = {
    "grid": solve_grid,
    "scramble": solve_scramble,
    "phrase": solve_phrase,
    "jumble": solve_jumble,
}


def solve(puzzle: Puzzle | Mapping[str, Any], lexicon: Lexicon | None = None, *, budget: int = Budget.FULL) -> Result:
    """Searches the puzzle's own `words`, or else the lexicon, or else the built-in one. Raises PuzzleError."""
    valid = validate(puzzle)
    return _SOLVERS[valid.kind](valid, lexicon_for(valid, lexicon), int(budget))


def lexicon_for(puzzle: Puzzle, lexicon: Lexicon | None) -> Lexicon:
    if puzzle.words is not None:
        return puzzle.own_lexicon
    if lexicon is not None:
        return lexicon
    slug = puzzle.dictionary or DEFAULT_DICTIONARY
    if slug not in BUILTINS:
        raise refusal("dictionary", "Stored dictionaries belong to a site. Here, give a Lexicon or words.")
    return Lexicon.builtin(slug)


def warm_up() -> None:
    """Readies the built-in dictionary and every kernel, so that no later puzzle waits for a compiler."""
    for game in GAMES.values():
        solve(game.example).to_json()
    hard_board = {"kind": "grid", "board": "a" * 16, "words": ["a" * 15, "ab"]}
    solve(hard_board).to_json()
    Lexicon.english().look_up("word")
