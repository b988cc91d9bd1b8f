"""A puzzle's answers as its page needs them. A kind that shows more has a subclass."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from solver.engine import Game
from solver.pages.solving.listing import Answer, Choices, Listing


@dataclass(frozen=True)
class Solution:
    """A Result with the puzzle that it answers, both as JSON, and the language of the dictionary that was chosen."""

    noun: ClassVar[str] = "word"

    game: Game
    spec: Mapping[str, Any]
    result: Mapping[str, Any]
    language: str

    @property
    def has_points(self) -> bool:
        return self.game.sort == "score"

    def for_script(self) -> dict[str, Any]:
        """What the kind's script needs in order to show this solution."""
        return {}

    def answers(self, choices: Choices) -> list[Answer]:
        """Those to list, before the filter."""
        return list(self.result["answers"])

    def listing(self, choices: Choices) -> Listing:
        order = self.spec.get("sort") or self.game.sort
        return Listing(self.answers(choices), order, choices, fold_rare=not self.spec.get("words"))
