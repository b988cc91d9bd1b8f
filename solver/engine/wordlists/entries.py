"""Turns the entries that a layout found into distinct spellings. Each one is kept, or skipped with its cause."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import compress, islice
from operator import not_
from typing import Any

import numpy as np

from solver.engine import limits
from solver.engine.alphabet import fold_each, fold_spelling, is_folded_word, one_line, own_letters, spelling
from solver.engine.wordlists.report import EXAMPLES, ImportReport, Skip, check_limit
from solver.engine.wordlists.word_list import WordList

Entry = tuple[str, float | None, str | None]
"""A word as it was typed, and its count and definition if the list has those."""

BULLETS = "•◦‣▪■□●○☐☑✓✔"
LIST_MARKER = rf"(?:\(?\d{{1,7}}(?:[.)](?!\d)|(?::| -)(?= \D))|[{BULLETS}·]|(?:[-–—*+>](?: \[[ xX]\])?|[a-z]\))(?= ))"
OPENING = 1000  # Characters, in which a text says what it is.
NUMBER = re.compile(r"[-+−]?[.,]?\d[\d.,' ]*(?:[eE][-+]?\d+)? ?%?")

_LETTERING = re.compile(r"(?im)^[ \t]*(?:[a-z]|[ivx]+)[.)][ \t](?!.\.)")
_START_OF_LETTERING = re.compile(r"(?im)^[ \t]*(?:a[.)][ \t].*\s+b|i[.)][ \t].*\s+ii)[.)][ \t]")
_BATCH = 300  # Larger ones are slower, since they keep the garbage collector busy.
_ARRAY_ROWS = 20_000
_CLEAN_PHRASE = re.compile(r"[^\W\d_]+(?:[ '’-][^\W\d_]+)*")
_TIDYING = {
    re.compile(rf"^{LIST_MARKER} ?|[\u2600-\u27bf\ufe0f\U0001f300-\U0001faff]"): "",  # Numbering and emoji
    re.compile(r" (?:#|//) .*|(?: ?\([^()]*\)| \[[^][]*\])$"): "",  # A note
    re.compile(r'^[\["“„«*¿¡ ]+|[\]"“”»*.,;!?\0\x1a ]+$'): "",  # Punctuation at the ends
    re.compile(r"(?<=[^\W\d_]{2})[#$%+^~]+$"): "",  # A tournament list's flags
    re.compile(r"^['‘`](.+)['’`]$"): r"\1",
    re.compile(r"(?<=\b[^\W\d_])\.(?=[^\W\d_]\b)|(?<=\w)·(?=\w)"): "",  # U.S.A. and cel·la
    re.compile(r'(?<! )[.,;:!?"”»]+(?= )|(?<= )["“„«]'): "",  # Punctuation between words
    re.compile(r"(?<=[^\W_])_(?=[^\W_])"): " ",
}
_LONGEST_DEFINITION = 2000
_MOST_FOREIGN = 0.25
_FEWEST_SUMMED = 2


def with_bullets(text: str) -> str:
    """In place of `a.`, `b.` or `i.`, `ii.`. Letters that do not start so are initials, as in `J. Smith`."""
    return _LETTERING.sub("• ", text) if _START_OF_LETTERING.search(text[:OPENING]) else text


def spellings_of(entries: Sequence[str], language: str) -> list[str]:
    """Each entry as a list would hold it: in lower case, without numbering, quotation marks or a note."""
    text = spelling("\n".join([entry.replace("\n", " ") for entry in entries]), language)
    return [word if word.isalpha() else _tidied(word) for word in text.split("\n")] if entries else []


def _tidied(word: str) -> str:
    if len(word) <= 4 * limits.MAX_WORD_LETTERS and not _CLEAN_PHRASE.fullmatch(word):
        for pattern, replacement in _TIDYING.items():
            word = pattern.sub(replacement, word).strip()
    return word


def collect(entries: Iterator[Entry], language: str, report: ImportReport) -> WordList:
    columns = words, counts, definitions = list[str](), list[float](), list[str]()
    letters, seen = set[str](), 0
    while batch := list(islice(entries, _BATCH)):
        seen += len(batch)
        check_limit(seen, limits.MAX_DICTIONARY_ENTRIES, "entries")
        typed, their_counts, their_definitions = zip(*batch, strict=True)
        spelled = spellings_of(typed, language)
        folded = fold_each(spelled, language)
        usable = [is_folded_word(word) and len(word) <= limits.MAX_WORD_LETTERS for word in folded]
        for entry, word in compress(zip(typed, folded, strict=True), map(not_, usable)):
            report.skip(Skip.TOO_LONG if is_folded_word(word) else Skip.NOT_LETTERS, [entry])
        letters.update("".join(compress(folded, usable)))
        words += compress(spelled, usable)
        if their_counts[0] is not None:
            counts += compress(their_counts, usable)
        if their_definitions[0] is not None:
            definitions += map(one_line, compress(their_definitions, usable))
        check_limit(len(counts or definitions), limits.MAX_TABLE_ROWS, "entries with counts or definitions")
    if len(counts) > _FEWEST_SUMMED and words[-1] == "total" and math.isclose(2 * counts[-1], sum(counts)):
        _keep(columns, [True] * (len(words) - 1) + [False], Skip.TOTAL, report)
    _keep(columns, _merge_repeats(*columns), Skip.REPEAT, report)
    if len(letters) > limits.MAX_ALPHABET:
        _keep(columns, _in_main_alphabet(words, language), Skip.FOREIGN, report)
    check_letters(words, language)
    report.word_count, report.first_words = len(words), words[:EXAMPLES]
    return WordList(language, words, counts or None, definitions if any(definitions) else None)


def _keep(columns: Sequence[list[Any]], kept: list[bool], reason: Skip, report: ImportReport) -> None:
    report.skip(reason, compress(columns[0], map(not_, kept)))
    for column in columns:
        column[:] = compress(column, kept)


def _merge_repeats(words: list[str], counts: list[float], definitions: list[str]) -> list[bool]:
    """Which rows are their word's first. Those take its highest count and all of its definitions."""
    unseen = dict.fromkeys(words, True)
    is_first = [unseen.pop(word, False) for word in words]
    repeated, first_rows = set(compress(words, map(not_, is_first))), dict[str, int]()
    for row in (row for row in range(len(counts or definitions)) if words[row] in repeated):
        first = first_rows.setdefault(words[row], row)
        if counts:
            counts[first] = max(counts[first], counts[row])
        if definitions and len(definitions[first]) < _LONGEST_DEFINITION and definitions[row] not in definitions[first]:
            definitions[first] = f"{definitions[first]}; {definitions[row]}".lstrip("; ")
    return is_first


