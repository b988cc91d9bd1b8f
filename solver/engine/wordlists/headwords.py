"""Reads lines on which only a space stands between a word and its definition."""

import re

from solver.engine.wordlists.entries import Entries
from solver.engine.wordlists.report import ImportReport
from solver.engine.wordlists.shapes import (
    LINKING_WORD,
    NEARLY_ALL,
    distinct_share,
    is_sorted,
    letter_case,
    mean_words,
    share,
)

_PART_OF_SPEECH = r"(?:n|v|vb|adj|adv|prep|pron|conj|det|interj|exclam)\.(?![^ ,/])"
_WORD_THEN_TEXT = re.compile(r"([^\s,;|:]+) +(?![-–—:=|] )(\S.*)")
_DEFINITION_OPENING = re.compile(r"(?i)[(\[]|[a-z]{1,4}\. |(?:an?|the|to|une?|una|eine?|el|l[ae]) ")

# Each matches the start of any line, as far as its headword goes.
_FIRST_WORD = re.compile(r"\S*")
_CAPITALS = re.compile(r"\S*(?: [A-ZÀ-Þ]{2,}(?= ))*")
_BEFORE_PART_OF_SPEECH = re.compile(rf"[^\s,;|:]+(?: [^\W\d]+){{0,3}}?(?= {_PART_OF_SPEECH})|\S*")


def find_headword(lines: list[str], separated: bool) -> re.Pattern[str] | None:
    """The pattern of a headword, if nearly every line is one and its definition."""
    found = [match for line in lines if (match := _WORD_THEN_TEXT.match(line))]
    found = [match for match in found if match[2] != match[2].upper() and "\t" not in match[2]]
    if len(found) < max(2, NEARLY_ALL * len(lines)):
        return None
    heads, texts = [match[1] for match in found], [match[2] for match in found]
    if share(heads, lambda head: letter_case(head) == "upper") >= NEARLY_ALL:
        # Among thousands of definitions, a few start with an abbreviation, which is no part of the word.
        has_phrases = share(texts, lambda text: text.split()[0].isupper() and text[:2].isalpha()) >= 0.05
        return (_CAPITALS if has_phrases else _FIRST_WORD) if _defines_capitals(heads, texts, separated) else None
    if share(texts, re.compile(rf"(?:\w+ )?{_PART_OF_SPEECH}").match) >= NEARLY_ALL:
        return _BEFORE_PART_OF_SPEECH
    return _FIRST_WORD if _defines_words(heads, texts) else None


def read_headwords(text: str, headword: re.Pattern[str], report: ImportReport) -> Entries:
    report.layout = "a word and its definition on each line"
    words, definitions = [], []
    for line in text.replace("\t", " ").split("\n"):
        word = found[0] if (found := headword.match(line)) else line
        words.append(word)
        definitions.append(line[len(word) :])
    return Entries(words, definitions=definitions)


def _defines_capitals(heads: list[str], texts: list[str], separated: bool) -> bool:
    if mean_words(texts) >= 3 or share(texts, _DEFINITION_OPENING.match) > 0.5:
        return True
    # `TV set` and `DNA test kit` are phrases.
    abbreviations = max(map(len, heads)) <= 4 and not is_sorted(heads)
    return not abbreviations and (mean_words(texts) >= 2 or (len(texts) >= 5 and not separated))


def _defines_words(heads: list[str], texts: list[str]) -> bool:
    """Sayings and titles also run to several words, but they do not start afresh after the first."""
    if share(heads, LINKING_WORD.fullmatch) > 0.2 or distinct_share(heads) < NEARLY_ALL:
        return False
    if share(texts, lambda text: _DEFINITION_OPENING.match(text) or _is_sentence(text)) >= NEARLY_ALL:
        return mean_words(texts) >= 3
    return mean_words(texts) >= 5 and is_sorted(heads)


def _is_sentence(text: str) -> bool:
    return text[0].isupper() and share(text.split()[1:], str.islower) > 0.6
