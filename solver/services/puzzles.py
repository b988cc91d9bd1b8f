"""Solving puzzles: at once in a request, or stored and solved as a job."""

import json

from solver import engine
from solver.engine import Budget, PuzzleError, parse_puzzle, solve
from solver.models import Owner, Puzzle, PuzzleResult, Queue, User
from solver.services import crowding, jobs, lexicons


def solve_now(user: User | None, puzzle: engine.Puzzle) -> engine.Result:
    """Solve under the small budget, storing nothing. Raises PuzzleError."""
    with crowding.budget_for(user) as budget:
        result = solve(puzzle, lexicons.lexicon_for(user, puzzle.dictionary), budget=budget)
    if not result.complete and budget < Budget.QUICK:
        raise crowding.CrowdedError
    return result


def submit(owner: Owner, puzzle: engine.Puzzle, *, title: str = "") -> Puzzle:
    """Store a puzzle and queue it. Raises PuzzleError if the owner cannot use its dictionary."""
    stored = Puzzle(
        **owner.fields,
        spec_json=json.dumps(puzzle.to_dict(), separators=(",", ":")),
        kind=puzzle.kind,
        game=puzzle.game,
        letters=puzzle.summary[: Puzzle.LETTERS_LENGTH],
        version=lexicons.version_for(owner.user, puzzle.dictionary),
        title=title,
    )
    return jobs.enqueue(stored)


def solve_stored(stored: Puzzle) -> None:
    """The job. Every puzzle starts on the quick queue, and only one that outruns its budget moves on."""
    quick = stored.queue == Queue.QUICK
    try:
        puzzle = parse_puzzle(stored.spec)
        lexicon = lexicons.lexicon_as_saved(puzzle.dictionary, stored.version)
        result = solve(puzzle, lexicon, budget=Budget.QUICK if quick else Budget.FULL)
    except PuzzleError as error:
        raise jobs.JobFailed(str(error)) from error
    if quick and not result.complete:
        raise jobs.NeedsMoreTime
    result_json = result.to_json()
    with jobs.finishing(stored, count=result.count, total_score=result.total_score, complete=result.complete):
        # By id, or the two rows would refer to each other and keep the JSON in memory.
        PuzzleResult.objects.create(puzzle_id=stored.pk, json=result_json)
