"""The models as jobs use them: each call is charged to the owner, and none is made once their time is spent."""

from collections.abc import Callable
from functools import partial
from time import monotonic
from typing import TypeVar

from PIL.Image import Image

from solver import meaning
from solver.engine.scoring import Scorer
from solver.services import quotas

T = TypeVar("T")


def scorer_for(user_id: int | None, address: str = "") -> Scorer | None:
    """None if the models are not installed."""
    if not meaning.is_installed():
        return None
    return lambda *question: _charged(user_id, address, partial(meaning.score, *question)) or {}


def describe_photos(user_id: int | None, address: str, photos: Image) -> str | None:
    return _charged(user_id, address, partial(meaning.describe_photos, photos)) if meaning.is_installed() else None


def _charged(user_id: int | None, address: str, call: Callable[[], T]) -> T | None:
    if not quotas.charge_model_time(user_id, address, 0):
        return None
    started = monotonic()
    outcome = call()
    quotas.charge_model_time(user_id, address, monotonic() - started)
    return outcome
