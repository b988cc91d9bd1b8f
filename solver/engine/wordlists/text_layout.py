"""Finds the entries in plain text. One layout is chosen for all the lines, from a sample of them."""

import re

from solver.engine.alphabet import normalized
from solver.engine.wordlists.entries import BULLETS, LIST_MARKER, MARKED_ENTRY, Entries
from solver.engine.wordlists.errors import WordListError, check_entry_count
from solver.engine.wordlists.report import ImportReport, excerpt
from solver.engine.wordlists.shapes import (
    NEARLY_ALL,
    distinct_share,
    is_sorted,
    mean_words,
    sample_lines,
    share,
)
from solver.engine.wordlists.table_layout import find_separator, read_table, without_lone_header
from solver.engine.wordlists.titles import without_comments, without_title

ONE_ENTRY_A_LINE = "# One entry a line."

_LINE_BREAKS = ("\r\n", "\r", "\v", "\f", "\x85", "\u2028", "\u2029")
_EDGE_SPACES = re.compile(r"(?<! ) ++\n *|\n +")
_EMPTY_ROWS = re.compile(r"\n(?:[\t,; ]*+\n)++")
_EMPTY_LINES = re.compile(r"\n\n+")
_MARKERS = re.compile(rf"(?m)^{LIST_MARKER}[ \t]*|[ \t](?:\d{{1,7}}[.)]|[{BULLETS}])[ \t]*(?=[^\W\d_])")
_HUNSPELL_STEM = re.compile(r"[^\s/]+/\S+(?:\s+\w\w:.*)?")
_HUNSPELL_EXTRAS = re.compile(r"(?:[/\t]| \w\w:)[^\n]*")
_WORD_THEN_TEXT = re.compile(r"([^\s,;|:]+) +(?![-–—:=|] )(\S.*)")
_DEFINITION_OPENING = re.compile(r"(?i)[(\[]|[a-z]{1,4}\. |(?:an?|the|to|une?|una|eine?|el|l[ae]) ")
_SENTENCE_END = re.compile(r"[^\W\d_]{3}[.!?](?: |$)")
_LINKING_WORD = re.compile(r"(?i)\b(?:an?|and|in|is|of|on|the|to|with|de[rs]?|d[iu]e?|e[lt]|l[ae]s?|und)\b")


def read_text(text: str, report: ImportReport, *, file_type: str) -> Entries:
    text = _even_lines(text)
    whole_lines = text.startswith(f"\n{ONE_ENTRY_A_LINE}\n")
    text = without_comments(text, report).strip("\n")
    if not whole_lines:
        text = without_title(text, report)
    text = _EMPTY_LINES.sub("\n", text) if "\n\n" in text else text
    check_entry_count(text.count("\n"))
    if whole_lines:
        return _lines(text, report)

    lines = sample_lines(text)
    if _is_hunspell(lines, file_type):
        return _hunspell_stems(text, report)
    marked = share(lines, MARKED_ENTRY.match) >= 0.5
    if marked:
        text = _EMPTY_LINES.sub("\n", _MARKERS.sub("\n", text)).strip("\n")
        check_entry_count(text.count("\n"))
        lines = sample_lines(text)
    separator = find_separator(lines)
    if _has_headwords(lines, separated=separator is not None):
        return _headwords(text, report)
    if _is_prose(lines):
        raise WordListError(f"This reads as sentences, not as a list of words: “{excerpt(lines[0])}”")
    if separator:
        return read_table(text, separator, file_type, report)
    if not marked and _is_spaced_words(lines):
        report.layout = "words separated by spaces"
        report.notes.append("To keep a phrase whole, separate the entries with commas.")
        check_entry_count(text.count(" ") + text.count("\n"))
        return Entries(text.split())
    return Entries(without_lone_header(_lines(text, report).words, file_type, report))


