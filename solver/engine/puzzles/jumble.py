"""The newspaper Jumble: scrambled clues whose circled letters make a final answer."""

from typing import Annotated, ClassVar, Literal

from pydantic import BaseModel, Field

from solver.engine.errors import counted, refusal
from solver.engine.limits import MAX_CLUES, MAX_PHRASE_LETTERS, MAX_TILES
from solver.engine.puzzles.base import BasePuzzle
from solver.engine.puzzles.fields import NOT_A_FLAG, TEXT_AS_LIST, Lengths, Text
from solver.engine.tiles import read_letters


class Clue(BaseModel):
    """One scrambled word."""

    model_config = BasePuzzle.model_config

    letters: Text = Field(description="The scrambled letters.")
    circled: Annotated[
        tuple[Annotated[int, Field(ge=0, lt=MAX_TILES), NOT_A_FLAG], ...],
        Field(max_length=MAX_TILES),
        TEXT_AS_LIST,
    ] = Field((), description="The circled positions in the solved word, counted from 0.")


class Jumble(BasePuzzle):
    """Scrambled clues whose circled letters make a final phrase."""

    game: ClassVar[str] = "jumble"

    kind: Literal["jumble"]
    clues: tuple[Clue, ...] = Field(min_length=1, max_length=MAX_CLUES, description="The scrambled words.")
    lengths: Lengths | None = Field(
        None,
        description="The length of each word of the final answer. Without them it has up to three words.",
    )

    def read(self, language: str) -> list[str]:
        """Each clue's folded letters."""
        clue_letters = []
        for number, clue in enumerate(self.clues, 1):
            name = f"Clue {number}: "
            letters = read_letters(clue.letters, language, "clues", most=MAX_TILES, name=name)
            if max(clue.circled, default=0) >= len(letters):
                raise refusal(
                    "clues",
                    f"{name}It has {counted(len(letters), 'letter')}, so its positions run from 0 to "
                    f"{len(letters) - 1} and {max(clue.circled)} cannot be circled.",
                )
            if len(set(clue.circled)) < len(clue.circled):
                raise refusal("clues", f"{name}A position is circled twice.")
            clue_letters.append(letters)
        circled = sum(len(clue.circled) for clue in self.clues)
        if circled > MAX_PHRASE_LETTERS:
            raise refusal("clues", f"At most {MAX_PHRASE_LETTERS} letters can be circled.")
        if self.lengths and sum(self.lengths) != circled:
            raise refusal(
                "lengths",
                f"These add up to {sum(self.lengths)}, but the clues circle {counted(circled, 'letter')}.",
            )
        return clue_letters

    def _letters_as_typed(self) -> str:
        return " ".join("".join(clue.letters.split()) for clue in self.clues)
