"""The dictionaries that ship with Wordsite. Each is known by its slug, which is the code of its language."""

import gzip
import hashlib
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from solver.engine.alphabet import LANGUAGES
from solver.engine.wordlists.word_list import WordList

DATA = Path(__file__).parent / "data"


@dataclass(frozen=True)
class Builtin:
    slug: str
    path: Path

    @property
    def name(self) -> str:
        return LANGUAGES[self.slug]

    @cached_property
    def digest(self) -> str:
        """Changes with the words."""
        return hashlib.sha256(self.path.read_bytes()).hexdigest()[:32]

    @property
    def word_count(self) -> int:
        return len(self.word_list())

    def word_list(self) -> WordList:
        text = gzip.decompress(self.path.read_bytes()).decode()
        return WordList(self.slug, re.findall("\n([a-z]+)", text), builtin=True)


BUILTINS = {"en": Builtin("en", DATA / "english.tsv.gz")}
DEFAULT_DICTIONARY = "en"
