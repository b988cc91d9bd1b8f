"""A word list: what a reader produces, the database stores and a trie is compiled from."""

import hashlib
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import orjson

FORMAT = 1


class WordListError(ValueError):
    """A word list that cannot be used. The message names the cause, in words for the user."""


@dataclass(frozen=True, repr=False)
class WordList:
    """Distinct lower-case spellings in the order they were given, with any counts and definitions."""

    language: str
    words: list[str]
    counts: list[float] | None = None
    definitions: list[str] | None = None
    builtin: bool = False

    def __len__(self) -> int:
        return len(self.words)

    def __repr__(self) -> str:
        return f"<WordList of {len(self):,} words, {self.language}>"

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self._to_json()).hexdigest()[:32]

    def to_bytes(self) -> bytes:
        """One byte for the format, then the fields as compressed JSON."""
        return bytes([FORMAT]) + zlib.compress(self._to_json(), level=3)

    @classmethod
    def from_bytes(cls, data: bytes | memoryview) -> Self:
        if data[:1] != bytes([FORMAT]):
            raise WordListError("This word list was stored in a format that this version cannot read.")
        try:
            return cls(*orjson.loads(zlib.decompress(data[1:])))
        except zlib.error as error:
            raise WordListError("The stored word list is damaged.") from error

    def _to_json(self) -> bytes:
        return orjson.dumps([self.language, self.words, self.counts, self.definitions, self.builtin])
