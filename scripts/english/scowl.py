"""Chooses the words from SCOWL, whose files are named `DIALECT-CATEGORY.LEVEL`. Higher levels are rarer."""

import re
import unicodedata
from pathlib import Path

RAREST_LEVEL = 80
TRUSTED_LEVEL = 60
FAMILIAR_NAME_LEVEL = 60


def choose_words(folder: Path, game_words: set[str]) -> dict[str, int]:
    """Each word with its level. Rare and very short ones must also be in `game_words`."""
    levels = {
        word: level
        for word, level in _levels(folder, "words", RAREST_LEVEL).items()
        if word.islower() and (word in game_words or (level <= TRUSTED_LEVEL and len(word) >= 3))
    }
    # The level of an abbreviation says nothing of how well it is known as a word.
    abbreviations = dict.fromkeys(game_words & _levels(folder, "abbreviations", RAREST_LEVEL).keys(), RAREST_LEVEL)
    return dict(sorted((abbreviations | levels | {"a": 10, "i": 10}).items()))


def names_and_abbreviations(folder: Path) -> set[str]:
    """In lower case, since that is how a corpus confuses them with words."""
    categories = ("upper", "proper-names", "abbreviations")
    return {entry.lower() for category in categories for entry in _levels(folder, category, FAMILIAR_NAME_LEVEL)}


def _levels(folder: Path, category: str, rarest: int) -> dict[str, int]:
    levels: dict[str, int] = {}
    for level in range(rarest + 1):
        for path in folder.glob(f"*-{category}.{level}"):
            text = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", path.read_text("utf-8")))
            for entry in re.findall("(?m)^[A-Za-z]+$", text):
                levels.setdefault(entry, level)
    return levels
