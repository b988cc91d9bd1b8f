"""Writes out every form of a Hunspell dictionary's words. The formats are in its manual page, hunspell(5)."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple


class Affix(NamedTuple):
    is_prefix: bool
    combines: bool
    """Whether a word can take it together with an affix at its other end."""
    strip: str
    add: str
    condition: re.Pattern[str]
    flags: list[str]
    """What the form that it makes can take in turn."""

    def form_of(self, word: str) -> str | None:
        fits = word.startswith(self.strip) if self.is_prefix else word.endswith(self.strip)
        if not fits or not self.condition.search(word):
            return None
        return self.add + word.removeprefix(self.strip) if self.is_prefix else word.removesuffix(self.strip) + self.add


class Hunspell:
    def __init__(self, path: Path) -> None:
        """`path` is that of the `.dic` file, beside which the `.aff` file stands."""
        self._entries = path.read_text("utf-8-sig").splitlines()[1:]
        lines = [line.split() for line in path.with_suffix(".aff").read_text("utf-8-sig").splitlines()]
        self._settings = {fields[0]: fields[1] for fields in lines if len(fields) == 2}
        self._affixes: dict[str, list[Affix]] = defaultdict(list)
        combines = {}
        for kind, flag, *rule in (fields for fields in lines if fields[:1] in (["PFX"], ["SFX"])):
            if (kind, flag) not in combines:
                combines[kind, flag] = rule[0] == "Y"
                continue
            strip, (add, _, flags), condition = rule[0], rule[1].partition("/"), rule[2]
            # Elisions and pronouns that are joined on with a mark make no words for games.
            if add == "0" or add.isalpha():
                pattern = re.compile(f"^{condition}" if kind == "PFX" else f"{condition}$")
                texts = strip.strip("0"), add.strip("0")
                self._affixes[flag].append(
                    Affix(kind == "PFX", combines[kind, flag], *texts, pattern, self._split(flags))
                )

    def forms(self, wanted: Callable[[str, str], bool]) -> set[str]:
        """Of the entries in lower case that are wanted, going by their stem and the rest of their line."""
        forms: set[str] = set()
        for entry in filter(str.strip, self._entries):
            stem, _, flags = entry.split()[0].partition("/")
            is_wanted = stem.isalpha() and stem.islower() and wanted(stem, entry.removeprefix(stem))
            if is_wanted and self._settings.get("FORBIDDENWORD") not in self._split(flags):
                forms.update(self._forms(stem, self._split(flags), []))
        return forms

    def _forms(self, word: str, flags: list[str], prefixes: list[Affix], depth: int = 0) -> Iterator[str]:
        """Hunspell allows two suffixes and a prefix. `prefixes` are those of the word that this one was made from."""
        affixes = [affix for flag in flags for affix in self._affixes.get(flag, [])]
        prefixes = prefixes + [affix for affix in affixes if affix.is_prefix]
        if self._settings.get("NEEDAFFIX") not in flags:
            yield word
            yield from filter(None, (prefix.form_of(word) for prefix in prefixes))
        for suffix in affixes if depth < 2 else []:
            if not suffix.is_prefix and (form := suffix.form_of(word)):
                combining = [prefix for prefix in prefixes if prefix.combines and suffix.combines]
                yield from self._forms(form, suffix.flags, combining, depth + 1)

    def _split(self, flags: str) -> list[str]:
        return re.findall(".." if self._settings.get("FLAG") == "long" else ".", flags)
