"""Turns the entries that a layout found into distinct spellings. Each one is kept, or skipped with its cause.

Lists run to millions, so each step works on a whole batch at once, and only odd entries are handled singly.
"""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import compress, count, repeat
from operator import not_
from string import ascii_lowercase

import numpy as np

from solver.engine import limits
from solver.engine.alphabet import fold_spelling, is_folded_word, spelling
from solver.engine.wordlists.report import ImportReport, Skip, WordListError, check_limit, excerpt, printable

BATCH = 50_000
BULLETS = "•◦‣▪■□●○☐☑✓✔"
LIST_MARKER = rf"(?:\(?\d{{1,7}}(?:[.)](?!\d)|(?::| -)(?= \D))|[{BULLETS}·]|[-–—*+>](?: \[[ xX]\])?(?= ))"
NUMBER = re.compile(r"[-+−]?[.,]?\d[\d.,' ]*(?:[eE][-+]?\d+)? ?%?")

_CLEAN_PHRASE = re.compile(r"[^\W\d_]+(?:[ '’-][^\W\d_]+)*")
_INNER_SEPARATOR = re.compile(r"\w(?:[,;:] | [-–—] |\t)+\w")
# Each takes off something that people put around a word, or that no puzzle has a tile for.
_TIDYING = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (rf"^{LIST_MARKER} ?", ""),
        (r" (?:#|//) .*| ?\([^()]*\)$", ""),
        (r'^[\["“„«*¿¡ ]+|[\]"“”»*.,;!?\0\x1a ]+$', ""),
        (r"(?<=[^\W\d_]{2})[#$%+^~]+$", ""),  # Tournament lists flag their new and regional words.
        (r"^['‘`](.+)['’`]$", r"\1"),
        (r'(?<=\b[^\W\d_])\.(?=[^\W\d_]\b)|(?<=\w)·(?=\w)|(?<! )[.,;:!?"”»]+(?= )|(?<= )["“„«]', ""),
        (r"(?<=[^\W_])_(?=[^\W_])", " "),
    )
]
_LONGEST_MERGED_DEFINITION = 2000
_MOST_FOREIGN = 0.25


@dataclass
class Entries:
    """Parallel columns. `counts` and `definitions` are empty if the file has none."""

    words: list[str] = field(default_factory=list)
    counts: list[float] = field(default_factory=list)
    definitions: list[str] = field(default_factory=list)

    def keep(self, kept: list[bool], reason: Skip, report: ImportReport, given: list[str] | None = None) -> None:
        """The only way in which an entry is dropped."""
        if not all(kept):
            report.skip(reason, compress(given or self.words, map(not_, kept)))
            self.counts[:] = compress(self.counts, kept)
            for column in (self.words, self.definitions, given or []):
                column[:] = compress(column, kept)


def spellings_of(entries: list[str], language: str) -> list[str]:
    """Each entry as a list would hold it: in lower case, without numbering, quotation marks or a note."""
    text = "\n".join(entries)
    if text.count("\n") >= len(entries):
        text = "\n".join(entry.replace("\n", " ") for entry in entries)
    words = spelling(text, language).split("\n") if entries else []
    for row in compress(count(), map(not_, map(str.isalpha, words))):
        if len(words[row]) <= 4 * limits.MAX_WORD_LETTERS and not _CLEAN_PHRASE.fullmatch(words[row]):
            for pattern, replacement in _TIDYING:
                words[row] = pattern.sub(replacement, words[row]).strip()
    return words


