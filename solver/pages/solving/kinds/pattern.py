"""The page for a crossword pattern."""

from solver.pages.forms import text
from solver.pages.solving.forms import PuzzleForm


class Form(PuzzleForm):
    main_fields = ("pattern", "has", "lacks")

    pattern = text("Pattern", placeholder="c?o*d", enterkeyhint="go")
    has = text("Must have", placeholder="Any")
    lacks = text("Must not have", placeholder="None")
