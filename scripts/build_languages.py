"""Derives the words of the built-in dictionaries other than English. The same sources always give the same files.

python -m scripts.build_languages SOURCES [SLUG...]

docs/built-in.md says how to fill that folder.
"""

import argparse
import gzip
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from wordfreq import get_frequency_dict

from scripts.sources.hunspell import Hunspell
from solver.engine.alphabet import fold
from solver.engine.vocabulary.builtin import DATA, write_words

_WORD = re.compile("(?![ivx]+$)(?=.*[aeiouyäöü])[a-zäöüñ]{3,}")
"""Folded. Roman numerals are left out, and so are the many abbreviations that have no vowel."""


class Language(NamedTuple):
    read: Callable[[Path], Iterable[str]]
    short_words: str
    """Those of one or two letters, which the sources lack or mix with symbols. Model-labelled."""
    not_words: str
    """Frequent abbreviations and names that the source does not mark. Model-labelled."""


def french(sources: Path) -> set[str]:
    # `||` marks the symbols of units, and these parts of speech are names, affixes, numerals and errors.
    unwanted = re.compile(r"\|\||po:(npr|prn|patr|pfx|sfx|nbro|err)\b")
    dictionary = Hunspell(sources / "usr/share/hunspell/fr.dic")
    forms = dictionary.forms(lambda stem, rest: not unwanted.search(rest))
    # A verb ends in è only before its pronoun, as in `chantè-je`. A few nouns do so on their own.
    nouns = dictionary.forms(lambda stem, rest: stem.endswith("è"))
    return {form for form in forms if not form.endswith("è") or form in nouns}


def spanish(sources: Path) -> set[str]:
    return Hunspell(sources / "usr/share/hunspell/es_ES.dic").forms(lambda stem, rest: True)


def portuguese(sources: Path) -> set[str]:
    """Brazil's dictionary has millions of forms and has names in lower case too, so only words in use are taken."""
    folder, in_use = sources / "usr/share/hunspell", get_frequency_dict("pt")
    european = Hunspell(folder / "pt_PT.dic").forms(lambda stem, rest: "ABR=1" not in rest)
    brazilian = Hunspell(folder / "pt_BR.dic").forms(lambda stem, rest: stem in in_use)
    entries = "".join((folder / name).read_text("utf-8") for name in ("pt_PT.dic", "pt_BR.dic"))
    names = {name.lower() for name in re.findall(r"(?m)^\w+(?![\w-])", entries) if not name.islower()}
    return european | (brazilian & in_use.keys()) - names


def german(sources: Path) -> list[str]:
    """A line is a word's tiles, then its spellings unless it is just those letters in lower case."""
    lines = gzip.decompress((sources / "usr/share/tanglet/gamedata/de/words").read_bytes()).decode().splitlines()
    spellings = (spelled for line in lines for spelled in line.split()[1:] or [line.lower()])
    # The list has no names, so a capital begins a noun. More capitals make an abbreviation.
    return [spelled.lower() for spelled in spellings if spelled[1:].islower()]


def dutch(sources: Path) -> set[str]:
    """Adjectives made from names are words, though they have a capital: `Frans` and `Franse`."""
    entries = set((sources / "usr/share/dict/dutch").read_text("utf-8").splitlines())
    inflected = filter(re.compile(r"[A-Z]\w{3,}(se|sche)").fullmatch, entries)
    pairs = ((word, base) for word in inflected for base in (word[:-1], word[:-2] + "es") if base in entries)
    return entries | {word.lower() for pair in pairs for word in pair}


LANGUAGES = {
    "fr": Language(
        french,
        "a à y ô ah ai aï an as au bu ça çà ce ci de dé do du dû eh en es ès et eu ex fa fi go ha hé hi ho if il in je "
        "la là le lé li lu ma me mi mu mû na ne né ni nô nu oc oh on or os ou où pi pu qi ra ré ri ru sa se si su ta "
        "te té tu un us ut va vé vu wu xi",
        "etc svp",
    ),
    "es": Language(
        spanish,
        "a e o u y ad ah aj al ar as ax ay be ca ce cu da de dé di do ea eh el él en es ex fa fe fo fu ge ha he id ir "
        "ja je ji jo ka la le lo me mi mí mu ne ni no ña ño oh oí os pe pi pu re ro se sé si sí so su ta te té ti to "
        "tu tú uf uh un uy va ve vi xi ya ye yo za",
        "admón apdo art aprox avda cía dcha depto dpto dra dras dres etc izq izqda núm pág págs sra sras sres srta "
        "srtas uds vol",
    ),
    "de": Language(
        german,
        "aa ab ah äh am an ar as äs aß au bi bö da du eh ei er es ex ha hä he hi ho hu hü im in ja je my na ne nö nu "
        "ny ob öd oh öl pi po qi so tu üb ui um ur wo xi zu",
        "deutschland deutschlands",
    ),
    "nl": Language(
        dutch,
        "o u aa af ah ai al ar as au bi de do eb eg eh ei el en er es ex fa ga ge go ha hé hè ho hu ia ie ij ik in is "
        "ja je ka la li ma me mi mu na nu of oh om on op or os pa pi po ra re si te ti ui uk uw va we yo ze zo",
        "aio aow apk arbo atv ehbo hbo ict mbo ozb vmbo vwo wao",
    ),
    "pt": Language(
        portuguese,
        "a à e é o ó ah ai aí ao ar as às ás bê cá cê cu da dá de dê do dó eh em és eu ex fá fã fé há ia ir já lá lã "
        "lê li ló má me mi mó na no nó nu oh oi os ou pá pé pi pó rã ré ri se sã sé si só te ti tu ui um vá vã vê vi "
        "xá xô zê",
        "dra etc sra srta",
    ),
}


def choose_words(slug: str, entries: Iterable[str]) -> list[str]:
    """In alphabetical order. Of spellings that fold together the commonest is first, and so is the one shown."""
    language, uses = LANGUAGES[slug], get_frequency_dict(slug)
    lower = {entry for entry in entries if entry.isalpha() and entry.islower()} - set(language.not_words.split())
    words = [word for word in lower if len(word) > 2 and _WORD.fullmatch(fold(word, slug))]
    words += language.short_words.split()
    return sorted(words, key=lambda word: (fold(word, slug), -uses.get(word.casefold(), 0), word))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("sources", type=Path)
    parser.add_argument("slugs", nargs="*", default=list(LANGUAGES), help="default: all")
    arguments = parser.parse_args()
    for slug in arguments.slugs:
        words = choose_words(slug, LANGUAGES[slug].read(arguments.sources))
        write_words(DATA / slug, words)
        print(f"Wrote {len(words):,} words to {DATA / slug}")


if __name__ == "__main__":
    main()
