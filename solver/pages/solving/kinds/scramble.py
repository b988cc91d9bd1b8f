"""The page for single words from a set of tiles."""

from solver.engine.kinds.scramble.games import ScrambleGame
from solver.pages.solving.forms import PuzzleForm, number, text

SHORTEST_OFFERED = 3
LENGTHS_OFFERED = 6


class Form(PuzzleForm):
    main_fields = ("letters", "length", "through")
    game: ScrambleGame

    letters = text("Letters", enterkeyhint="go", placeholder="Letters")
    length = number("Length", placeholder="Any")
    through = text("Through a letter on the board", maxlength="1", placeholder="None")
    pattern = text("Pattern", "Known letters, with ? for the rest.", placeholder="c?a??")

    def applies(self, name: str) -> bool:
        return name != "min_length" or not (self.game.uses_every_tile or self.game.needs_length)

    def offered_lengths(self) -> range:
        shortest = max(SHORTEST_OFFERED, self.game.min_length)
        return range(shortest, shortest + LENGTHS_OFFERED)
