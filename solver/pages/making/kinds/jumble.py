"""A Jumble's order and its sheet."""

from typing import Any

from django import forms

from solver.engine.alphabet import fold
from solver.engine.kinds.jumble.maker import JumbleOrder
from solver.pages.forms import text
from solver.pages.making.forms import OrderForm, games_ordered_with
from solver.pages.making.sheets import Sheet


class JumbleSheet(Sheet):
    @property
    def clues(self) -> list[dict[str, Any]]:
        """Each with its `squares`: a letter, and whether it is circled."""
        words = (fold(readings[0], self.language) for readings in self.fields["clues"])
        return [
            {**clue, "squares": [(letter, place in clue["circled"]) for place, letter in enumerate(word)]}
            for clue, word in zip(self.puzzle["clues"], words, strict=True)
        ]

    @property
    def final_words(self) -> list[list[str]]:
        letters = filter(str.isalpha, fold(self.key["answer"], self.language))
        return [[next(letters) for _ in range(length)] for length in self.puzzle["lengths"]]


class JumbleForm(OrderForm):
    tab = "Jumble"
    games = games_ordered_with(JumbleOrder)
    sheet_class = JumbleSheet
    promise = "Each clue is a common word with one reading, and the circles spell your answer."

    answer = text("Final answer", placeholder="piece of cake")
    clue = forms.CharField(label="Riddle", help_text="Printed above the final answer.", required=False)


FORMS = [JumbleForm]
