"""Batches: many puzzles sent at once, solved in chunks, and read back as lines in the order they came."""

from solver.services.batches.chunks import solve_chunk
from solver.services.batches.lifecycle import (
    MAX_BATCH_PUZZLES,
    delete,
    delete_expired,
    progress,
    result_lines,
    submit,
    wait,
)

__all__ = ["MAX_BATCH_PUZZLES", "delete", "delete_expired", "progress", "result_lines", "solve_chunk", "submit", "wait"]
