"""Derives the built-in English dictionary's data files. The same sources always give the same files.

python -m scripts.build_english SOURCES

docs/built-in.md says how to fill that folder.
"""

import argparse
import gzip
import re
from collections.abc import Collection, Iterator
from pathlib import Path

import numpy as np
from wordfreq import get_frequency_dict, zipf_frequency

from scripts.sources import scowl, webster
from scripts.sources.signals import word_signals
from scripts.sources.wordnet import WordNet, without_ending
from solver.engine.vocabulary.builtin import DATA, write_words
from solver.engine.vocabulary.offence import offensive_words

TRUSTED_LEVEL = 60
FAMILIAR_NAME_LEVEL = 60
OTHER_SPELLING_LEVEL = 95
# What is written this often and that word games lack is a name or an abbreviation.
DOUBTFUL_ZIPF = 3.0
# Words that games accept, which the sources have only as letters, names, abbreviations or rarities.
ALWAYS = {"a": 10, "i": 10, "ok": 35, "ew": 70, "za": 70, "zen": 50, "sudoku": 50}
NEIGHBOURING_LANGUAGES = ("de", "es", "fr", "it", "nl", "pt")
PREFIXES = ("anti", "micro", "mini", "mis", "multi", "non", "out", "over", "pre", "semi", "un", "under")
SUFFIXES = ("able", "ee", "ful", "ish", "less", "like", "ly", "ness")
# Webster's account of these is often an insult.
_DATED = {"negro", "negroes", "savage", "savages", "heathen", "idiot", "idiots", "gypsy", "gypsies", "jew", "jews"}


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

    candidates = filter(re.compile("[a-z]{3,}").fullmatch, get_frequency_dict("en").keys() - not_words)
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


def base_of(word: str, words: Collection[str], wordnet: WordNet) -> str:
    """The word that this one is an inflection of, if any. WordNet knows best, but lacks many words."""
    guesses = [] if wordnet.senses(word) or len(word) < 4 else [stem for stem in stems(word) if len(stem) > 2]
    return next((base for base in [*wordnet.bases(word), *guesses] if base in words), "")


def derivation(word: str, meanings: dict[str, str]) -> str:
    """For a word such as `unpeeled` or `evictee`, its parts and the meaning of its stem."""
    splits = [(word.removeprefix(prefix), f"{prefix}- + {{}}") for prefix in PREFIXES if word.startswith(prefix)]
    for suffix in filter(word.endswith, SUFFIXES):
        stem = word.removesuffix(suffix)
        forms = [re.sub("i$", "y", stem), f"{stem}e" if suffix[0] in "aeiy" else stem, re.sub(r"(.)\1$", r"\1", stem)]
        splits += [(form, f"{{}} + -{suffix}") for form in forms]
    known = ((stem, parts) for stem, parts in splits if len(stem) >= 4 and meanings.get(stem))
    return next((f"{parts.format(stem)}; {stem}: {meanings[stem]}" for stem, parts in known), "")


def definitions(words: Collection[str], bases: dict[str, str], sources: Sources) -> dict[str, str]:
    """WordNet's commonest meaning in each part of speech, or else whatever else is to be had."""
    wordnet, unfit = sources.wordnet, _DATED | offensive_words("en").keys()
    fallbacks = wordnet.compounds() | {
        word: meaning
        for word, meaning in webster.read_definitions(sources.webster).items()
        if unfit.isdisjoint([word, *re.findall("[a-z]+", meaning.lower())])
    }
    own = {
        word: "; ".join(f"({part}) {wordnet.senses(word, part)[0].definition}" for part in wordnet.parts(word))
        or ("" if wordnet.bases(word) else fallbacks.get(word, ""))
        for word in words
    }
    own |= {word: derivation(word, own) for word in words if not own[word] and not own.get(bases[word])}
    return {word: meaning for word, meaning in own.items() if meaning or own.get(bases[word])}


def build(folder: Path, output: Path) -> int:
    sources = Sources(folder)
    established = established_words(sources)
    words = sorted(established.keys() | current_words(sources, established))
    row_of = {word: row for row, word in enumerate(words)}
    bases = {word: base_of(word, row_of, sources.wordnet) for word in words}
    write_words(output, words)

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
    from_wordnet = word_signals(words, sources.wordnet)
    rows = [
        {
            "to_base": row_of[bases[word] or word] - row_of[word],
            "level": established.get(word, scowl.RAREST_LEVEL),
            "recent": word not in established,
            "name": word in names,
            # A word that SCOWL lacks belongs to no country in particular.
            **{f"{country}_level": levels.get(word, scowl.RAREST_LEVEL) for country, levels in usual.items()},
            **{country: word in levels or word not in anywhere for country, levels in accepted.items()},
            "capitalized": word in capitalized,
            "spell_checked": word in sources.spell_checked,
            **from_wordnet[word],
        }
        for word in words
    ]
    columns = {name: np.array([row[name] for row in rows], np.int32) for name in rows[0]}
    np.savez_compressed(output / "signals.npz", allow_pickle=False, **columns)

    meanings = definitions(words, bases, sources)
    lines = (
        f"{word}\t{meaning}\t{bases[word] * bool(meanings.get(bases[word]))}\n" for word, meaning in meanings.items()
    )
    (output / "definitions.tsv.gz").write_bytes(gzip.compress("".join(lines).encode(), mtime=0))
    return len(words)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("sources", type=Path)
    parser.add_argument("--output", type=Path, default=DATA / "en", help="default: the folder that the package ships")
    arguments = parser.parse_args()
    print(f"Wrote {build(arguments.sources, arguments.output):,} words to {arguments.output}")


if __name__ == "__main__":
    main()
