"""Derives the built-in English dictionary's data files. The same sources always give the same files.

python -m scripts.build_english SCOWL_FOLDER WORDNET_FOLDER SIEVE_FILE
"""

import argparse
import gzip
from collections.abc import Iterable
from pathlib import Path

from scripts.english.scowl import choose_words, names_and_abbreviations
from scripts.english.wordnet import PARTS_OF_SPEECH, WordNet

DATA = Path(__file__).parents[1] / "solver/engine/vocabulary/data"


def signals(word: str, wordnet: WordNet) -> dict[str, int]:
    """What WordNet says of a word's use, for ranking."""
    return {
        "senses": len(wordnet.senses(word)),
        "noun_senses": len(wordnet.senses(word, "noun")),
        "inflected": bool(wordnet.bases(word)),
    }


def definition(word: str, wordnet: WordNet) -> tuple[str, str]:
    """The first meaning in each part of speech, the most used first, and the word it is a form of."""
    parts = sorted(PARTS_OF_SPEECH, key=lambda part: -wordnet.uses[word, part])
    meanings = [
        f"({part}) {senses[0].definition}" for part in parts if (senses := wordnet.senses(word, part))
    ]
    return "; ".join(meanings), next(iter(wordnet.bases(word)), "")


def write_table(path: Path, rows: Iterable[Iterable[object]]) -> None:
    text = "".join("\t".join(map(str, row)) + "\n" for row in rows)
    path.write_bytes(gzip.compress(text.encode(), mtime=0))


def build(scowl: Path, wordnet_folder: Path, sieve: Path, output: Path) -> int:
    levels = choose_words(scowl, set(sieve.read_text("utf-8").split()))
    names = names_and_abbreviations(scowl)
    wordnet = WordNet(wordnet_folder)

    facts = {
        word: {"level": level, "name": word in names} | signals(word, wordnet)
        for word, level in levels.items()
    }
    rows = [[word, *map(int, values.values())] for word, values in facts.items()]
    write_table(output / "english.tsv.gz", [["word", *facts["a"]], *rows])

    entries = {word: definition(word, wordnet) for word in levels}
    entries |= {base: definition(base, wordnet) for _, base in entries.values() if base}
    write_table(
        output / "definitions.tsv.gz",
        ([word, *entry] for word, entry in sorted(entries.items()) if any(entry)),
    )
    return len(levels)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("scowl", type=Path, help="the lists of Debian's scowl package")
    parser.add_argument("wordnet", type=Path, help="the database of Debian's wordnet-base package")
    parser.add_argument("sieve", type=Path, help="words.txt of npm's word-list package")
    parser.add_argument(
        "--output", type=Path, default=DATA, help="default: the folder that the package ships"
    )
    arguments = parser.parse_args()
    count = build(arguments.scowl, arguments.wordnet, arguments.sieve, arguments.output)
    print(f"Wrote {count:,} words to {arguments.output}")


if __name__ == "__main__":
    main()
