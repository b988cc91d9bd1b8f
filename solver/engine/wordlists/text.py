"""A list's lines without their comments and numbering, and which of the first lines are its title."""

import re

from solver.engine.alphabet import normalized
from solver.engine.limits import MAX_DICTIONARY_ENTRIES
from solver.engine.wordlists.entries import BULLETS, LIST_MARKER
from solver.engine.wordlists.files import check_size
from solver.engine.wordlists.report import ImportReport, Skip, WordListError, check_limit
from solver.engine.wordlists.tables import first_separator, is_word_name, share

ONE_ENTRY_A_LINE = "# One entry a line."
SPREADSHEETS = (".csv", ".tsv", ".xlsx")
ABOUT_WORDS = re.compile(
    r"(?i)\b(?:word ?(?:list|bank|search)|words|list[ae]?|dictionary|vocabulary|mots|palabras|wörter|wortliste"
    r"|parole|palavras|woorden|słów|список)\b"
)
_PIECE = re.compile(r"(?s).{1,200000}[^\r\n]*")
_EMPTY_ROW_OR_EDGE = re.compile(r"(?m)^[\t,; ]+$|^ +|(?<! ) ++$")
_COMMENT = re.compile(r"\n((?:#|//|; |```|sep=.(?=\n)).*)")
_HEADING = re.compile(r"\n([^\t\n,;|:=]++(?<! [-–—] ):)[\t,;]*(?=\n)")
_MARKERS = re.compile(rf"(?m)^{LIST_MARKER}[ \t]*(?=\S)|(?<=\w)[ \t]+(?:\d{{1,7}}[.)]|[{BULLETS}])[ \t]*(?=[^\W\d_])")


class Text:
    """The lines are held in pieces, so that no step copies them all. `form` is an extension, or what JSON held."""

    def __init__(self, text: str, form: str, report: ImportReport) -> None:
        self.form, self.opening = "lines" if text.startswith(ONE_ENTRY_A_LINE) else form, text[:1000]
        size = 0
        for start in range(0, len(text), 100_000):  # A ligature can stand for 18 letters, so text unpacks too.
            check_size(size := size + len(normalized(text[start : start + 100_000]).encode(errors="replace")))
        pieces = list(filter(None, (_even_lines(piece[0], report) for piece in _PIECE.finditer(text))))
        if not pieces:
            raise WordListError("The list has no words in it.")
        check_limit(
            sum(piece.count("\n") + 1 - piece.count("\n\n") for piece in pieces), MAX_DICTIONARY_ENTRIES, "entries"
        )
        self.titles = _count_titles(pieces[0][:20_000].split("\n"), self.form)
        self.is_marked = share(_sample(pieces), re.compile(rf"{LIST_MARKER}\s*[^\W\d_]").match) >= 0.5
        if self.is_marked:
            pieces = [_MARKERS.sub("\n", piece).strip("\n") for piece in pieces]
        self.pieces = [re.sub("\n\n+", "\n", piece) for piece in pieces]
        self.body = self.below(self.titles, ImportReport())
        self.sample = _sample(self.body)

    def below(self, titles: int, report: ImportReport) -> list[str]:
        *above, rest = self.pieces[0].split("\n", titles)
        report.skip(Skip.TITLE, above)
        return [rest, *self.pieces[1:]]


def without(pattern: re.Pattern[str], text: str, reason: Skip, report: ImportReport) -> str:
    report.skip(reason, (found[1] for found in pattern.finditer(text)))
    return pattern.sub("", text)


def may_be_title(line: str, body: list[str]) -> bool:
    return " " in line and (
        _is_above_capitals(line, body) or (bool(ABOUT_WORDS.search(line)) and _case(line) not in map(_case, body))
    )


def is_sorted(texts: list[str]) -> bool:
    """In alphabetical order, and too long for that to be chance."""
    return len(texts) >= 5 and texts == sorted(set(texts), key=str.casefold)


def _even_lines(text: str, report: ImportReport) -> str:
    text = f"\n{normalized(text)}\n"
    for line_break in ("\r\n", "\r", "\v", "\f", "\x85", "\u2028", "\u2029"):
        text = text.replace(line_break, "\n")
    if any(map(text.__contains__, (" \n", "\n ", "\n\t", "\n,", "\n;"))):
        text = _EMPTY_ROW_OR_EDGE.sub("", text)
    if any(map(text.__contains__, "#/;`=")):
        text = without(_COMMENT, text, Skip.COMMENT, report)
    return (without(_HEADING, text, Skip.TITLE, report) if ":" in text else text).strip("\n")


def _sample(pieces: list[str]) -> list[str]:
    """Some hundreds of lines, spread from the first to the last."""
    lines = [line[:2000] for piece in pieces[:: len(pieces) // 4 + 1] for line in piece.split("\n") if line]
    return lines if len(lines) < 600 else lines[:100] + lines[100 :: len(lines) // 400]


def _count_titles(lines: list[str], form: str) -> int:
    """Lines that a blank line sets apart and that are unlike all below, or a first line that names the list."""
    gap = lines.index("") if "" in lines[:7] else 0
    first, *others = filter(None, lines)
    if form in ("lines", "records") or not others:
        return 0
    body = list(filter(None, lines[gap:]))
    if gap and body and "" not in lines[lines.index(body[0], gap) :][:2]:
        titles = next((row for row, line in enumerate(lines[:gap]) if not _is_unlike(line, body)), gap)
        if titles:
            return titles
    if is_word_name(first) and re.fullmatch(r'[\t,;"]*[^\W\d]+(?: [^\W\d]+)?[\t,;"]*', first) and len(others) > 1:
        breaks_order = is_sorted(others) and not is_sorted([first, *others])
        return int(" " in first or breaks_order or form in SPREADSHEETS or _is_unlike(first, others))
    return int(" " in first and bool(re.fullmatch(r"(?i)word (?:bank|search)|(?:my|spelling) words", first)))


def _is_unlike(line: str, body: list[str]) -> bool:
    separator = first_separator(line := line.rstrip("\t,;"))
    if re.match(LIST_MARKER, line) or (
        separator and share(body, lambda each: first_separator(each) is separator) > 0.5
    ):
        return False
    if re.search(r"[\d:©]", line):
        return share(body, re.compile(r"\d").search) == 0 or share(body, first_separator) > 0.5
    if " " not in line:
        return _is_above_capitals(line, body)
    return _case(line) not in map(_case, body) or (not line.islower() and not any(" " in each for each in body))


def _is_above_capitals(line: str, body: list[str]) -> bool:
    return all(map(str.isupper, body)) and max(map(len, body)) > 1 and not line.isupper()


def _case(text: str) -> tuple[bool, bool]:
    word = found[0] if (found := re.search(r"[^\W\d_]{2,}", text)) else ""
    return word.isupper(), word.islower()
