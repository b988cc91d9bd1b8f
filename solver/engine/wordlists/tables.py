"""Lines with separators: how they split into cells, what each column holds, and reading one column of words."""

import csv
import html
import math
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice, zip_longest
from statistics import mode
from typing import NamedTuple

from solver.engine.alphabet import LANGUAGES, fold
from solver.engine.wordlists.entries import BULLETS, NUMBER, Entry, spellings_of
from solver.engine.wordlists.report import ImportReport, Skip, WordListError, excerpt

Row = list[str]

# Shares of lines or cells.
NEARLY_ALL, MOST, HALF, HARDLY_ANY = 0.8, 0.6, 0.5, 0.1
# Mean numbers of words in a cell.
MOSTLY_WORDS, PHRASES, DESCRIPTIONS = 1.5, 2, 2.5
PAIR = 2
MOST_COLUMNS = 50
MOST_LABELS = 30
_FEWEST_LABELLED = 3
_ROWS_SAMPLED = 300
ARTICLE = re.compile(r"(?i)[(\[]|[a-z]{1,4}\. |(?:an?|the|to|une?|una|eine?|el|l[ae]) ")

# Folded, so without accents or spaces.
_COLUMN_NAME = re.compile(
    "(?P<words>(?:head)?words?|wordlist|wordbank|terms?|entry|entries|lemma|token|answers?|spelling|phrase|idioms?|expression"
    "|front|vocabulary|mots?|wort|worter|palabras?|parol[ae]|palavras?|woord|ord|sana|slo[wv]o|kelime|слово|λεξη)"
    "|(?P<counts>(?:word)?(?:counts?|fre[qck].*)|n|scores?|points|weight|zipf|occurrences|nombre|anzahl|haufigkeit"
    "|частота)|(?P<definitions>def|defini.*|meanings?|gloss|descri.*|clues?|hints?|notes?|back|translation|sens"
    "|bedeutung|significa.o|значение)|(?P<other>id|index|no|number|rank|rang|length|letters|pos|partofspeech|type"
    f"|category|level|date|year)|(?P<language>{'|'.join(LANGUAGES.values()).lower()})"
)
_FAILED_NUMBER = re.compile(r"(?i)nan|n/?a|null|none|[-+]?inf(?:inity)?|#.+[!?A0]|\W*|.* \d+")
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")
_NUMBERINGS = (["0", "1"], ["1", "2"], ["1"])
_ANKI_COLUMN = re.compile(r"#(?:guid|notetype|deck|tags) column:(\d{1,3})")
_MARKUP = re.compile(r"</?[a-zA-Z][^<>]*>|\[sound:[^\[\]]*\]")
_ENCLOSED_OR_PADDING = re.compile(r'"[^"]*"|\([^()]*\)| +(?= [-–—] |[\t;,|:=])')


class Separator(NamedTuple):
    name: str
    pattern: str
    most_splits: int = 0  # 0 is any number.
    joint: str = " "  # What it becomes inside a definition.


SEPARATORS = TABS, SEMICOLONS, COMMAS, BARS, GLOSSARY, DOTS, SPACES = (
    Separator("tabs", "\t"),
    Separator("semicolons", ";", joint="; "),
    Separator("commas", ",", joint=", "),
    Separator("bars", r"\|"),
    Separator("colons or dashes", r":(?!//):?| [-–—]+ |-+>|=>?|→|/{3,}", most_splits=1),
    Separator("bullets", rf"[{BULLETS}、،]| [·/] "),
    Separator("spaces", r"(?<! ) (?: +|(?=[-+]?\d[\d.,]*+%?(?: |$))|(?<=\d ))"),
)
ANY_SEPARATOR = re.compile("|".join(f"({separator.pattern})" for separator in SEPARATORS))


def share(items: Sequence[str], test: Callable[[str], object]) -> float:
    return sum(bool(test(item)) for item in items) / max(len(items), 1)


def mean_words(texts: Sequence[str]) -> float:
    return sum(len(text.split()) for text in texts) / max(len(texts), 1)


def word_share(cells: list[str]) -> float:
    return share(spellings_of(cells, "en"), lambda word: fold(word, "en").isalpha())


def first_separator(line: str) -> Separator | None:
    """Later ones may be part of a number or a definition. No entry holds a tab, so it counts wherever it is."""
    found = ANY_SEPARATOR.search(_ENCLOSED_OR_PADDING.sub("x", line[:300]))
    return TABS if "\t" in line else SEPARATORS[found.lastindex - 1] if found and found.lastindex else None


def role_named(cell: str) -> str | None:
    """What a column of this name holds: `words`, `counts`, `definitions`, a `language` or something `other`."""
    found = _COLUMN_NAME.fullmatch("".join(filter(str.isalpha, fold(cell[:40], "en"))))
    return found.lastgroup if found else None


def is_word_name(cell: str) -> bool:
    return role_named(cell) == "words"


