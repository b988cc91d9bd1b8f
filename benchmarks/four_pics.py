"""How often the answer to a real 4 Pics 1 Word puzzle is ranked first, and in the top five.

python -m benchmarks.four_pics PUZZLES.jsonl [--weights]

Each line of the file is {"puzzle": {...}, "answer": "..."}. The shipped weights were fitted to such a file,
so the last row fits them again to half of the puzzles at a time and ranks only the other half.
"""

import argparse
import json
import math
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from benchmarks.fitting import fit_weights
from benchmarks.harness import print_table, require_same
from solver.engine import solve
from solver.engine.vocabulary.english import english_table
from solver.engine.vocabulary.ranking import Scores, english_picture_signals
from solver.engine.vocabulary.usage import english_frequencies

_PULL_TO_ZERO = 1.0


@dataclass(frozen=True)
class Choice:
    """One puzzle's candidates, in the order that `solve` gave."""

    answer: int | None
    frequencies: Scores
    signals: Scores
    tile_odds: Scores

    def rank(self, scores: Scores) -> float:
        """A tie counts against the answer."""
        return math.inf if self.answer is None else int((scores >= scores[self.answer]).sum())


def read_choices(path: Path) -> tuple[list[Choice], list[str]]:
    """The puzzles, and the names of the signals."""
    table = english_table()
    zipf = english_frequencies(table)
    signals = english_picture_signals(table, zipf)
    matrix = np.column_stack(list(signals.values()))
    row_of = {word: row for row, word in enumerate(table.words)}

    choices = []
    for case in map(json.loads, path.read_text("utf-8").splitlines()):
        puzzle, answer = case["puzzle"], case["answer"]
        tiles = Counter(puzzle["letters"])
        words = [found.word for found in solve(puzzle).answers]
        require_same(f"every word fits {puzzle}", all(Counter(word) <= tiles for word in words), True)
        require_same(f"{answer} is found if it is listed", answer in words, answer in row_of)
        rows = [row_of[word] for word in words]
        spare = [(tiles - Counter(word)).values() for word in words]
        tile_odds = np.array([-sum(math.lgamma(count + 1) for count in counts) for counts in spare])
        choices.append(Choice(words.index(answer) if answer in words else None, zipf[rows], matrix[rows], tile_odds))
    return choices, list(signals)


def fit(choices: list[Choice]) -> Scores:
    known = [(choice.signals, choice.answer, choice.tile_odds) for choice in choices if choice.answer is not None]
    return fit_weights(known, np.zeros(choices[0].signals.shape[1]), _PULL_TO_ZERO)


def held_out_ranks(choices: list[Choice]) -> list[float]:
    ranks = []
    for known, unseen in ((choices[::2], choices[1::2]), (choices[1::2], choices[::2])):
        weights = fit(known)
        ranks += [choice.rank(choice.signals @ weights + choice.tile_odds) for choice in unseen]
    return ranks


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("puzzles", type=Path)
    parser.add_argument("--weights", action="store_true", help="also print the weights that fit all the puzzles")
    arguments = parser.parse_args()
    choices, names = read_choices(arguments.puzzles)

    rankings = {
        "Plain word frequency": [choice.rank(choice.frequencies) for choice in choices],
        "`solve`": [math.inf if choice.answer is None else choice.answer + 1 for choice in choices],
        "Refitted, on held-out halves": held_out_ranks(choices),
    }
    rows = [
        [name, *(f"{sum(rank <= top for rank in ranks) / len(ranks):.1%}" for top in (1, 5))]
        for name, ranks in rankings.items()
    ]
    print_table(f"4 Pics 1 Word: {len(choices):,} puzzles", ["Ranking", "First", "In the top five"], rows)
    if arguments.weights:
        print_table("Fitted weights", ["Signal", "Weight"], zip(names, fit(choices).round(2), strict=True))


if __name__ == "__main__":
    main()
