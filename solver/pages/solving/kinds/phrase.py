"""The page for anagrams of several words."""

from solver.pages.solving.forms import PuzzleForm, number, text
from solver.pages.solving.solution import Solution


class PhraseSolution(Solution):
    noun = "phrase"


class Form(PuzzleForm):
    main_fields = ("letters", "lengths", "max_words")
    solution_class = PhraseSolution

    letters = text("Letters", enterkeyhint="go", placeholder="Letters")
    lengths = text("Word lengths", placeholder="Such as 5 4")
    max_words = number("Most words", placeholder="3")
    include = text("Must include", "Words, with commas between.", placeholder="Any")
