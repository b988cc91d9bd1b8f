"""Field types that several kinds share. Each also takes the text that a form or a command line sends."""

import re
from collections.abc import Callable
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, Strict

from solver.engine.limits import MAX_PHRASE_LETTERS, MAX_PHRASE_WORDS

_LIST_SEPARATOR = re.compile(r"[\s,;]+")


def _not_a_flag(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("This must be a whole number.")
    return value


def _split_text(value: Any) -> Any:
    if isinstance(value, str):
        return [item for item in _LIST_SEPARATOR.split(value.strip().strip("[]()")) if item]
    return value


def _ignoring_case(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def _at_most(most: int, what: str) -> Callable[[tuple[int, ...]], tuple[int, ...]]:
    def check(lengths: tuple[int, ...]) -> tuple[int, ...]:
        if sum(lengths) > most:
            raise ValueError(f"These add up to {sum(lengths)}, and {what} can have at most {most} letters.")
        return lengths

    return check


NOT_A_FLAG = BeforeValidator(_not_a_flag)
TEXT_AS_LIST = BeforeValidator(_split_text)
ANY_CASE = BeforeValidator(_ignoring_case)

Text = Annotated[str, Strict()]
Lengths = Annotated[
    tuple[Annotated[int, Field(ge=1, le=MAX_PHRASE_LETTERS), NOT_A_FLAG], ...],
    Field(min_length=1, max_length=MAX_PHRASE_WORDS),
    AfterValidator(_at_most(MAX_PHRASE_LETTERS, "a phrase")),
    TEXT_AS_LIST,
]
