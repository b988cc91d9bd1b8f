"""How often the first chain for a real Letter Boxed has at most two words that the game accepts, and how long it takes.

python -m benchmarks.letter_boxed PUZZLES.jsonl

Each line of the file is {"puzzle": {...}, "accepted": "WORD WORD ..."}. No weight was fitted to such a file.
"""

import json
import time

from benchmarks.harness import duration, parse_arguments, percentile, print_table
from solver.engine import solve


def main() -> None:
    cases = list(map(json.loads, parse_arguments(__doc__, "puzzles").puzzles.read_text("utf-8").splitlines()))
    solve(cases[0]["puzzle"]).to_dict()
    short, won, times = 0, 0, []
    for case in cases:
        started = time.process_time()
        solutions = solve(case["puzzle"]).to_dict()["solutions"]
        times.append(time.process_time() - started)
        if solutions and len(solutions[0]) <= 2:
            short += 1
            won += {answer["word"] for answer in solutions[0]} <= set(case["accepted"].split())
    print_table(
        f"Letter Boxed: {len(cases):,} puzzles, in processor time",
        ["At most two words", "And accepted", "Median", "Longest"],
        [[f"{short / len(cases):.1%}", f"{won / len(cases):.1%}", *map(duration, (percentile(times, 50), max(times)))]],
    )


if __name__ == "__main__":
    main()