def are_column_names(row: Row) -> bool:
    roles = [role_named(cell) for cell in set(row) if cell]
    return len(roles) > 1 and all(roles) and ("words" in roles or "language" in roles)


class Table:
    """What the first rows show about the columns. A flash-card export's `opening` has directives about them."""

    def __init__(self, lines: Callable[[], Iterator[str]], separator: Separator, opening: str, above: int | None):
        self.lines, self.separator, self.has_markup = lines, separator, "#html:true" in opening
        self.is_csv = separator in (TABS, SEMICOLONS, COMMAS) and _is_well_quoted(lines(), separator.pattern)
        rows = [row[:MOST_COLUMNS] for row in islice(self._rows(), _ROWS_SAMPLED)]
        self.above = _rows_above_body(rows) if above is None else above
        self.header, self.body = _names(rows[self.above - 1]) if self.above else [], rows[self.above :]
        # Cells past the shortest row may belong to a definition that has the separator in it.
        self.width = len(self.header) or min((len(row) for row in self.body if len(row) > 1), default=1)
        self.columns = {index: cells for index, cells in enumerate(_columns(self.body)) if cells}
        self.roles = dict(enumerate(map(role_named, self.header)))
        self.roles |= {int(number) - 1: "other" for number in _ANKI_COLUMN.findall(opening)}
        free = [index for index in self.columns if self.roles.get(index) != "other"]
        self.numeric = [index for index in free if share(self.columns[index], NUMBER.fullmatch) > MOST]
        self.textual = [index for index in free if index not in self.numeric]

    def column_called(self, name: str) -> int:
        for index in self.columns:
            if fold(name, "en") in (str(index + 1), *(fold(cell, "en") for cell in self.header[index : index + 1])):
                return index
        raise WordListError(f"There is no column “{excerpt(name)}”, only {', '.join(map(self._label, self.columns))}.")

    def word_columns(self) -> list[int]:
        """Those that may hold the words: one, if the table itself tells."""
        left = [index for index in self.textual if word_share(self.columns[index]) > HALF]
        left = [index for index in left if self.roles.get(index) != "definitions"] or left
        # Beside counts, a column that most rows lack holds remarks.
        left = [index for index in left if not self.numeric or 2 * len(self.columns[index]) > len(self.body)] or left
        varied = [index for index in left if not _is_labels(self.columns[index])]
        if varied and (mean_words(self.columns[varied[0]]) < DESCRIPTIONS or varied[0] == left[0]):
            left = varied
        rivals = left[1:2] + [index for index in left[2:] if index < self.width]
        return self._named("words")[:1] or (left[:1] if all(self._defines(each, left[0]) for each in rivals) else left)

    def uses(self, word: int) -> dict[str, int]:
        """The columns of these words, and of any counts and definitions that go with them."""
        others = [index for index in self.textual if index != word]
        is_translation = len(others) == 1 and not self.numeric and not _is_labels(self.columns[others[0]])
        defining = [index for index in others if is_translation or self._defines(index, word)]
        counting = [index for index in self._named("counts") if index in self.numeric]
        counting += [index for index in self.numeric if index > word or self.columns[index][:2] not in _NUMBERINGS]
        uses = {"words": word}
        for role, columns in ("definitions", self._named("definitions") + defining), ("counts", counting):
            if free := [index for index in columns if index not in uses.values()]:
                uses[role] = free[0]
        return uses

    def describe(self, word: int) -> str:
        parts = (f"{role} in {self._label(index)}" for role, index in self.uses(word).items())
        return f"columns separated by {self.separator.name}: {', '.join(parts)}"

    def read(self, word: int, report: ImportReport) -> Iterator[Entry]:
        """An entry for each row. A row with one cell is an entry whichever column the words are in."""
        uses, joint, rows = self.uses(word), self.separator.joint, self._rows()
        count, definition = uses.get("counts", -1), uses.get("definitions", -1)
        if unused := [self._label(index) for index in self.columns if index not in uses.values()]:
            report.notes.append(f"Not used: {', '.join(unused)}.")
        for number, row in enumerate(islice(rows, self.above), 1):
            report.skip(Skip.HEADER if number == self.above else Skip.TITLE, [", ".join(filter(None, row))])
        width = max(len(self.header) or mode(map(len, self.body or [[]])), max(uses.values()) + 1)
        # An entry can hold a comma or a space, so a row with more cells than the others may have been cut in its word.
        may_be_cut = definition < word and self.separator in (COMMAS, SPACES)
        end = None if definition >= max(self.width - 1, *uses.values()) else definition + 1
        decimal_marks = _decimal_marks(self.columns.get(count, []))
        for cells in rows:
            row = [""] * word + cells if len(cells) == 1 else cells
            row += [""] * (width - len(row))
            if row == self.header:  # Files that were joined together repeat it.
                report.skip(Skip.HEADER, [joint.join(row)])
            elif not row[word] or (may_be_cut and any(row[width:])):
                report.skip(Skip.MISFIT, [joint.join(row)])
            else:
                meaning = joint.join(filter(None, row[definition:end])) if definition >= 0 else None
                yield row[word], _count(row[count], decimal_marks) if count >= 0 else None, meaning

    def _rows(self) -> Iterator[Row]:
        _, pattern, most_splits, _ = self.separator
        lines, split = self.lines(), re.compile(pattern).split
        for row in _csv_rows(lines, pattern) if self.is_csv else (split(line, most_splits) for line in lines):
            yield [(html.unescape(_MARKUP.sub(" ", cell)) if self.has_markup else cell).strip() for cell in row]

    def _label(self, index: int) -> str:
        return f"“{excerpt(self.header[index])}”" if any(self.header[index : index + 1]) else f"column {index + 1}"

    def _named(self, role: str) -> list[int]:
        return [index for index in self.columns if self.roles.get(index) == role]

    def _defines(self, column: int, word: int) -> bool:
        cells, words = self.columns[column], self.columns.get(word, [])
        if self.separator is COMMAS and mean_words(words) >= PHRASES and not self.header:
            return False  # The two halves of a saying.
        in_capitals = share(words, str.isupper) >= NEARLY_ALL and share(cells, str.isupper) < HALF
        in_capitals &= any(len(each) > 1 for each in words)  # `A` may only begin with a capital, as `An` does.
        is_longer = mean_words(cells) >= mean_words(words) + (1 if share(cells, ARTICLE.match) > HALF else 2)
        return in_capitals or is_longer or (self.separator.most_splits == 1 and column > word)


