"""Derives the built-in English dictionary's data files. The same sources always give the same files.

python -m scripts.build_english SCOWL_FOLDER WORDNET_FOLDER GAME_WORDS_FILE
"""

import argparse
import gzip
from collections.abc import Iterable
from pathlib import Path

from scripts.english.scowl import choose_words, names_and_abbreviations
from scripts.english.signals import word_signals
from scripts.english.wordnet import WordNet

DATA = Path(__file__).parents[1] / "solver/engine/vocabulary/data"


def meanings(word: str, wordnet: WordNet) -> str:
    """The commonest meaning in each part of speech."""
    return "; ".join(f"({part}) {wordnet.senses(word, part)[0].definition}" for part in wordnet.parts(word))


def write_table(path: Path, rows: Iterable[Iterable[object]]) -> None:
    text = "".join("\t".join(map(str, row)) + "\n" for row in rows)
    path.write_bytes(gzip.compress(text.encode(), mtime=0))


def build(scowl: Path, wordnet_folder: Path, game_words: Path, output: Path) -> int:
    levels = choose_words(scowl, set(game_words.read_text("utf-8").split()))
    names = names_and_abbreviations(scowl)
    wordnet = WordNet(wordnet_folder)
    bases = {word: next((base for base in wordnet.bases(word) if base in levels), "") for word in levels}
    signals = word_signals(levels, wordnet)

    header = ["word", "base", "level", "name", *signals["a"]]
    rows = [
        [word, bases[word], level, *map(int, [word in names, *signals[word].values()])]
        for word, level in levels.items()
    ]
    write_table(output / "english.tsv.gz", [header, *rows])

    entries = ((word, meanings(word, wordnet), bases[word]) for word in levels)
    write_table(output / "definitions.tsv.gz", (entry for entry in entries if any(entry[1:])))
    return len(levels)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("scowl", type=Path, help="the lists of Debian's scowl package")
    parser.add_argument("wordnet", type=Path, help="the database of Debian's wordnet-base package")
    parser.add_argument("game_words", type=Path, help="words.txt of npm's word-list package")
    parser.add_argument("--output", type=Path, default=DATA, help="default: the folder that the package ships")
    arguments = parser.parse_args()
    count = build(arguments.scowl, arguments.wordnet, arguments.game_words, arguments.output)
    print(f"Wrote {count:,} words to {arguments.output}")


if __name__ == "__main__":
    main()
