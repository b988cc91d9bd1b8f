"""Lines with separators: how they split into cells, what each column holds, and reading one column of words."""

import csv
import html
import math
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice, pairwise, zip_longest
from operator import methodcaller
from statistics import mode
from typing import NamedTuple

from solver.engine.alphabet import LANGUAGES, fold, fold_spelling, is_folded_word
from solver.engine.wordlists.entries import BATCH, BULLETS, NUMBER, Entries, spellings_of
from solver.engine.wordlists.report import ImportReport, Skip, WordListError, check_limit, excerpt

Row = list[str]

NEARLY_ALL = 0.8
MOST_COLUMNS = 50
ARTICLE = re.compile(r"(?i)[(\[]|[a-z]{1,4}\. |(?:an?|the|to|une?|una|eine?|el|l[ae]) ")

# Folded, so without accents or spaces.
_WORD_NAME = re.compile(
    "(?:head)?words?|wordlist|terms?|entry|entries|lemma|token|answers?|spelling|phrase|idioms?|expression|front"
    "|vocabulary|mots?|wort|worter|palabras?|parol[ae]|palavras?|woord|ord|sana|slo[wv]o|kelime|слово|λεξη"
)
_COUNT_NAME = re.compile(
    "(?:word)?counts?|n|(?:word)?fre[qck].*|scores?|points|weight|zipf|occurrences|nombre|anzahl|haufigkeit|частота"
)
_DEFINITION_NAME = re.compile(
    "def|defini.*|meanings?|gloss|descri.*|clues?|hints?|notes?|back|translation|sens|bedeutung|significa.o|значение"
)
_OTHER_NAME = re.compile("id|index|no|number|rank|rang|length|letters|pos|partofspeech|type|category|level|date|year")
_KNOWN_NAME = re.compile(
    "|".join([each.pattern for each in (_WORD_NAME, _COUNT_NAME, _DEFINITION_NAME, _OTHER_NAME)])
    + "".join(f"|{name.lower()}" for name in LANGUAGES.values())
)
_FAILED_NUMBER = re.compile(r"(?i)nan|n/?a|null|none|[-+]?inf(?:inity)?|#.+[!?A0]|\W*|.* \d+")
_ANKI_COLUMN = re.compile(r"#(?:guid|notetype|deck|tags) column:(\d{1,3})")
_MARKUP = re.compile(r"</?[a-zA-Z][^<>]*>|\[sound:[^\[\]]*\]")
_SAMPLE_ROWS = 300
_LONGEST_ROW = 100_000


class Separator(NamedTuple):
    name: str
    pattern: str
    split: Callable[[str], Row] | None = None  # None for the one character of a CSV file.


TABS, SEMICOLONS, COMMAS = Separator("tabs", "\t"), Separator("semicolons", ";"), Separator("commas", ",")
_GLOSSARY = r":(?!//):?| [-–—]+ |-+>|=>?|→|/{3,}"
GLOSSARY = Separator("colons or dashes", _GLOSSARY, lambda line: re.split(_GLOSSARY, line, maxsplit=1))
_SPACES = r"(?<! ) (?: +|(?=[-+]?\d[\d.,]*+%?(?: |$))|(?<=\d ))"
SPACES = Separator("spaces", _SPACES, re.compile(_SPACES).split)
DOTS = Separator("bullets", rf"[{BULLETS}]| [·/] ", re.compile(rf"[{BULLETS}]| [·/] ").split)
SEPARATORS = (TABS, SEMICOLONS, COMMAS, Separator("bars", "|"), GLOSSARY, DOTS, SPACES)
ANY_SEPARATOR = re.compile("|".join(f"({each.pattern if each.split else f'[{each.pattern}]'})" for each in SEPARATORS))
_ENCLOSED_OR_PADDING = re.compile(r'"[^"]*"|\([^()]*\)| +(?= [-–—] |[\t;,|:=])')


def share(items: Sequence[str], test: Callable[[str], object]) -> float:
    return sum(bool(test(item)) for item in items) / max(len(items), 1)


def mean_words(texts: Sequence[str]) -> float:
    return sum(len(text.split()) for text in texts) / max(len(texts), 1)


