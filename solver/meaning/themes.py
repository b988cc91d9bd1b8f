"""How well a Strands solution's words belong together and with the clue, by a sentence embedding model."""

from collections.abc import Sequence
from functools import cache
from itertools import groupby
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from tokenizers import Tokenizer
from transformers import AutoModel

from solver.meaning.catalogue import THEMES
from solver.meaning.loading import load, unit_vectors

# `python -m benchmarks.meaning --weights` fits these.
WEIGHTS = {
    "words with each other": 27.0,
    "words with their nearest": 0.0,
    "words with the spangram": 33.0,
    "words with the clue": 21.0,
    "spangram with the clue": 0.0,
}


@cache
def _model() -> tuple[Any, Tokenizer]:
    network, tokenizer = load(THEMES, AutoModel)
    tokenizer.no_padding()
    return network, tokenizer


def signals(clue: str, solutions: Sequence[str]) -> NDArray[np.float64]:
    entries = [solution.split(",") for solution in solutions]
    vectors = _vectors_of({clue}.union(*entries))
    return np.array([_signals(vectors[clue], np.array([vectors[word] for word in words])) for words in entries])


def _signals(clue: NDArray[np.float32], entries: NDArray[np.float32]) -> list[float]:
    """Means, so that a solution gains nothing by having more words."""
    spangram, words = entries[0], entries[1:]
    count, pairs = max(1, len(words)), words @ words.T
    np.fill_diagonal(pairs, 0)
    return [
        pairs.sum() / count / max(1, count - 1),
        pairs.max(axis=1, initial=0).sum() / count,
        (words @ spangram).sum() / count,
        (words @ clue).sum() / count,
        spangram @ clue,
    ]


def _vectors_of(texts: set[str]) -> dict[str, NDArray[np.float32]]:
    """Texts with the same number of tokens go together, so none is padded."""
    network, tokenizer = _model()
    tokens = {text: tokenizer.encode(text).ids for text in sorted(texts)}
    vectors: dict[str, NDArray[np.float32]] = {}
    for _, group in groupby(sorted(tokens, key=lambda text: len(tokens[text])), lambda text: len(tokens[text])):
        batch = list(group)
        states = network(torch.tensor([tokens[text] for text in batch])).last_hidden_state
        vectors.update(zip(batch, unit_vectors(states.mean(dim=1)), strict=True))
    return vectors
