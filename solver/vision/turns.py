"""Which way up a board is. A camera pointed at a table cannot tell."""

import numpy as np

from solver.vision.letters import SURE, legibility
from solver.vision.patches import Patch

# How many cells are tried.
SAMPLE = 10
# Letters are read more surely than this, upright or on one of their sides.
ILLEGIBLE = 0.4


def looks_legible(patches: list[Patch]) -> bool:
    """Whether a few of the cells hold anything like letters, some way up. Reading them all takes far longer."""
    return len(patches) <= 4 * SAMPLE or any(_legibility(patches, quarters) > ILLEGIBLE for quarters in (0, 2))


def lies_on_its_side(patches: list[Patch]) -> bool:
    """Upright capitals have one height and many widths. The recogniser reads them nearly as well on their side."""
    low, high = np.percentile([patch.ink.shape for patch in patches], (15, 85), axis=0)
    height_spread, width_spread = high - low
    return bool(height_spread > 1.5 * width_spread + 1)


def best_turn(patches: list[Patch]) -> tuple[int, float]:
    """How many quarter turns anticlockwise stand the letters upright, and the confidence then."""
    scores = [_legibility(patches, quarters) for quarters in range(4)]
    # The recogniser also reads a line that has been turned once too far, as it would a vertical sign.
    quarters = int(np.argmax(np.add(scores, np.roll(scores, -1) / 2)))
    return (quarters if scores[quarters] > SURE else 0), scores[quarters]


def _legibility(patches: list[Patch], quarters: int) -> float:
    return legibility([patch.turned(quarters) for patch in patches[:: max(1, len(patches) // SAMPLE)]])