def _in_main_alphabet(words: list[str], language: str) -> list[bool]:
    """The letters that stay are the language's own, and then the most used."""
    uses = Counter(fold_spelling("".join(words), language))
    ranked = sorted(uses, key=lambda letter: (letter not in own_letters(language), -uses[letter]))
    alphabet = set(ranked[: limits.MAX_ALPHABET])
    kept = [alphabet.issuperset(fold_spelling(word, language)) for word in words]
    if kept.count(False) > _MOST_FOREIGN * len(kept):
        check_limit(len(uses), limits.MAX_ALPHABET, f"different letters: it has {len(uses):,}")
    return kept


def check_letters(words: list[str], language: str) -> None:
    """A letter that makes a new beginning (c, ca, cat) takes a node of the trie, and nodes are most of its cost."""
    weight, new_weight = sum(map(len, words)), limits.NEW_LETTER_WEIGHT
    if weight * new_weight <= limits.MAX_DICTIONARY_LETTERS:
        return
    ordered = sorted(words)
    for start in range(0, len(ordered), _ARRAY_ROWS):
        folded = np.array(fold_each(ordered[start : start + _ARRAY_ROWS + 1], language))
        rows = folded.view(np.uint32).reshape(len(folded), -1)
        is_new = np.logical_or.accumulate(rows[1:] != rows[:-1], axis=1) & (rows[1:] > 0)
        weight += (new_weight - 1) * int(np.count_nonzero(is_new))
        check_limit(weight, limits.MAX_DICTIONARY_LETTERS, f"letters, where a word's unshared ones count {new_weight}")
