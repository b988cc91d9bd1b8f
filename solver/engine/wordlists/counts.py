"""Reads a column of counts, however its country writes them: `1,234.5`, `1.234,5`, `1 234`, `12%`."""

import math
import re

NUMBER = re.compile(r"[-+−]?[.,]?\d[\d.,' ]*(?:[eE][-+]?\d+)? ?%?")

_DECORATION = str.maketrans({" ": None, "'": None, "%": None, "−": "-"})


def is_number(cell: str) -> bool:
    return NUMBER.fullmatch(cell) is not None


def read_counts(cells: list[str]) -> list[float]:
    """A cell that is not a number counts as 0."""
    if not "".join(cells).isdecimal():
        cells = [cell.translate(_DECORATION) if is_number(cell) else "" for cell in cells]
        for mark in ",.":
            if _groups_thousands(mark, cells):
                cells = [cell.replace(mark, "") for cell in cells]
                break
    counts = {cell: _count(cell) for cell in set(cells)}
    return [counts[cell] for cell in cells]


def _groups_thousands(mark: str, cells: list[str]) -> bool:
    """The column as a whole decides: beside `987`, `1.234` is over a thousand; beside `0.5`, it is not."""
    grouped = re.compile(rf"[-+]?[1-9]\d{{0,2}}(?:[{mark}]\d{{3}})+(?:[^\d{mark}]\d+)?")
    marked = [cell for cell in cells if mark in cell]
    # Where every cell reads as `1.234`, either reading gives the same order, so the usual one is taken.
    usual_decimals = mark == "." and all(cell.count(".") == 1 and "," not in cell for cell in cells if cell)
    return bool(marked) and not usual_decimals and all(map(grouped.fullmatch, marked))


def _count(cell: str) -> float:
    try:
        count = float(cell.replace(",", "."))
    except ValueError:
        return 0.0
    return count if math.isfinite(count) else 0.0
