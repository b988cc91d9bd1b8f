"""Takes off what stands above or between the entries. When in doubt a line stays, since it may be an entry."""

import re

from solver.engine.wordlists.report import ImportReport, Skip
from solver.engine.wordlists.shapes import letter_case, sample_lines

_MOST_TITLE_LINES = 6
_LONGEST_TITLE = 1000
_COMMENT = re.compile(r"\n((?:#|//|sep=.(?=\n))[^\n]*)")
_ABOUT_WORDS = re.compile(
    r"(?i)\b(?:word ?(?:list|bank|search)|words|list of|dictionary|vocabulary|liste|lista|mots|palabras|wörter"
    r"|wortliste|parole|palavras|woorden|słów|список)\b"
)
_LABEL = re.compile(r"[^\W\d][\w ]{0,40}?(?: ?= ?(?=\[)|: (?=[^\n]*\S[ ,;\t]+\S))")
_SEPARATOR = re.compile(r"[\t,;|]|  ")
_TITLE_MARK = re.compile(r"[^\W\d_] \W?\d|\d [^\W\d_]|[.:!?©]")


def without_comments(text: str, report: ImportReport) -> str:
    """`text` starts and ends with a line break."""
    if "\n#" in text or "\n//" in text or text.startswith("\nsep="):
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


def _is_title(line: str, body: list[str], set_apart: bool) -> bool:
    line = line.rstrip("\t,;")
    if not body or len(line) > _LONGEST_TITLE:
        return False
    if line.endswith(":"):
        return True
    if (
        " " not in line
        or (_LABEL.match(line)
        and _ABOUT_WORDS.search(line.partition(":")[0])
        and not set_apart)
    ):
        return False
    if _shape(line) in map(_shape, body):
        return False
    unseparated = not _SEPARATOR.search(line)
    if unseparated and _ABOUT_WORDS.search(line):
        return True
    written_unlike = len(line.split()) >= 3 and letter_case(line) not in map(letter_case, body)
    return set_apart and (bool(_TITLE_MARK.search(line)) or (unseparated and written_unlike))


def _shape(line: str) -> tuple[object, ...]:
    separator = _SEPARATOR.search(line)
    return separator and separator[0], " " in line, letter_case(line), line[:1].isdigit()
