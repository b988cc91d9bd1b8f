"""How well the built-in dictionaries match the words that a game accepts and that people use.

python -m benchmarks.words SPELLING_BEES.jsonl [--weights]

Each line of the file is {"puzzle": {...}, "accepted": "..."}. The shipped weights of `common` were fitted to the first,
third, fifth... line of such a file, so the other lines are measured apart.
"""

import argparse
import json
from pathlib import Path

import numpy as np
from wordfreq import iter_wordlist

from benchmarks.harness import print_table
from solver.engine import Lexicon, solve
from solver.engine.vocabulary import BUILTINS
from solver.engine.vocabulary.english import english_table
from solver.engine.vocabulary.ranking import common_signals
from solver.engine.vocabulary.usage import english_frequencies

_COMMONEST = 5000
_PULL_TO_ZERO = 1.0
_FITTING_STEPS = 12

Day = tuple[dict[str, bool], set[str]]
"""Whether each word found is common, and the words that the game accepted."""


def read_days(path: Path) -> list[Day]:
    cases = map(json.loads, path.read_text("utf-8").splitlines())
    return [
        ({answer.word: answer.common for answer in solve(case["puzzle"]).answers}, set(case["accepted"].split()))
        for case in cases
    ]


def figures(days: list[Day]) -> list[str]:
    """An accepted word that is not found counts against the recall."""
    accepted = [(word, found) for found, words in days for word in words]
    right = sum(found.get(word, False) for word, found in accepted)
    precision, recall = right / sum(sum(found.values()) for found, _ in days), right / len(accepted)
    entries = {word: Lexicon.english().look_up(word) for word in {word for word, _ in accepted}}
    return [
        f"{sum(word in found for word, found in accepted) / len(accepted):.2%}",
        f"{sum(words <= found.keys() for found, words in days) / len(days):.0%}",
        f"{precision:.1%}",
        f"{recall:.1%}",
        f"{2 * precision * recall / (precision + recall):.3f}",
        f"{sum(bool(entries[word] and entries[word].definition) for word, _ in accepted) / len(accepted):.1%}",
    ]


def fit(days: list[Day]) -> dict[str, float]:
    """Logistic regression of the game's verdicts on the signals, by Newton's method."""
    table = english_table()
    signals = common_signals(table, english_frequencies(table), "american")
    row_of = {word: row for row, word in enumerate(table.words)}
    rows, verdicts = zip(*((row_of[word], word in accepted) for found, accepted in days for word in found), strict=True)
    matrix, weights = np.column_stack(list(signals.values()))[list(rows)], np.zeros(len(signals))
    for _ in range(_FITTING_STEPS):
        chances = 1 / (1 + np.exp(-matrix @ weights))
        curvature = (matrix.T * (chances * (1 - chances))) @ matrix + _PULL_TO_ZERO * np.eye(len(weights))
        weights += np.linalg.solve(curvature, matrix.T @ (verdicts - chances) - _PULL_TO_ZERO * weights)
    return dict(zip(signals, weights.round(2).tolist(), strict=True))


def coverage(slug: str) -> list[str]:
    lexicon = Lexicon.builtin(slug)
    commonest = [word for word in iter_wordlist(slug) if len(word) >= 3 and word.isalpha()][:_COMMONEST]
    return [slug, f"{len(lexicon):,}", f"{sum(word in lexicon for word in commonest) / len(commonest):.1%}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("puzzles", type=Path)
    parser.add_argument("--weights", action="store_true", help="also print the weights that fit the odd lines")
    arguments = parser.parse_args()
    days = read_days(arguments.puzzles)

    parts = {"Odd lines": days[::2], "Even lines": days[1::2], "All": days}
    header = ["Days", "Accepted words found", "Days complete", "`common`: precision", "Recall", "F1", "Defined"]
    print_table(f"Spelling Bee: {len(days):,} days", header, [[name, *figures(part)] for name, part in parts.items()])
    header = ["Dictionary", "Words", f"Of wordfreq's {_COMMONEST:,} commonest"]
    print_table("Built-in dictionaries", header, map(coverage, BUILTINS))
    if arguments.weights:
        print_table("Fitted weights", ["Signal", "Weight"], fit(days[::2]).items())


if __name__ == "__main__":
    main()
