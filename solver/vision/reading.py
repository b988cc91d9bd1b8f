"""What the picture reader hands back."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Reading:
    """A puzzle ready to solve, and the tiles that a person should check.

    `doubtful` holds `[row, column]` pairs for a grid, and indexes into `letters` for a scramble.
    """

    puzzle: dict[str, Any]
    doubtful: list[list[int]] | list[int]
