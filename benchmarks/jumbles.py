"""How often a real Jumble's final answer is ranked first, and in the top ten, and how long it takes.

python -m benchmarks.jumbles PUZZLES.jsonl

Each line of the file is {"puzzle": {...}, "final": "..."}. The answer's words may stand in any order.
"""

import json
import math
import time

from benchmarks.harness import duration, parse_arguments, percentile, print_table
from solver.engine import solve, warm_up


def rank(final: str, phrases: list[str]) -> float:
    words = sorted(final.split())
    return next((place for place, phrase in enumerate(phrases, 1) if sorted(phrase.split()) == words), math.inf)


def main() -> None:
    cases = list(map(json.loads, parse_arguments(__doc__, "puzzles").puzzles.read_text("utf-8").splitlines()))
    warm_up()
    ranks, times = [], []
    for case in cases:
        started = time.perf_counter()
        phrases = solve(case["puzzle"]).words
        times.append(time.perf_counter() - started)
        ranks.append(rank(case["final"], phrases))
    shares = [f"{sum(place <= top for place in ranks) / len(ranks):.1%}" for top in (1, 10)]
    print_table(
        f"Jumbles: {len(cases):,} puzzles",
        ["First", "In the top ten", "Median", "95th percentile", "Longest"],
        [[*shares, *map(duration, (percentile(times, 50), percentile(times, 95), max(times)))]],
    )


if __name__ == "__main__":
    main()
