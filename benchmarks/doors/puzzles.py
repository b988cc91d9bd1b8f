"""The doors that take a puzzle. Each gives the number of answers that it found."""

import json
import re
import statistics
import time
from collections.abc import Callable
from functools import partial
from random import Random

from benchmarks.api.deployment import Deployment
from benchmarks.doors.inputs import MAKERS, Puzzle
from benchmarks.harness import duration, print_table, require_same
from solver.engine import Budget, solve

PUZZLE_COUNT = 9
BATCH_SECONDS = 0.5
LARGEST_BATCH = 1000


def in_python(puzzle: Puzzle, budget: Budget = Budget.FULL) -> int:
    return solve(puzzle, budget=budget).to_dict()["count"]


def on_command_line(site: Deployment, puzzle: Puzzle) -> int:
    clues = [f"{clue['letters']}:{','.join(map(str, clue['circled']))}" for clue in puzzle.get("clues", ())]
    arguments = clues or [puzzle.get("board") or puzzle["letters"]]
    if "game" in puzzle:
        arguments += ["--game", puzzle["game"]]
    if "lengths" in puzzle:
        arguments += ["--lengths", ",".join(map(str, puzzle["lengths"]))]
    if "words" in puzzle:
        (site.site.folder / "words.txt").write_text("\n".join(puzzle["words"]))
        arguments += ["--words", "words.txt"]
    return json.loads(site.site.run("solve", puzzle["kind"], *arguments, "--json").stdout)["count"]


def through_solve(site: Deployment, puzzle: Puzzle) -> int:
    return count_in(site.client.post("solve/", json=puzzle).raise_for_status().content)


def through_puzzles(site: Deployment, puzzle: Puzzle) -> int:
    reply = site.client.post("puzzles/", json=puzzle).raise_for_status()
    location = reply.headers["Location"]
    while reply.content.endswith(b'"result":null}'):
        reply = site.client.get(location)
    return count_in(reply.content)


def count_in(result: bytes) -> int:
    """Without parsing every answer, which would be the client's time."""
    return int(re.match(rb'"count":(\d+)', result[result.rindex(b'"count":') :])[1])


def on_page(site: Deployment, puzzle: Puzzle) -> int:
    fields = {name: puzzle[name] for name in ("board", "letters") if name in puzzle}
    fields |= {name: ", ".join(map(str, puzzle[name])) for name in ("words", "lengths") if name in puzzle}
    for number, clue in enumerate(puzzle.get("clues", ()), 1):
        fields |= {f"clue{number}": clue["letters"], f"circled{number}": clue["circled"]}
    address = f"{site.server.url}/solve/{puzzle.get('game') or puzzle['kind']}/"
    page = site.client.get(address, params=fields, headers={"HX-Target": "results"}).raise_for_status().text
    return int(re.search(r'id="summary".*?<strong>([\d,]+)', page)[1].replace(",", ""))


def median_time(door: Callable[[Puzzle], int], puzzles: list[Puzzle], budget: Budget) -> float:
    times = []
    for puzzle in puzzles:
        started = time.perf_counter()
        count = door(puzzle)
        times.append(time.perf_counter() - started)
        require_same(f"{door} on {puzzle}", count, in_python(puzzle, budget))
    return statistics.median(times)


def time_puzzles(site: Deployment, rng: Random) -> None:
    rows = []
    for name, make in MAKERS.items():
        puzzles = [make(rng) for _ in range(PUZZLE_COUNT)]
        direct = median_time(in_python, puzzles, Budget.FULL)
        batch = [make(rng) for _ in range(min(LARGEST_BATCH, int(BATCH_SECONDS / direct) + 2))]
        times = [
            direct,
            median_time(partial(on_command_line, site), puzzles[:3], Budget.FULL),
            median_time(partial(through_solve, site), puzzles, Budget.QUICK),
            median_time(partial(through_puzzles, site), puzzles, Budget.FULL),
            site.time_batch(batch) / len(batch),
            median_time(partial(on_page, site), puzzles, Budget.QUICK),
        ]
        rows.append([name, f"{statistics.median(map(in_python, puzzles)):,}", *map(duration, times)])
    header = ["Puzzle", "Answers", "Python", "Command", "`solve/`", "`puzzles/`", "In a batch", "Page"]
    print_table("One puzzle, every answer read: medians", header, rows)