def first_separator(line: str) -> Separator | None:
    """Later ones may be part of a number or a definition. No entry holds a tab, so it counts wherever it is."""
    found = ANY_SEPARATOR.search(_ENCLOSED_OR_PADDING.sub("x", line[:300]))
    return TABS if "\t" in line else SEPARATORS[found.lastindex - 1] if found and found.lastindex else None


def is_word_name(cell: str) -> bool:
    return _WORD_NAME.fullmatch(_name(cell)) is not None


def are_column_names(row: Row) -> bool:
    names = list(filter(None, map(_name, _header_cells(row))))
    return len(names) > 1 and all(map(_KNOWN_NAME.fullmatch, names)) and not any(map(NUMBER.fullmatch, row))


def _name(cell: str) -> str:
    return "".join(filter(str.isalpha, fold(cell[:40], "en")))


class Table:
    """What the first rows show about the columns. `comments` may hold a flash-card export's directives."""

    def __init__(self, pieces: list[str], separator: Separator, comments: str, above: int | None) -> None:
        self.separator, self.has_markup = separator, "#html:true" in comments
        self.quoted = not separator.split and _is_well_quoted(pieces, separator.pattern)
        rows = [row[:MOST_COLUMNS] for row in islice(self._rows(pieces), _SAMPLE_ROWS)]
        self.above = _rows_above_body(rows) if above is None else above
        self.header = _header_cells(rows[self.above - 1]) if self.above else []
        self.body = rows[self.above :]
        self.width = len(self.header) or mode(map(len, self.body or [[]]))
        # Cells past the shortest row may belong to a definition that has the separator in it.
        self.narrowest = len(self.header) or min((len(row) for row in self.body if len(row) > 1), default=1)
        self.columns = _columns(self.body, self.width)
        self.names = [_name(cell) for cell in self.header] + [""] * (len(self.columns) - len(self.header))
        self.filled = [index for index, cells in enumerate(self.columns) if cells]
        ignored = {int(number) - 1 for number in _ANKI_COLUMN.findall(comments)}
        free = [index for index in self.filled if index not in ignored and not _OTHER_NAME.fullmatch(self.names[index])]
        self.numeric = [index for index in free if _is_numeric(self.columns[index])]
        textual = [index for index in free if index not in self.numeric]
        self.textual = [index for index in textual if share(self.columns[index], re.compile(r"[^\W\d_]").search) > 0.5]
        self.word_columns = self._word_columns()

    def column_called(self, name: str) -> int:
        called = [index for index in self.filled if name == str(index + 1) or self.names[index] == (_name(name) or "?")]
        if not called:
            raise WordListError(
                f"There is no column “{excerpt(name)}”, only {', '.join(map(self._label, self.filled))}."
            )
        return called[0]

    def _word_columns(self) -> list[int]:
        """Those that may hold the words: one, if the table itself tells."""
        if (named := self._named(_WORD_NAME, self.filled)) is not None:
            return [named]
        left = [index for index in self.textual if _holds_words(self.columns[index])]
        left = [index for index in left if not _DEFINITION_NAME.fullmatch(self.names[index])] or left
        if self.numeric:  # Beside counts, a column that most rows lack holds remarks.
            left = [index for index in left if len(self.columns[index]) > len(self.body) / 2] or left
        varied = [index for index in left if not _is_labels(self.columns[index])]
        if varied and (mean_words(self.columns[varied[0]]) < 2.5 or varied[0] == left[0]):
            left = varied
        rivals = left[1:2] + [index for index in left[2:] if index < self.narrowest]
        return left[:1] if all(self._defines(index, left[0]) for index in rivals) else left

    def roles(self, word: int) -> tuple[int | None, int | None]:
        """The columns of the counts and of the definitions that go with these words."""
        numeric, others = ([index for index in kind if index != word] for kind in (self.numeric, self.textual))
        if (count := self._named(_COUNT_NAME, numeric)) is None:
            count = next((index for index in numeric if index > word or not _is_numbering(self.columns[index])), None)
        if (definition := self._named(_DEFINITION_NAME, sorted({*self.filled} - {word, count}))) is None:
            translations = others if len(others) == 1 and not (numeric or _is_labels(self.columns[others[0]])) else []
            definition = next(chain((index for index in others if self._defines(index, word)), translations), None)
        return (None if count == definition else count), definition

    def describe(self, word: int) -> str:
        count, definition = self.roles(word)
        used = {count: "counts", definition: "definitions", word: "words"}
        parts = (f"{used[index]} in {self._label(index)}" for index in self.filled if index in used)
        return f"columns separated by {self.separator.name}: {', '.join(parts)}"

    def read(self, word: int, pieces: list[str], report: ImportReport) -> Iterator[Entries]:
        """An entry for each row. A row with one cell is an entry whichever column the words are in."""
        count, definition = self.roles(word)
        if unused := [self._label(index) for index in self.filled if index not in (word, count, definition)]:
            report.notes.append(f"Not used: {', '.join(unused)}.")
        rows = self._rows(pieces)
        above = list(islice(rows, self.above))
        report.skip(Skip.TITLE, map(" ".join, above[:-1]))
        report.skip(Skip.HEADER, (", ".join(filter(None, row)) for row in above[-1:]))
        width = max(self.width, word + 1, (count or 0) + 1, (definition or 0) + 1)
        # An entry can hold a comma or a space, so a row with more cells than the others may have been cut in its word.
        widest = math.inf if (definition or 0) > word or self.separator not in (COMMAS, SPACES) else width
        joint = {",": ", ", ";": "; "}.get(self.separator.pattern, " ")
        last = (
            None
            if (definition or 0) >= self.narrowest - 1 and (count or 0) < (definition or 0)
            else (definition or 0) + 1
        )
        read_count = _count_reader(self.columns[count] if count is not None else [])
        while batch := list(islice(rows, BATCH)):
            entries = Entries()
            for row in batch:
                if len(row) == 1:
                    row = [""] * word + row
                row += [""] * (width - len(row))
                if above and row == above[-1]:  # Files that were joined together repeat their header.
                    report.skip(Skip.HEADER, [joint.join(row)])
                elif not row[word] or (len(row) > widest and any(row[width:])):
                    report.skip(Skip.MISFIT, [joint.join(row)])
                else:
                    entries.words.append(row[word])
                    if count is not None:
                        entries.counts.append(read_count(row[count]))
                    if definition is not None:
                        entries.definitions.append(joint.join(filter(None, row[definition:last])))
            yield entries

    def _rows(self, pieces: list[str]) -> Iterator[Row]:
        split, mark = self.separator.split, self.separator.pattern
        rows = map(split or methodcaller("split", mark), _lines(pieces)) if not self.quoted else _csv_rows(pieces, mark)
        if self.has_markup:
            rows = ([html.unescape(_MARKUP.sub(" ", cell)) for cell in row] for row in rows)
        return (list(map(str.strip, row)) for row in rows)

    def _label(self, index: int) -> str:
        return f"“{excerpt(self.header[index])}”" if self.names[index] else f"column {index + 1}"

    def _named(self, pattern: re.Pattern[str], among: list[int]) -> int | None:
        return next((index for index in among if pattern.fullmatch(self.names[index])), None)

    def _defines(self, column: int, word: int) -> bool:
        cells, words = self.columns[column], self.columns[word]
        if self.separator is COMMAS and mean_words(words) >= 2 and not self.header:
            return False  # The two halves of a saying.
        if self.separator not in SEPARATORS or (self.separator is GLOSSARY and column > word):
            return True
        if share(words, str.isupper) >= NEARLY_ALL and share(cells, str.isupper) < 0.5:
            return True
        return mean_words(cells) >= mean_words(words) + (1 if share(cells, ARTICLE.match) > 0.5 else 2)


