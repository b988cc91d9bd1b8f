"""What replies hold. These build the replies, and describe them in the schema."""

from datetime import datetime
from typing import Any, Literal
from uuid import UUID

from pydantic import BaseModel, ConfigDict, Field

from solver.api.inputs import Puzzle
from solver.engine import ResultData

JobStatus = Literal["queued", "running", "solved", "failed"]


class Output(BaseModel):
    model_config = ConfigDict(from_attributes=True)


class Cause(Output):
    field: str = Field(description="`body` when the fault is in the request as a whole.")
    message: str


class Problem(Output):
    """An error, as RFC 9457 lays out."""

    type: str
    title: str
    status: int
    detail: str
    errors: list[Cause] = Field([], description="In every 400.")


class Job(Output):
    id: UUID
    status: JobStatus = Field(validation_alias="status_name")
    error: str = Field(description="Why it failed. Otherwise empty.")
    created_at: datetime


class PuzzleSummary(Job):
    kind: str
    game: str
    letters: str = Field(description="The puzzle's letters, cut short if there are many.")
    title: str
    starred: bool
    count: int | None
    total_score: int | None


class StoredPuzzle(PuzzleSummary):
    puzzle: Puzzle
    result: ResultData | None = Field(description="Null until it is solved.")


class PuzzlePage(Output):
    results: list[PuzzleSummary]
    next: str | None = Field(description="The address of the next page, or null after the last.")


class Scan(Job):
    puzzle: dict[str, Any] | None = Field(description="Ready to send to `solve/` or `puzzles/`.")
    doubtful: list[list[int] | int] = Field(
        description="To check: `[row, column]` in `board`, `guesses` or `sides`, or an index in `letters` or `clues`."
    )
    other_games: list[str] = Field(description="If the puzzle's `game` is a guess, the others that fit the picture.")


class Batch(Output):
    id: UUID
    status: str = Field(
        description="`solved` once every puzzle has been solved or has failed.",
        json_schema_extra={"enum": ["queued", "running", "solved"]},
    )
    total: int
    solved: int
    failed: int
    created_at: datetime


class BatchLine(Output):
    """One line of a batch's results."""

    index: int = Field(description="The puzzle's place in the batch, from 0.")
    status: JobStatus
    result: ResultData | None = Field(None, description="If solved.")
    errors: list[Cause] = Field([], description="If failed.")


class Reading(Output):
    layout: str
    column: int | None
    description: str
    first_words: list[str]


class Dictionary(Output):
    slug: str = Field(description="What a puzzle's `dictionary` takes.")
    name: str
    language: str
    public: bool
    status: Literal["importing", "ready", "failed"] = Field(
        description="Of the last import. Until one succeeds, the words from before it stay in use."
    )
    word_count: int
    error: str = Field(description="Why the last import failed. Shown to the owner alone.")
    report: dict[str, Any] | None = Field(description="How the file was read. Shown to the owner alone.")
    readings: list[Reading] = Field(
        description="The ways to read a list whose import failed for want of a `layout` or `column`."
    )
    note: str = Field(description="What the last change did, such as `Added quern`. Shown to the owner alone.")


class DictionaryList(Output):
    results: list[Dictionary]
    next: None = Field(description="Always null: the list comes whole.")


class Word(Output):
    word: str
    is_word: bool
    spellings: list[str] = Field([], description="Other spellings that differ only in their accents.")
    common: bool = False
    likelihood: float = Field(0, description="From 0 to about 8. One more is ten times as frequent.")
    definition: str | None = None
