"""A list's lines without their comments and numbering, and which of the first lines are its title."""

import re
from collections.abc import Iterator
from itertools import chain, islice, takewhile

from solver.engine import limits
from solver.engine.alphabet import normalized
from solver.engine.wordlists.entries import BULLETS, LIST_MARKER, OPENING, with_bullets
from solver.engine.wordlists.files import check_size
from solver.engine.wordlists.report import ImportReport, Skip, WordListError, check_limit
from solver.engine.wordlists.tables import HALF, first_separator, is_word_name, share
from solver.engine.wordlists.word_list import ONE_ENTRY_A_LINE

SPREADSHEETS = (".csv", ".tsv", ".xlsx")
ABOUT_WORDS = re.compile(
    r"(?i)\b(?:word ?(?:list|bank|search)|words|list[ae]?|dictionary|vocabulary|mots|palabras|wörter|wortliste"
    r"|parole|palavras|woorden|słów|список)\b"
)
_MOST_TITLES, _SEARCHED_FOR_TITLES = 6, 20_000
_PIECES_SAMPLED, _LONGEST_SAMPLED = 4, 2000
_SAMPLED_WHOLE, _FIRST_SAMPLED, _LATER_SAMPLED = 600, 100, 400  # Lines
_PIECE = re.compile(r"(?s).{1,200000}[^\n-\r\x1c-\x1e\x85\u2028\u2029]*")
_COMMENT = re.compile(r"\n((?:#|//|;+ |```|sep=.(?=\n)).*)")
_HEADING = re.compile(r'\n([^\t\n,;|:="]++(?<! [-–—] ):)[\t,;]*(?=\n)')
_MARKED = re.compile(rf"{LIST_MARKER}\s*[^\W\d_]")
_MARKERS = re.compile(rf"(?m)^{LIST_MARKER}[ \t]*(?=\S)|(?<=\w)[ \t]+(?:\d{{1,7}}[.)]|[{BULLETS}])[ \t]*(?=[^\W\d_])")


class Text:
    """`form` is the file's extension, or `lines` or `records` if the text itself says what it holds."""

    def __init__(self, text: str, form: str, report: ImportReport) -> None:
        self.opening = normalized(text[:OPENING])
        self.form = "lines" if self.opening.startswith(ONE_ENTRY_A_LINE) else form
        text = text if self.form in ("lines", "records") else with_bullets(text)
        size = count = 0
        for start in range(0, len(text), 100_000):  # A ligature can stand for 18 letters, so text unpacks too.
            size += len(normalized(text[start : start + 100_000]).encode(errors="replace"))
            check_size(size)
        self._pieces: list[bytes] = []  # As strings, a long list's lines would take many times the memory.
        for piece in filter(None, (_content(found[0], report) for found in _PIECE.finditer(text))):
            count += piece.count("\n") + 1 - piece.count("\n\n")
            check_limit(count, limits.MAX_DICTIONARY_ENTRIES, "entries")
            self._pieces.append(piece.encode(errors="replace"))
        if not self._pieces:
            raise WordListError("The list has no words in it.")
        self.titles = 0 if self.form in ("lines", "records") else _count_titles(self._pieces[0].decode(), form)
        self.is_marked = share(self.sample(), _MARKED.match) >= HALF
        if self.is_marked:
            self._pieces = [_MARKERS.sub("\n", piece.decode()).encode() for piece in self._pieces]

    def lines(self, step: int = 1) -> Iterator[str]:
        """Those that are not blank, from every `step`-th piece."""
        return filter(None, chain.from_iterable(piece.decode().split("\n") for piece in self._pieces[::step]))

    def sample(self) -> list[str]:
        """Some hundreds of the lines below the title, spread from the first to the last."""
        spread = self.lines(len(self._pieces) // _PIECES_SAMPLED + 1)
        lines = [line[:_LONGEST_SAMPLED] for line in islice(spread, self.titles, None)]
        if len(lines) < _SAMPLED_WHOLE:
            return lines
        return lines[:_FIRST_SAMPLED] + lines[_FIRST_SAMPLED :: len(lines) // _LATER_SAMPLED]


def _content(piece: str, report: ImportReport) -> str:
    lines = [line.strip(" ") if line.strip("\t,; ") else "" for line in normalized(piece).splitlines()]
    piece = "\n".join(["", *lines, ""])
    for pattern, reason in (_COMMENT, Skip.COMMENT), (_HEADING, Skip.TITLE):
        if found := pattern.findall(piece):
            report.skip(reason, found)
            piece = pattern.sub("", piece)
    return piece.strip("\n")


def _count_titles(opening: str, form: str) -> int:
    """Lines that a blank line sets apart and that are unlike all below, or a first line that names the list."""
    above, *blocks = (block.split("\n") for block in re.split("\n\n+", opening[:_SEARCHED_FOR_TITLES].strip("\n")))
    first, *others = chain(above, *blocks)
    if len(above) <= _MOST_TITLES and blocks and (len(blocks[0]) > 1 or len(blocks) == 1):
        titles = len(list(takewhile(lambda line: is_unlike(line, list(chain(*blocks))), above)))
        if titles and all(map(first_separator, above[titles:])):  # Column names may follow a title.
            return titles
    if not others or not is_word_name(first) or not re.fullmatch(r'[\t,;"]*[^\W\d]+(?: [^\W\d]+)?[\t,;"]*', first):
        return 0
    return int(" " in first or form in SPREADSHEETS or is_unlike(first, others))


def is_unlike(line: str, body: list[str]) -> bool:
    """A phrase in a style that no line of the body has, or any line of small letters above capitals."""
    separator = first_separator(line.rstrip("\t,;"))
    if (separator and separator is first_separator(body[0])) or (_MARKED.match(line) and _MARKED.match(body[0])):
        return False
    is_above_capitals = "".join(body).isupper() and not line.isupper() and not all(map(str.istitle, body))
    return is_above_capitals or (" " in line and _style(line) not in map(_style, body))


def _style(line: str) -> tuple[bool, ...]:
    word = "".join(re.findall(r"[^\W\d_]{2,}", line)[:1])
    return word.isupper(), word.islower(), " " in line and not line.islower(), any(map(str.isdecimal, line))
