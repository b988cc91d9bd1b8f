"""How many guesses `next_guesses` takes to find real Wordle answers, and how long a turn takes.

python -m benchmarks.wordle ANSWERS.txt [--weights]

The file has an answer on each line. The shipped weights were fitted to the odd lines of such a file, counted from 1, so
the even lines are the fair measure.
"""

import argparse
import time
from collections import Counter
from functools import cache
from pathlib import Path

import numpy as np

from benchmarks.fitting import fit_weights
from benchmarks.harness import duration, percentile, print_table
from solver.engine import Budget, Lexicon, solve
from solver.engine.kinds.wordle.guessing import TRIES
from solver.engine.kinds.wordle.odds import answer_signals
from solver.engine.kinds.wordle.solver import words_of_length

_PULL_TO_ZERO = 0.1


def marks_for(guess: str, answer: str) -> str:
    spare = Counter(hidden for letter, hidden in zip(guess, answer, strict=True) if letter != hidden)
    marks = ""
    for letter, hidden in zip(guess, answer, strict=True):
        marks += "g" if letter == hidden else "y" if spare[letter] > 0 else "."
        spare[letter] -= letter != hidden
    return marks


def play_all(answers: list[str], hard: bool) -> tuple[np.ndarray, list[float]]:
    """The guesses that each answer took, with one past the last try for a loss, and the time of each distinct turn."""
    times = []

    @cache
    def suggested(guesses: str) -> list[str]:
        started = time.process_time()
        result = solve({"game": "wordle", "guesses": guesses, "hard": hard}).to_dict()
        times.append(time.process_time() - started)
        return list(result["next_guesses"])

    def play(answer: str) -> int:
        guesses = ""
        for turn in range(1, TRIES + 1):
            for guess in suggested(guesses)[:1]:
                if guess == answer:
                    return turn
                guesses += f" {guess}:{marks_for(guess, answer)}"
        return TRIES + 1

    return np.array(list(map(play, answers))), times


def fitted_weights(answers: list[str]) -> dict[str, float]:
    lexicon = Lexicon.english()
    nodes, letters, _ = words_of_length(lexicon, len(answers[0]), Budget.FULL)
    numbers = lexicon.trie.word_at[nodes]
    signals = answer_signals(letters, lexicon.ratings_at(nodes)[numbers], lexicon.codes)
    rows, table = lexicon.spellings.of_words(numbers), np.column_stack(list(signals.values()))
    weights = fit_weights(
        [(table, rows.index(answer), 0.0) for answer in answers if answer in rows],
        np.zeros(len(signals)),
        _PULL_TO_ZERO,
    )
    return dict(zip(signals, weights.round(2).tolist(), strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("answers", type=Path)
    parser.add_argument("--weights", action="store_true", help="only print the weights that fit the odd lines")
    arguments = parser.parse_args()
    answers = arguments.answers.read_text("utf-8").lower().split()
    if arguments.weights:
        print_table("Fitted weights", ["Signal", "Weight"], fitted_weights(answers[::2]).items())
        return
    solve({"game": "wordle"})
    rows = []
    for mode in ("Normal", "Hard"):
        taken, times = play_all(answers, hard=mode == "Hard")
        spans = map(duration, (percentile(times, 50), times[0], max(times)))
        rows.append([mode, f"{taken.mean():.3f}", f"{taken[1::2].mean():.3f}", f"{np.mean(taken > TRIES):.2%}", *spans])
    print_table(
        f"Wordle: {len(answers):,} answers, in processor time",
        ["Mode", "Guesses", "On the even lines", "Lost", "Median turn", "First turn", "Longest turn"],
        rows,
    )


if __name__ == "__main__":
    main()
