"""The last check on a layout: whether what was read in it could be a puzzle's letters."""

import re
from collections import Counter
from statistics import fmean

from solver.vision.letters import Guess

# The fewer the letters, the more easily scenery lines up like them, so the surer each must be.
FEW = 5
LEAST_CONFIDENCE_OF_FEW = 0.85
LEAST_CONFIDENCE = 0.65
# Dots, bars and crosses read well as letters, and are what patterns and icons are made of.
PLAIN_SHAPES = "oilx"
MOST_PLAIN = 0.75
KEYBOARD = re.compile("qwert|azert|yuiop|sdfgh|xcvbn")


def looks_like_a_puzzle(guesses: list[Guess]) -> bool:
    if not guesses:
        return False
    texts = [guess.text for guess in guesses]
    counts = Counter(texts)
    least = LEAST_CONFIDENCE_OF_FEW if len(guesses) <= FEW else LEAST_CONFIDENCE
    is_pattern = len(counts) == 1 or (
        sum(counts[shape] for shape in PLAIN_SHAPES) > MOST_PLAIN * len(texts) and len(counts) < len(texts)
    )
    is_keyboard = len(texts) <= 40 and KEYBOARD.search("".join(texts))
    return fmean(guess.confidence for guess in guesses) >= least and not is_pattern and not is_keyboard
