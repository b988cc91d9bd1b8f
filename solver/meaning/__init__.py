"""Small open models that judge answers by a puzzle's photos or clue. They are optional, and load on first use.

Nothing here raises: without the models, or when one fails, there are no scores and the letters alone rank.
"""

from __future__ import annotations

import logging
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from typing import TYPE_CHECKING

from solver.meaning.catalogue import is_installed

if TYPE_CHECKING:
    from PIL.Image import Image

    from solver.engine.scoring import Scorer, Task

__all__ = ["describe_photos", "installed_scorer", "is_installed", "score"]

logger = logging.getLogger(__name__)

# Each has `signals(evidence, answers)`, with a row for each answer, and `WEIGHTS` for its columns.
MODULES = {"photos": "solver.meaning.photos", "ending": "solver.meaning.endings", "theme": "solver.meaning.themes"}

# One call already takes every core. This also keeps two threads from loading the same model.
_one_call = threading.Lock()


def installed_scorer() -> Scorer | None:
    return score if is_installed() else None


def score(task: Task, evidence: str, answers: Sequence[str]) -> dict[str, float]:
    with _using_a_model():
        module = import_module(MODULES[task])
        scores = module.signals(evidence, answers) @ list(module.WEIGHTS.values())
        return dict(zip(answers, scores.tolist(), strict=False))
    return {}


def describe_photos(photos: Image) -> str | None:
    """A 4 Pics puzzle's `photos`, from a picture of the four together."""
    if is_installed():
        with _using_a_model():
            from solver.meaning.photos import describe

            return describe(photos)
    return None


@contextmanager
def _using_a_model() -> Iterator[None]:
    try:
        with _one_call:
            yield
    except Exception:
        logger.exception("A model failed, so the letters alone rank this puzzle")
