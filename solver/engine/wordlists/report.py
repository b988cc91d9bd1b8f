"""What the reader tells the user: how a file was read and what was skipped, or why it is refused."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from solver.engine.alphabet import one_line
from solver.engine.limits import MAX_ALPHABET, MAX_WORD_LETTERS

EXAMPLES = 10
_EXCERPT_LENGTH = 80


class WordListError(ValueError):
    """A word list that cannot be used. The message names the cause, in words for the user."""


class Skip(StrEnum):
    TITLE = "a title or heading"
    HEADER = "column names"
    TOTAL = "a row of totals"
    COMMENT = "a comment"
    REPEAT = "a repeat of an earlier entry"
    MISFIT = "does not fit the columns"
    NOT_LETTERS = "has digits or symbols"
    TOO_LONG = f"longer than {MAX_WORD_LETTERS} letters"
    FOREIGN = f"has a rare letter, and a list can use only {MAX_ALPHABET} different ones"


@dataclass
class Skipped:
    count: int = 0
    examples: list[str] = field(default_factory=list)


@dataclass
class ImportReport:
    layout: str = ""
    word_count: int = 0
    first_words: list[str] = field(default_factory=list)
    skipped: dict[Skip, Skipped] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    def skip(self, reason: Skip, entries: Iterable[str]) -> None:
        for entry in entries:
            skipped = self.skipped.setdefault(reason, Skipped())
            skipped.count += 1
            if len(skipped.examples) < EXAMPLES and excerpt(entry) not in skipped.examples:
                skipped.examples.append(excerpt(entry))

    def to_dict(self) -> dict[str, Any]:
        skipped = [{"reason": reason.value, **vars(skipped)} for reason, skipped in self.skipped.items()]
        return vars(self) | {"skipped": skipped}


def check_limit(amount: float, limit: int, unit: str) -> None:
    if amount > limit:
        raise WordListError(f"The list has more than the limit of {limit:,} {unit}.")


def excerpt(text: str) -> str:
    return one_line(text[:_EXCERPT_LENGTH]) + "…" * (len(text) > _EXCERPT_LENGTH)
