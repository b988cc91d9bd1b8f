"""The JSON form of a Result, for those who describe or check it."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

_Cell = Annotated[list[int], Field(min_length=2, max_length=2)]


class AnswerData(BaseModel):
    """One word or phrase."""

    model_config = ConfigDict(extra="forbid", defer_build=True)

    word: str = Field(description="In lower case. A phrase has single spaces.")
    score: int
    common: bool = Field(description="Whether most people know it.")
    path: list[_Cell] = Field(default_factory=list, description="Grids: `[row, column]` from 0 for each tile.")
    blanks: str = Field("", description="Scrambles: the letters that blanks stood for.")
    spellings: list[str] = Field(
        default_factory=list, description="Other spellings of the same letters, if the dictionary has any."
    )


class ResultData(BaseModel):
    """The answers to a puzzle."""

    model_config = AnswerData.model_config

    answers: list[AnswerData] = Field(description="Best first, up to the puzzle's `limit`.")
    count: int = Field(description="How many answers were found and not hidden, whatever `limit` is.")
    total_score: int = Field(description="The scores of all those together.")
    hidden: int = Field(description="How many answers `hide` removed.")
    complete: bool = Field(description="False if the search ran out of its work budget and there may be more.")
    board: list[list[str]] = Field(default_factory=list, description="Grids: the tiles as read, `.` for a hole.")
    missing: list[str] = Field(default_factory=list, description="Grids with `words`: those not found.")
    leftover: str = Field("", description="`word-search`: the letters in no word, in reading order.")
    clues: list[list[str]] = Field(default_factory=list, description="Jumbles: each clue's words, likeliest first.")
    circled: list[str] = Field(
        default_factory=list,
        description="Jumbles: the circled letters of each reading of the clues, likeliest first, "
        "with `?` for those of a clue that makes no word.",
    )
