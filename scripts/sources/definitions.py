"""Chooses each English word's definition."""

import gzip
import re
from pathlib import Path

from scripts.sources import webster
from scripts.sources.wordnet import WordNet
from solver.engine.vocabulary.offence import offensive_words

PREFIXES = ("anti", "micro", "mini", "mis", "multi", "non", "out", "over", "pre", "semi", "un", "under")
SUFFIXES = ("able", "ee", "ful", "ish", "less", "like", "ly", "ness")
# Webster's account of these is often an insult.
_DATED = {"negro", "negroes", "savage", "savages", "heathen", "idiot", "idiots", "gypsy", "gypsies", "jew", "jews"}


def write_definitions(path: Path, bases: dict[str, str], wordnet: WordNet, webster_file: Path) -> None:
    """A line for each of the words in `bases` that can be defined: the word, its meanings, and its base form."""
    meanings = _meanings(bases, wordnet, webster_file)
    rows = ((word, meaning, bases[word] if meanings.get(bases[word]) else "") for word, meaning in meanings.items())
    path.write_bytes(gzip.compress("".join("\t".join(row) + "\n" for row in rows).encode(), mtime=0))


def _derivation(word: str, meanings: dict[str, str]) -> str:
    """For a word such as `unpeeled` or `evictee`, its parts and the meaning of its stem."""
    splits = [(word.removeprefix(prefix), f"{prefix}- + {{}}") for prefix in PREFIXES if word.startswith(prefix)]
    for suffix in filter(word.endswith, SUFFIXES):
        stem = word.removesuffix(suffix)
        forms = [re.sub("i$", "y", stem), f"{stem}e" if suffix[0] in "aeiy" else stem, re.sub(r"(.)\1$", r"\1", stem)]
        splits += [(form, f"{{}} + -{suffix}") for form in forms]
    known = ((stem, parts) for stem, parts in splits if len(stem) >= 4 and meanings.get(stem))
    return next((f"{parts.format(stem)}; {stem}: {meanings[stem]}" for stem, parts in known), "")


def _meanings(bases: dict[str, str], wordnet: WordNet, webster_file: Path) -> dict[str, str]:
    """WordNet's commonest meaning in each part of speech, or else whatever else is to be had."""
    unfit = _DATED | offensive_words("en").keys()
    fallbacks = wordnet.compounds() | {
        word: meaning
        for word, meaning in webster.read_definitions(webster_file).items()
        if unfit.isdisjoint([word, *re.findall("[a-z]+", meaning.lower())])
    }
    own = {
        word: "; ".join(f"({part}) {wordnet.senses(word, part)[0].definition}" for part in wordnet.parts(word))
        or ("" if wordnet.bases(word) else fallbacks.get(word, ""))
        for word in bases
    }
    own |= {word: _derivation(word, own) for word in bases if not own[word] and not own.get(bases[word])}
    return {word: meaning for word, meaning in own.items() if meaning or own.get(bases[word])}
