"""Measures of how lines and cells look, from which a layout is judged."""

import re
from collections.abc import Callable, Sequence
from typing import TypeVar

T = TypeVar("T")

NEARLY_ALL = 0.8
LINKING_WORD = re.compile(r"(?i)\b(?:an?|and|in|is|of|on|the|to|with|de[rs]?|d[iu]e?|e[lt]|l[ae]s?|und)\b")

_SAMPLE_PIECES = 20
_PIECE_LENGTH = 2000
_LETTERS = re.compile(r"[^\W\d_]+")


def sample_lines(text: str) -> list[str]:
    """All the lines of a short text; of a long one, runs of lines from its start to its end."""
    step = len(text) // _SAMPLE_PIECES
    if step <= _PIECE_LENGTH:
        return text.split("\n")
    first, *others = (text[start : start + _PIECE_LENGTH].split("\n") for start in range(0, len(text), step))
    return (first[:-1] or first) + [line for piece in others for line in piece[1:-1]]


def share(items: Sequence[T], test: Callable[[T], object]) -> float:
    return sum(bool(test(item)) for item in items) / max(len(items), 1)


def mean_words(texts: Sequence[str]) -> float:
    return sum(len(text.split()) for text in texts) / max(len(texts), 1)


def distinct_share(texts: Sequence[str]) -> float:
    return len(set(texts)) / max(len(texts), 1)


def is_sorted(texts: Sequence[str]) -> bool:
    """In alphabetical order, and too long for that to be chance."""
    return len(texts) >= 5 and list(texts) == sorted(texts, key=str.casefold)


def letter_case(text: str) -> str:
    """`upper`, `lower` or `title`, by the first word."""
    word = found[0] if (found := _LETTERS.search(text)) else ""
    return "upper" if word.isupper() and len(word) > 1 else "lower" if word.islower() else "title"
