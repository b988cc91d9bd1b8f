"""The job of solving one chunk of a batch."""

import math
import time
import zlib
from collections.abc import Sequence

import orjson

from solver.engine import PuzzleError
from solver.models import Batch, BatchChunk
from solver.services import jobs
from solver.services.batches.lines import failed_line, solved_line
from solver.services.batches.solving import outcomes

PARTS = 10
# After this much, a chunk sends its other puzzles to the back of the queue, in halves. So other work gets a turn,
# idle workers get a share, progress shows, and no row grows large.
TURN_SECONDS = 2.0
TURN_BYTES = 8 * 2**20


def enqueue_chunks(batch: Batch, start: int, puzzles: Sequence[object], parts: int) -> None:
    size = max(1, math.ceil(len(puzzles) / parts))
    runs = {start + offset: puzzles[offset : offset + size] for offset in range(0, len(puzzles), size)}
    jobs.enqueue_all(
        [
            BatchChunk(user_id=batch.user_id, batch=batch, start=at, size=len(run), puzzles=orjson.dumps(run))
            for at, run in runs.items()
        ]
    )


def solve_chunk(chunk: BatchChunk) -> None:
    stored = BatchChunk.objects.filter(pk=chunk.pk).select_related("batch__user").defer(None).first()
    if stored is None or stored.finished:
        return
    puzzles = orjson.loads(stored.puzzles)
    # One of the puzzles may be what ended the last attempt. Dividing them, again if need be, singles it out.
    suspect = chunk.attempts > 1 and chunk.size > 1
    lines, failures = ([], 0) if suspect else _take_turn(stored, puzzles)
    done = len(lines)
    with jobs.finishing(chunk, size=done, failures=failures, lines=zlib.compress(b"".join(lines), 1)):
        enqueue_chunks(stored.batch, chunk.start + done, puzzles[done:], PARTS if suspect else 2)


def _take_turn(chunk: BatchChunk, puzzles: list[object]) -> tuple[list[bytes], int]:
    """The lines of as many puzzles as fit in a turn, and how many of them failed."""
    deadline = time.monotonic() + TURN_SECONDS
    lines: list[bytes] = []
    failures = size = 0
    for index, outcome in enumerate(outcomes(chunk.batch.user, puzzles), chunk.start):
        if isinstance(outcome, PuzzleError):
            failures += 1
            lines.append(failed_line(index, outcome.errors))
        else:
            lines.append(solved_line(index, outcome))
        size += len(lines[-1])
        if size > TURN_BYTES or time.monotonic() > deadline:
            break
    return lines, failures