def collect(batches: Iterable[Entries], language: str, report: ImportReport) -> Entries:
    whole, letters, seen, punctuated = Entries(), set(), 0, ""
    for batch in batches:
        check_limit(seen := seen + len(batch.words), limits.MAX_DICTIONARY_ENTRIES, "entries")
        given, batch.words = batch.words, spellings_of(batch.words, language)
        folded = fold_spelling("\n".join(batch.words), language).split("\n") if given else []
        usable = list(map(is_folded_word, folded))
        batch.keep(usable, Skip.NOT_LETTERS, report, given)
        folded = list(compress(folded, usable))
        batch.keep([len(word) <= limits.MAX_WORD_LETTERS for word in folded], Skip.TOO_LONG, report, given)
        letters |= (
            set(text) if not (text := "".join(folded)).isascii() else set(filter(text.__contains__, ascii_lowercase))
        )
        if not punctuated and any(map("".join(given).__contains__, ",;:\t-–—")):
            punctuated = next(filter(_INNER_SEPARATOR.search, given), "")
        whole.words += batch.words
        whole.counts += batch.counts
        whole.definitions += map(printable, batch.definitions)
        check_limit(len(whole.counts or whole.definitions), limits.MAX_TABLE_ROWS, "entries with counts or definitions")
    if punctuated:
        report.notes.append(f"Entries with punctuation inside, such as “{excerpt(punctuated)}”, were kept whole.")
    if len(whole.counts) > 2 and whole.words[-1] == "total" and math.isclose(2 * whole.counts[-1], sum(whole.counts)):
        whole.keep([True] * (len(whole.words) - 1) + [False], Skip.TOTAL, report)
    _merge_repeats(whole, report)
    if len(letters) > limits.MAX_ALPHABET:
        _skip_foreign(whole, language, report)
    check_letters(whole.words, language)
    return whole


def _merge_repeats(entries: Entries, report: ImportReport) -> None:
    """A repeated word's first row takes its highest count and all of its definitions."""
    words, counts, definitions = entries.words, entries.counts, entries.definitions
    if len(unseen := dict.fromkeys(words, True)) == len(words):
        return
    is_first = list(map(unseen.pop, words, repeat(False)))
    repeated = set(compress(words, map(not_, is_first))) if counts or definitions else set()
    first_rows: dict[str, int] = {}
    for row in compress(count(), map(repeated.__contains__, words)):
        first = first_rows.setdefault(words[row], row)
        if counts:
            counts[first] = max(counts[first], counts[row])
        if definitions and len(known := definitions[first]) < _LONGEST_MERGED_DEFINITION:
            definitions[first] = known if definitions[row] in known else f"{known}; {definitions[row]}".lstrip("; ")
    entries.keep(is_first, Skip.REPEAT, report)


def _skip_foreign(entries: Entries, language: str, report: ImportReport) -> None:
    """The letters that stay are those of the most used scripts, and within a script the most used."""
    folded = fold_spelling("\n".join(entries.words), language)
    uses, script_uses = Counter(folded.replace("\n", "")), Counter[str]()
    script = {letter: unicodedata.name(letter, "").partition(" ")[0] for letter in uses}
    for letter in uses:
        script_uses[script[letter]] += uses[letter]
    ranked = sorted(uses, key=lambda letter: (-script_uses[script[letter]], -uses[letter]))
    kept = list(map(set(ranked[: limits.MAX_ALPHABET]).issuperset, folded.split("\n")))
    if kept.count(False) > _MOST_FOREIGN * len(kept):
        raise WordListError(
            f"The list uses {len(uses):,} different letters, and the limit is {limits.MAX_ALPHABET}. "
            "It may mix alphabets, or be in another language than the one chosen."
        )
    entries.keep(kept, Skip.FOREIGN, report)


def check_letters(words: list[str], language: str) -> None:
    """A letter that makes a new beginning (c, ca, cat) takes a node of the trie, and nodes are most of its cost."""
    weight, new_weight = sum(map(len, words)), limits.NEW_LETTER_WEIGHT
    ordered = sorted(words) if weight * new_weight > limits.MAX_DICTIONARY_LETTERS else []
    for start in range(0, len(ordered), BATCH):
        folded = np.array(fold_spelling("\n".join(ordered[start : start + BATCH + 1]), language).split("\n"))
        rows = folded.view(np.uint32).reshape(len(folded), -1)
        is_new = np.logical_or.accumulate(rows[1:] != rows[:-1], axis=1) & (rows[1:] > 0)
        weight += (new_weight - 1) * int(np.count_nonzero(is_new))
        check_limit(weight, limits.MAX_DICTIONARY_LETTERS, f"letters, where a word's unshared ones count {new_weight}")
