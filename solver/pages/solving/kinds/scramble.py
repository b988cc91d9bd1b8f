"""The page for single words from a set of tiles."""

from solver.pages.solving.forms import PuzzleForm, number, text


class Form(PuzzleForm):
    main_fields = ("letters", "length")

    letters = text("Letters", enterkeyhint="go", placeholder="Letters")
    length = number("Length", placeholder="Any")
    pattern = text("Pattern", "Known letters, with ? for the rest.", placeholder="c?a??")
