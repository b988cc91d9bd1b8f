"""Single words from a set of tiles."""

from solver.engine.kinds.kind import Kind
from solver.engine.kinds.scramble.maker import MAKERS
from solver.engine.kinds.scramble.model import Scramble
from solver.engine.kinds.scramble.referee import referee_scramble
from solver.engine.kinds.scramble.solver import ScrambleResult, solve_scramble

KIND = Kind(
    Scramble,
    solve_scramble,
    ScrambleResult,
    referee_scramble,
    heading="Scrambles",
    main_field="letters",
    how_to_type="LETTERS are the tiles, with ? for a blank.",
    makers=MAKERS,
)