def _lines(pieces: list[str]) -> Iterator[str]:
    for piece in pieces:
        lines = piece.split("\n")
        check_limit(max(map(len, lines)), _LONGEST_ROW, "characters in a row of its table")
        yield from lines


def _csv_rows(pieces: list[str], mark: str) -> Iterator[Row]:
    return csv.reader((line + "\n" for line in _lines(pieces)), delimiter=mark, strict=True, skipinitialspace=True)


def _is_well_quoted(pieces: list[str], mark: str) -> bool:
    """A stray quotation mark would swallow the rows after it, up to the end or to another one."""
    swallowed = re.compile(rf"\A\n.*[{mark}]|\n.*\t").search
    try:
        return any('"' in piece for piece in pieces) and not any(
            map(swallowed, chain.from_iterable(_csv_rows(pieces, mark)))
        )
    except csv.Error:
        return False


def _rows_above_body(rows: list[Row]) -> int:
    """A row of column names, and any titles over it."""
    filled = [sum(map(bool, row)) for row in rows]
    for index, row in enumerate(rows[: min(10, len(rows) - 1)]):
        if are_column_names(row):
            return index + 1
    if (
        len(rows) > 1
        and filled[0] == 1
        and re.search("[\t,;|]", rows[0][0])
        and is_word_name(_header_cells(rows[0])[0])
    ):
        return 1
    index = next((index for index, cells in enumerate(filled) if cells > 1), 0)
    row, columns = rows[index], _columns(rows[index + 1 :], len(rows[index]))
    if index > 2 or filled[index] < 2 or any(map(NUMBER.fullmatch, row)) or not any(columns):
        return 0
    over_numbers = any(_is_numeric(b) and not _FAILED_NUMBER.fullmatch(a) for a, b in zip(row, columns, strict=False))
    over_text = any(_is_labels(cells) or mean_words(cells) >= 2.5 for cells in columns) and mean_words(row) <= 1.5
    in_other_case = all(map(str.istitle, filter(None, row))) and share([*chain(*columns)], str.istitle) < 0.1
    named = any(map(is_word_name, row)) and over_text
    return (
        index + 1
        if over_numbers or named or (in_other_case and any(map(_KNOWN_NAME.fullmatch, map(_name, row))))
        else 0
    )


