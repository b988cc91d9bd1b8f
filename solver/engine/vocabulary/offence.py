"""Which English words the `hide` option removes. Only whole words match, so `Scunthorpe` and `class` stay."""

import re
from enum import IntEnum
from functools import cache
from itertools import repeat

import numpy as np
from numpy.typing import NDArray

from solver.engine.vocabulary.builtin import DATA


class Offence(IntEnum):
    NONE = 0
    VULGAR = 1
    SLUR = 2


def english_offences(spelled: str, folded: str) -> NDArray[np.uint8]:
    """An `Offence` for each line. A phrase is as offensive as its worst word."""
    tiers = offensive_words()
    offences = np.fromiter(map(tiers.get, folded.split("\n"), repeat(0)), np.uint8)
    if any(mark in spelled for mark in " -'’"):
        for row, entry in enumerate(spelled.split("\n")):
            if not entry.isalpha():
                offences[row] = max(offences[row], *map(tiers.get, re.split("[ '’-]", entry), repeat(0)))
    return offences


@cache
def offensive_words() -> dict[str, int]:
    return {
        word: int(tier)
        for tier, name in ((Offence.VULGAR, "vulgar.txt"), (Offence.SLUR, "slurs.txt"))
        for word in re.sub("#.*", "", (DATA / name).read_text("utf-8")).split()
    }
