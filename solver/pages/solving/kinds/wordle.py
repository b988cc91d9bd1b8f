"""Wordle's page. The guesses are one line of text, which the script shows as rows of tiles."""

from collections.abc import Mapping
from typing import Any

from django import forms

from solver.engine.alphabet import own_letters
from solver.engine.kinds.wordle.model import USUAL_LENGTH, Guess
from solver.pages.forms import number, text
from solver.pages.solving.forms import PuzzleForm
from solver.pages.solving.solution import Solution


class WordleSolution(Solution):
    def for_script(self) -> dict[str, Any]:
        return {"ownLetters": own_letters(self.language)}


class Form(PuzzleForm):
    main_fields = ("guesses", "length", "hard")
    kept_fields = (*PuzzleForm.kept_fields, "length", "hard")
    solution_class = WordleSolution
    popular_games = {"wordle": 1}

    guesses = text("Guesses", "Each like crane:.yg.. with g for green, y for yellow and . for grey.")
    length = number("Letters", placeholder=str(USUAL_LENGTH))
    hard = forms.BooleanField(label="Hard mode", required=False)

    @classmethod
    def typed(cls, spec: Mapping[str, Any]) -> dict[str, Any]:
        """The length is always filled, so that a kept one cannot contradict the guesses."""
        guesses = " ".join(Guess(**guess).as_text() for guess in spec.get("guesses", ()))
        return {"length": ""} | super().typed(spec) | {"guesses": guesses}

    def has_letters(self) -> bool:
        """With no guess there are still opening words to suggest."""
        return True

    def applies(self, name: str) -> bool:
        return name != "min_length"