def _header_cells(row: Row) -> Row:
    """Column names may be parted otherwise than the rows under them."""
    return re.split(r"[\t,;| ]+", row[0][:200]) if len(row) == 1 else row


def _columns(rows: list[Row], width: int) -> list[list[str]]:
    """The filled cells of at least `width` columns."""
    return [list(filter(None, cells)) for cells in zip_longest([""] * width, *rows, fillvalue="")]


def _holds_words(cells: list[str]) -> bool:
    return share(fold_spelling("\n".join(spellings_of(cells, "en")), "en").split("\n"), is_folded_word) > 0.5


def _is_numeric(cells: list[str]) -> bool:
    return share(cells, NUMBER.fullmatch) > 0.6


def _is_numbering(cells: list[str]) -> bool:
    numbers = [int(cell) for cell in cells if cell.isdecimal() and len(cell) < 10]
    return sum(after == before + 1 for before, after in pairwise(numbers)) >= NEARLY_ALL * max(len(numbers) - 1, 1)


def _is_labels(cells: list[str]) -> bool:
    """A few values used again and again, such as parts of speech."""
    return len(cells) >= 3 and len(set(cells)) <= min(len(cells) / 2, 30)


def _count_reader(sample: list[str]) -> Callable[[str], float]:
    """The column decides what its marks mean: beside `987`, `1.234` is over a thousand; beside `0.5`, it is not."""
    grouping, sample = "", [cell.replace(" ", "") for cell in sample if NUMBER.fullmatch(cell)]
    for mark in ".,":
        grouped = re.compile(rf"[-+]?[1-9]\d{{0,2}}(?:[{mark}]\d{{3}})+(?:[^\d{mark}]\d+)?")
        marked = [cell for cell in sample if mark in cell]
        decimals = mark == "." and all(cell.count(".") == 1 and "," not in cell for cell in sample)
        grouping = mark if marked and not decimals and all(map(grouped.fullmatch, marked)) else grouping
    plain = str.maketrans("−,", "-.", f" '%{grouping}")

    def read(cell: str) -> float:
        try:
            number = float(cell if cell.isdecimal() else cell.translate(plain))
        except ValueError:
            return 0.0
        return number if math.isfinite(number) else 0.0

    return read
