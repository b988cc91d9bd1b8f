"""How well a word describes four photos, by a model that puts pictures and text in one space."""

import base64
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from PIL import Image
from tokenizers import Tokenizer
from transformers import SiglipModel

from solver.meaning.catalogue import PHOTOS
from solver.meaning.loading import load, unit_vectors

# `python -m benchmarks.meaning --weights` fits this.
WEIGHTS = {"likeness": 60.0}

_SIDE = 224
# The model learnt only from texts padded to this length, and gives noise for shorter ones.
_TOKENS = 64
_MOST_WORDS_KEPT = 20_000

_word_vectors: dict[str, NDArray[np.float16]] = {}


@cache
def _model() -> tuple[Any, Tokenizer]:
    network, tokenizer = load(PHOTOS, SiglipModel)
    tokenizer.enable_padding(length=_TOKENS, pad_id=tokenizer.token_to_id("</s>"))
    tokenizer.enable_truncation(_TOKENS)
    return network, tokenizer


def describe(photos: Image.Image) -> str:
    """Their vector, a byte for each number, as text that can stand in an address."""
    network, _ = _model()
    pixels = np.array([photos.convert("RGB").resize((_SIDE, _SIDE), Image.Resampling.BICUBIC)])
    scaled = torch.tensor(pixels).permute(0, 3, 1, 2) / 127.5 - 1
    vector = unit_vectors(network.vision_model(scaled.to(network.dtype)).pooler_output).mean(axis=0)
    return base64.urlsafe_b64encode(np.rint(127 * vector / np.abs(vector).max()).astype(np.int8)).decode()


def signals(photos: str, words: Sequence[str]) -> NDArray[np.float32]:
    vector = np.frombuffer(base64.urlsafe_b64decode(photos), np.int8).astype(np.float32)
    likeness: NDArray[np.float32] = _vectors_of(words) @ vector / max(1, np.linalg.norm(vector))
    return likeness[:, None]


def _vectors_of(words: Sequence[str]) -> NDArray[np.float32]:
    """They are the slow part, and never change."""
    if len(_word_vectors) > _MOST_WORDS_KEPT:
        _word_vectors.clear()
    if new := [word for word in words if word not in _word_vectors]:
        network, tokenizer = _model()
        tokens = torch.tensor([tokenizer.encode(f"a photo of {word}").ids for word in new])
        vectors = unit_vectors(network.text_model(tokens).pooler_output)
        _word_vectors.update(zip(new, vectors.astype(np.float16), strict=True))
    return np.array([_word_vectors[word] for word in words], np.float32)