def _even_lines(text: str) -> str:
    """With one kind of line break, also at both ends; no spaces around lines; no runs of empty rows."""
    text = f"\n{normalized(text)}\n"
    for line_break in _LINE_BREAKS:
        text = text.replace(line_break, "\n")
    if " \n" in text or "\n " in text:
        text = _EDGE_SPACES.sub("\n", text)
    return _EMPTY_ROWS.sub("\n\n", text) if any(f"\n{mark}" in text for mark in "\n\t,;") else text


def _lines(text: str, report: ImportReport) -> Entries:
    report.layout = "one entry a line"
    return Entries(text.split("\n"))


def _is_hunspell(lines: list[str], file_type: str) -> bool:
    with_flags = share(lines, _HUNSPELL_STEM.fullmatch)
    starts_with_count = lines[0].isdecimal() and (with_flags > 0 or file_type == ".dic")
    return starts_with_count or (file_type == ".dic" and with_flags > 0.2)


def _hunspell_stems(text: str, report: ImportReport) -> Entries:
    report.layout = "a Hunspell dictionary"
    report.notes.append(
        "A Hunspell file holds stems only, so plurals and other inflected forms are missing. "
        "To include them, expand it first with Hunspell's unmunch."
    )
    stems = _HUNSPELL_EXTRAS.sub("", text).split("\n")
    return Entries(stems[stems[0].isdecimal() :])


def _has_headwords(lines: list[str], separated: bool) -> bool:
    """Whether nearly every line is a word, a space and its definition."""
    found = [match for line in lines if (match := _WORD_THEN_TEXT.match(line))]
    found = [match for match in found if match[2] != match[2].upper() and "\t" not in match[2]]
    if len(found) < max(2, NEARLY_ALL * len(lines)):
        return False
    heads, texts = [match[1] for match in found], [match[2] for match in found]
    if share(heads, str.isupper) >= NEARLY_ALL:
        return mean_words(texts) >= 2 or (len(texts) >= 5 and not separated)
    if share(heads, _LINKING_WORD.fullmatch) > 0.2 or distinct_share(heads) < NEARLY_ALL:
        return False
    opens_like_one = share(texts, _DEFINITION_OPENING.match) >= NEARLY_ALL
    return mean_words(texts) >= (3 if opens_like_one else 5) and (opens_like_one or is_sorted(heads))


def _headwords(text: str, report: ImportReport) -> Entries:
    report.layout = "a word and its definition on each line"
    words, definitions = [], []
    for line in text.replace("\t", " ").split("\n"):
        word, _, definition = line.partition(" ")
        words.append(word)
        definitions.append(definition)
    return Entries(words, definitions=definitions)


def _is_prose(lines: list[str]) -> bool:
    """Running text, whether or not it is wrapped. In a list, a separator soon follows each line's start."""
    openings = [re.split(r"[\t,;|:=]| [-–—] |  ", line, maxsplit=1)[0] for line in lines]
    text = " ".join(lines)
    sentences = _SENTENCE_END.search(text) and len(_LINKING_WORD.findall(text)) >= 0.05 * len(text.split())
    return bool(sentences) and mean_words(lines) >= 6 and (mean_words(openings) >= 4 or len(lines) == 1)


def _is_spaced_words(lines: list[str]) -> bool:
    """Whether spaces stand between entries, as in `CAT DOG BIRD`, and not inside them, as in `ICE CREAM`."""
    rows = [line.split() for line in lines]
    if len(rows) == 1:
        return len(rows[0]) > 1
    narrowest = min(map(len, rows[:-1]))
    if narrowest < 2 or distinct_share([word for row in rows for word in row]) < 0.9:
        return False
    if narrowest == 2:
        # Only their order tells two columns from two-word phrases.
        return all(is_sorted([row[column] for row in rows[:-1]]) for column in (0, 1))
    if narrowest >= 8:
        return True
    even = narrowest >= 4 or max(map(len, rows)) == narrowest
    return even and not any(map(_LINKING_WORD.search, lines))