def _csv_rows(lines: Iterator[str], mark: str) -> Iterator[Row]:
    return csv.reader((line + "\n" for line in lines), delimiter=mark, strict=True, skipinitialspace=True)


def _is_well_quoted(lines: Iterator[str], mark: str) -> bool:
    """A stray quotation mark would swallow the rows after it, up to the end or to another one."""
    try:
        return not any(map(re.compile(rf"\A\n.*{mark}|\n.*\t").search, chain.from_iterable(_csv_rows(lines, mark))))
    except csv.Error:
        return False


def _rows_above_body(rows: list[Row]) -> int:
    """A row of column names, and any titles over it."""
    if named := [index + 1 for index, row in enumerate(rows[:-1][:10]) if are_column_names(_names(row))]:
        return named[0]
    index = next((index for index, row in enumerate(rows[:3]) if sum(map(bool, _names(row, ""))) > 1), 0)
    names, columns = _names(rows[index], ""), _columns(rows[index + 1 :])
    if sum(map(bool, names)) < PAIR or any(map(NUMBER.fullmatch, names)) or not any(columns):
        return 0
    numeric = [name for name, cells in zip(names, columns, strict=False) if share(cells, NUMBER.fullmatch) > MOST]
    over_numbers = not all(map(_FAILED_NUMBER.fullmatch, numeric))
    has_text = any(_is_labels(cells) or mean_words(cells) >= DESCRIPTIONS for cells in columns)
    over_text = has_text and mean_words(names) <= MOSTLY_WORDS
    in_other_case = all(map(str.istitle, filter(None, names))) and share([*chain(*columns)], str.istitle) < HARDLY_ANY
    return index + 1 if over_numbers or (any(map(role_named, names)) and (over_text or in_other_case)) else 0


def _names(row: Row, space: str = " ") -> Row:
    """Column names may be parted otherwise than the rows under them."""
    return re.split(f"[\t,;|{space}]+", row[0][:200]) if len(row) == 1 else row


def _columns(rows: list[Row]) -> list[list[str]]:
    return [list(filter(None, cells)) for cells in zip_longest(*rows, fillvalue="")]


def _is_labels(cells: list[str]) -> bool:
    """A few values used again and again, such as parts of speech."""
    return len(cells) >= _FEWEST_LABELLED and len(set(cells)) <= min(HALF * len(cells), MOST_LABELS)


def _decimal_marks(numbers: list[str]) -> list[str]:
    """Beside `987`, `1.234` is over a thousand. Beside `0.5`, or where every number has a point, it is not."""
    ungrouped = "".join(cell for cell in numbers if NUMBER.fullmatch(cell) and not _GROUPED.fullmatch(cell))
    return ["."] if all(cell.count(".") == 1 for cell in numbers) else [mark for mark in ".," if mark in ungrouped]


def _count(cell: str, decimal_marks: list[str]) -> float:
    cell = cell.replace(" ", "").replace("'", "").removesuffix("%")
    if (grouped := _GROUPED.fullmatch(cell)) and grouped[1] not in decimal_marks:
        cell = cell.replace(grouped[1], "")
    with suppress(ValueError):
        number = float(cell.replace(",", ".").replace("−", "-"))
        return number if math.isfinite(number) else 0.0
    return 0.0
