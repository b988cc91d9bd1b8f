"""Whether Strands takes a word, as a theme word or towards a hint. The board alone cannot say which."""

from solver.engine.alphabet import fold
from solver.engine.kinds.grid.model import Grid
from solver.engine.kinds.grid.referee import traced
from solver.engine.kinds.strands.model import Strands
from solver.engine.kinds.strands.solver import solve_strands
from solver.engine.play import Play, Verdict


def referee_strands(puzzle: Strands, play: Play) -> Verdict:
    language = play.lexicon.language
    grid = Grid.from_fields({"game": "any-grid", "board": puzzle.tiles(language), "min_length": puzzle.shortest})
    verdict = traced(grid, play)
    if play.letters not in play.lexicon:
        # Names and spangrams of several words are in no dictionary.
        solutions = solve_strands(puzzle, play.lexicon, play.budget).solutions
        if any(fold(answer["word"], language) == play.letters for solution in solutions for answer in solution):
            return verdict
    for part in play.parts if play.letters not in play.lexicon else [""]:
        play.require_listed(puzzle, part)
    return verdict
