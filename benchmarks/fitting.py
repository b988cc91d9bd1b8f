"""Fitting the weights of a ranking to puzzles whose answers are known."""

import numpy as np

_STEPS = 15


def fit_weights(
    puzzles: list[tuple[np.ndarray, int, np.ndarray | float]], start: np.ndarray, pull: float
) -> np.ndarray:
    """The weights that make the answers likeliest among their candidates, by Newton's method, pulled towards `start`.

    Each puzzle has a row of signals for each candidate, the answer's row, and the log odds that need no weight.
    """
    weights = start.astype(float)
    for _ in range(_STEPS):
        slope, curvature = pull * (start - weights), pull * np.eye(len(weights))
        for signals, answer, fixed_odds in puzzles:
            odds = signals @ weights + fixed_odds
            chances = np.exp(odds - odds.max())
            chances /= chances.sum()
            spread = signals - chances @ signals
            slope += spread[answer]
            curvature += (spread.T * chances) @ spread
        weights += np.linalg.solve(curvature, slope) / 2
    return weights
