"""Derives the built-in English dictionary's data files. The same sources always give the same files.

python -m scripts.build_english SOURCES

docs/built-in.md says how to fill that folder.
"""

import argparse
import re
from collections.abc import Collection, Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from wordfreq import get_frequency_dict, zipf_frequency

from scripts.sources import scowl
from scripts.sources.definitions import write_definitions
from scripts.sources.signals import word_signals
from scripts.sources.wordnet import WordNet, without_ending
from solver.engine.vocabulary.builtin import DATA, write_words

BASIC_LEVEL = 10
TRUSTED_LEVEL = 60
FAMILIAR_NAME_LEVEL = 60
OTHER_SPELLING_LEVEL = 95
# What is written this often and that word games lack is a name or an abbreviation.
DOUBTFUL_ZIPF = 3.0
# Words that games accept, which the sources have only as letters, names, abbreviations or rarities.
ALWAYS = {"a": 10, "i": 10, "ok": 35, "ew": 70, "za": 70, "zen": 50, "sudoku": 50}
NEIGHBOURING_LANGUAGES = ("de", "es", "fr", "it", "nl", "pt")


class Sources:
    def __init__(self, folder: Path) -> None:
        self.scowl = folder / "usr/share/dict/scowl"
        self.wordnet = WordNet(folder / "usr/share/wordnet")
        self.webster = folder / "usr/share/dictd/gcide.dict.dz"
        # Neither is copied: they only confirm that a word from SCOWL or from current use is a word.
        self.game_words = set((folder / "word-list/words.txt").read_text("utf-8").split())
        self.spell_checked = set((folder / "en_GB.txt").read_text("utf-8").split())

    def names(self, *more_categories: str, rarest: int = scowl.RAREST_LEVEL) -> set[str]:
        """In lower case, since that is how a corpus confuses them with words."""
        return set(map(str.lower, scowl.levels(self.scowl, "upper", "proper-names", *more_categories, rarest=rarest)))


def established_words(sources: Sources) -> dict[str, int]:
    """SCOWL's words with their levels. A rare or very short one must be confirmed."""
    levels = {
        word: level
        for word, level in scowl.levels(sources.scowl, "words").items()
        if word.islower() and (word in sources.game_words or (level <= TRUSTED_LEVEL and len(word) >= 3))
    }
    # The level of an abbreviation says nothing of how well it is known as a word.
    abbreviations = sources.game_words & scowl.levels(sources.scowl, "abbreviations").keys()
    return dict.fromkeys(abbreviations, scowl.RAREST_LEVEL) | levels | ALWAYS


def current_words(sources: Sources, established: Collection[str]) -> set[str]:
    """Further words that people write today and a list confirms, with their inflections."""
    not_words = sources.names("abbreviations", "roman-numerals")
    capitalized = {entry.lower() for entry in sources.spell_checked if not entry.islower()}
    rare = scowl.levels(sources.scowl, "words")

    def is_confirmed(word: str) -> bool:
        in_others = word in sources.spell_checked or word in rare
        suspect = word in capitalized or zipf_frequency(word, "en") >= DOUBTFUL_ZIPF
        if word in sources.game_words:
            return in_others or not suspect
        # The other two also pass names, abbreviations, and foreign words that stand in set phrases.
        return in_others and not suspect and len(word) > 3 and bool(re.search("[aeiouy]", word)) and is_native(word)

    listed = (sources.game_words | sources.spell_checked | rare.keys()) - not_words
    candidates = filter(re.compile("[a-z]{3,}").fullmatch, listed & get_frequency_dict("en").keys())
    words = {word for word in candidates if word not in established and is_confirmed(word)}
    confirmed = (sources.game_words | sources.spell_checked) - not_words
    forms = {form for form in confirmed if form.isascii() and form.isalpha() and not words.isdisjoint(stems(form))}
    return (words | forms).difference(established)


def is_native(word: str) -> bool:
    english = zipf_frequency(word, "en")
    return all(zipf_frequency(word, language) < english + 0.5 for language in NEIGHBOURING_LANGUAGES)


def stems(word: str) -> Iterator[str]:
    """What the word would be an inflection of, going by its ending alone."""
    if doubled := re.fullmatch(r"(.+[aeiou]([^aeiouslf]))\2(?:ed|ing)", word):
        yield doubled[1]
    yield from without_ending(re.sub("ied$", "ies", word), "verb")


def base_of(word: str, levels: dict[str, int], wordnet: WordNet) -> str:
    """The word that this one is an inflection of, if any. WordNet knows best, but lacks many words."""
    # The basic words that it lacks are function words: `during` is no form of `dure`.
    can_guess = len(word) > 3 and levels[word] > BASIC_LEVEL and not wordnet.senses(word)
    guesses = [stem for stem in stems(word) if len(stem) > 2] if can_guess else []
    return next((base for base in [*wordnet.bases(word), *guesses] if base in levels), "")


def signal_columns(levels: dict[str, int], bases: dict[str, str], sources: Sources) -> dict[str, NDArray[np.int32]]:
    row_of = {word: row for row, word in enumerate(levels)}
    anywhere = scowl.levels(sources.scowl, "words")
    usual = {
        country: dict.fromkeys(anywhere, OTHER_SPELLING_LEVEL)
        | scowl.levels(sources.scowl, "words", dialects=dialects)
        | ALWAYS
        for country, dialects in scowl.USUAL_SPELLINGS.items()
    }
    accepted = {
        country: scowl.levels(sources.scowl, "words", dialects=dialects)
        for country, dialects in scowl.ACCEPTED_SPELLINGS.items()
    }
    names = sources.names("abbreviations", rarest=FAMILIAR_NAME_LEVEL)
    capitalized = sources.names(rarest=95)
    from_wordnet = word_signals(levels, sources.wordnet)
    rows = [
        {
            "to_base": row_of[bases[word] or word] - row_of[word],
            "level": level,
            "name": word in names,
            # A word that SCOWL lacks belongs to no country in particular.
            **{f"{country}_level": own.get(word, scowl.RAREST_LEVEL) for country, own in usual.items()},
            **{country: word in own or word not in anywhere for country, own in accepted.items()},
            "capitalized": word in capitalized,
            "spell_checked": word in sources.spell_checked,
            **from_wordnet[word],
        }
        for word, level in levels.items()
    ]
    return {name: np.array([row[name] for row in rows], np.int32) for name in rows[0]}


def build(folder: Path, output: Path) -> int:
    sources = Sources(folder)
    established = established_words(sources)
    current = dict.fromkeys(current_words(sources, established), scowl.RAREST_LEVEL)
    levels = dict(sorted((established | current).items()))
    bases = {word: base_of(word, levels, sources.wordnet) for word in levels}
    write_words(output, list(levels))
    np.savez_compressed(output / "signals.npz", allow_pickle=False, **signal_columns(levels, bases, sources))
    write_definitions(output / "definitions.tsv.gz", bases, sources.wordnet, sources.webster)
    return len(levels)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("sources", type=Path)
    parser.add_argument("--output", type=Path, default=DATA / "en", help="default: the folder that the package ships")
    arguments = parser.parse_args()
    print(f"Wrote {build(arguments.sources, arguments.output):,} words to {arguments.output}")


if __name__ == "__main__":
    main()
