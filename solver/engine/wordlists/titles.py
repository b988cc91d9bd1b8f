"""Takes off titles and comments. When in doubt a line stays, since it may be an entry."""

import re

from solver.engine.wordlists.entries import MARKED_ENTRY
from solver.engine.wordlists.report import ImportReport, Skip
from solver.engine.wordlists.shapes import letter_case, mean_words, sample_lines

_MOST_TITLE_LINES = 6
_LONGEST_TITLE = 1000
_COMMENT = re.compile(r"\n((?:#|//|```|sep=.(?=\n))[^\n]*)")
_ABOUT_WORDS = re.compile(
    r"(?i)\b(?:word ?(?:list|bank|search)|words|list of|dictionary|vocabulary|list[ae]|mots|palabras|wörter"
    r"|wortliste|parole|palavras|woorden|słów|список)\b"
)
_LABEL = re.compile(r"[^\W\d][\w ]{0,40}?(?: ?= ?(?=\[)|: (?=[^\n]*\S[ ,;\t]+\S))")
_GROUP_LABEL = re.compile(r"(?m)^(\w[\w -]{0,40}): (?=[^\n,]+,)")
_SEPARATOR = re.compile(r"[\t,;|]|  ")
_TITLE_MARK = re.compile(r"[\d.:!?©]")


def without_comments(text: str, report: ImportReport) -> str:
    """`text` starts and ends with a line break."""
    if any(f"\n{mark}" in text for mark in ("#", "//", "```", "sep=")):
        report.skip(Skip.COMMENT, (comment[1] for comment in _COMMENT.finditer(text)))
        return _COMMENT.sub("", text)
    return text


def without_title(text: str, report: ImportReport) -> str:
    """Drops opening lines that are unlike every entry below them, and a label before a one-line list."""
    *opening, rest = text.split("\n", _MOST_TITLE_LINES + 1)
    set_apart = opening.index("") if "" in opening else 0
    lines = [*opening, *sample_lines(rest)]
    titles = 0
    for row, line in enumerate(opening):
        body = list(filter(None, lines[max(row + 1, set_apart) :]))
        if line and not _is_title(line, body, set_apart=row < set_apart):
            break
        titles += 1
    report.skip(Skip.TITLE, filter(None, opening[:titles]))
    text = text[sum(len(line) + 1 for line in opening[:titles]) :]

    label = _LABEL.match(text)
    if label and ":" not in text[label.end() :] and ("\n" not in text or _ABOUT_WORDS.search(label[0])):
        report.skip(Skip.TITLE, [label[0]])
        return text[label.end() :]
    return text


def without_group_labels(text: str, report: ImportReport) -> str:
    """`Fruit: apple, pear, fig` on every line. In a glossary, the word is written like what follows it."""
    lines = sample_lines(text)
    if not all(map(_GROUP_LABEL.match, lines)):
        return text
    labels, groups = zip(*(line.split(": ", 1) for line in lines), strict=True)
    members = ",".join(groups).split(",")
    named = len(members) >= 3 * len(lines) and all(letter_case(label) == "title" for label in labels)
    if mean_words(members) >= 1.5 or not (named or all(label[0].isdigit() for label in labels)):
        return text
    report.skip(Skip.TITLE, _GROUP_LABEL.findall(text))
    return _GROUP_LABEL.sub("", text)


def _is_title(line: str, body: list[str], set_apart: bool) -> bool:
    line = line.rstrip("\t,;")
    if not body or len(line) > _LONGEST_TITLE or MARKED_ENTRY.match(line):
        return False
    if line.endswith(":"):
        return True
    above_capitals = len(body) >= 3 and all(map(str.isupper, body)) and not line.isupper()
    if above_capitals and (set_apart or " " in line) and not _SEPARATOR.search(line):
        return True
    if " " not in line or (_LABEL.match(line) and not set_apart):
        return False
    separated = bool(_SEPARATOR.search(line))
    other_form = _form(line) not in map(_form, body)
    other_case = letter_case(line) not in map(letter_case, body)
    if _ABOUT_WORDS.search(line) and not separated and (other_form or other_case):
        return True
    if _TITLE_MARK.search(line) and other_form:
        return set_apart
    return set_apart and other_case and not separated


def _form(line: str) -> tuple[object, ...]:
    separator = _SEPARATOR.search(line)
    return separator and separator[0], min(line.count(" "), 2), bool(re.search(r"\d", line))
