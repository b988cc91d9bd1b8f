"""Finds the entries in plain text. One layout is chosen for all the lines, from a sample of them."""

import re

from solver.engine.alphabet import normalized
from solver.engine.wordlists.entries import BULLETS, LIST_MARKER, MARKED_ENTRY, Entries
from solver.engine.wordlists.errors import WordListError, check_entry_count
from solver.engine.wordlists.headwords import find_headword, read_headwords
from solver.engine.wordlists.report import ImportReport, excerpt
from solver.engine.wordlists.shapes import (
    LINKING_WORD,
    distinct_share,
    is_sorted,
    mean_words,
    sample_lines,
    share,
)
from solver.engine.wordlists.table_layout import find_separator, read_table, without_lone_header
from solver.engine.wordlists.titles import without_comments, without_group_labels, without_title

ONE_ENTRY_A_LINE = "# One entry a line."

_LINE_BREAKS = ("\r\n", "\r", "\v", "\f", "\x85", "\u2028", "\u2029")
_EDGE_SPACES = re.compile(r"(?<! ) ++\n *|\n +")
_EMPTY_ROWS = re.compile(r"\n(?:[\t,; ]*+\n)++")
_EMPTY_LINES = re.compile(r"\n\n+")
_MARKERS = re.compile(rf"(?m)^{LIST_MARKER}[ \t]*|[ \t](?:\d{{1,7}}[.)]|[{BULLETS}])[ \t]*(?=[^\W\d_])")
_HUNSPELL_STEM = re.compile(r"[^\s/]+/\S+(?:\s+\w\w:.*)?")
_HUNSPELL_EXTRAS = re.compile(r"(?:[/\t]| \w\w:)[^\n]*")
_SENTENCE_END = re.compile(r"[^\W\d_]{3}[.!?](?: |$)")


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

    text = without_group_labels(text, report)
    lines = sample_lines(text)
    if _is_hunspell(lines, file_type):
        return _hunspell_stems(text, report)
    marked = share(lines, MARKED_ENTRY.match) >= 0.5
    if marked:
        text = _EMPTY_LINES.sub("\n", _MARKERS.sub("\n", text)).strip("\n")
        check_entry_count(text.count("\n"))
        lines = sample_lines(text)
    separator = find_separator(lines)
    if headword := find_headword(lines, separated=separator is not None):
        return read_headwords(text, headword, report)
    if _is_prose(lines):
        raise WordListError(f"This reads as sentences, not as a list of words: “{excerpt(lines[0])}”")
    if separator:
        return read_table(text, separator, file_type, report)
    if not marked and _is_spaced_words(lines):
        report.layout = "words separated by spaces"
        report.notes.append("To keep a phrase whole, separate the entries with commas.")
        check_entry_count(text.count(" ") + text.count("\n"))
        return Entries(text.split())
    if all(" " in line for line in lines):
        report.notes.append("Each line was kept whole. If a line holds several entries, put commas between them.")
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


def _is_prose(lines: list[str]) -> bool:
    """Running text, whether or not it is wrapped. In a list, a separator soon follows each line's start."""
    openings = [re.split(r"[\t,;|:=]| [-–—] |  ", line, maxsplit=1)[0] for line in lines]
    text = " ".join(lines)
    sentences = _SENTENCE_END.search(text) and len(LINKING_WORD.findall(text)) >= 0.05 * len(text.split())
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
        left, right = ([row[column] for row in rows[:-1]] for column in (0, 1))
        return is_sorted(left + right) or is_sorted([word for row in rows for word in row])
    if narrowest >= 8:
        return True
    # Capitals on some letters only, as in `Edgar Allan Poe`, are how a phrase is written.
    names = all(len(row) == 3 for row in rows) and not any(line.isupper() or line.islower() for line in lines)
    even = narrowest >= 4 or max(map(len, rows)) == narrowest
    return even and not names and not any(map(LINKING_WORD.search, lines))
