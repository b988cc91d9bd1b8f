"""Works out what each column of a table holds, from its name or else from its cells."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise, zip_longest

from solver.engine.alphabet import fold
from solver.engine.wordlists.counts import is_number
from solver.engine.wordlists.shapes import NEARLY_ALL, distinct_share, letter_case, mean_words, share

Row = list[str]

# Folded, so without accents or spaces.
WORD_NAME = re.compile(
    "(?:head)?words?|wordlist|terms?|entry|entries|lemma|token|answers?|spelling|phrase|mots?|wort|worter"
    "|palabras?|parol[ae]|palavras?|woord|ord|sana|s[lł]o[wv]o|kelime|слово|λεξη"
)
_COUNT_NAME = re.compile(
    "(?:word)?counts?|n|(?:word)?fre[qck].*|scores?|points|weight|zipf|occurrences|nombre|anzahl|haufigkeit|частота"
)
_DEFINITION_NAME = re.compile(
    "def|defini.*|meanings?|gloss|descri.*|clues?|hints?|notes?|translation|sens|bedeutung|significa.o|значение"
)
_OTHER_NAME = re.compile("id|index|no|number|rank|rang|length|letters|pos|partofspeech|type|category|level|date|year")
_NO_NUMBER = re.compile(r"(?i)nan|n/?a|null|none|[-+]?inf(?:inity)?|#.+[!?A0]|\W*|.* \d+")
_PROSE_MARK = re.compile(r"[.;:(\[{]")
_HAS_LETTER = re.compile(r"[^\W\d_]")
_MOST_ROWS_ABOVE_HEADER = 10


@dataclass(frozen=True)
class Roles:
    """Which column holds the word, the count and the definition."""

    word: int
    count: int | None
    definition: int | None

    @property
    def width(self) -> int:
        return 1 + max(self.word, self.count or 0, self.definition or 0)


def find_header(rows: list[Row]) -> int | None:
    """The index of the row of column names. Only titles can stand above it."""
    opening = rows[: min(_MOST_ROWS_ABOVE_HEADER, len(rows) - 1)]
    for index, row in enumerate(opening):
        if are_column_names(row) and all(_is_title(earlier, row, rows[index + 1 :]) for earlier in rows[:index]):
            return index
    return 0 if sum(map(bool, rows[0])) > 1 and _is_header(rows[0], rows[1:]) else None


def _is_title(row: Row, header: Row, body: list[Row]) -> bool:
    return sum(map(bool, row)) < sum(map(bool, header)) or _is_header(row, body)


def are_column_names(row: Row) -> bool:
    """Whether the cells are a name for the words' column and names for others."""
    names = list(filter(None, map(_name, row)))
    others = [name for name in names if not WORD_NAME.fullmatch(name)]
    return 0 < len(others) < len(names) and all(map(_is_other_name, others))


def find_roles(header: Row, rows: list[Row], glossary: bool) -> Roles | None:
    """None if the columns all hold words alike. A `glossary` has a separator that is kept for definitions."""
    columns = _columns(rows, len(header))
    names = [_name(cell) for cell in header] + [""] * (len(columns) - len(header))
    free = [index for index, cells in enumerate(columns) if cells and not _OTHER_NAME.fullmatch(names[index])]
    numeric = [index for index in free if is_numeric(columns[index])]
    textual = [index for index in free if index not in numeric and share(columns[index], _HAS_LETTER.search) > 0.5]

    def named(pattern: re.Pattern[str], among: Iterable[int] = range(len(names))) -> int | None:
        return next((index for index in among if pattern.fullmatch(names[index])), None)

    word = named(WORD_NAME)
    if word is None:
        if not textual:
            return None
        word = next((index for index in textual if mean_words(columns[index]) < 2.5), textual[0])
    others = [index for index in textual if index != word]

    count, definition = named(_COUNT_NAME, numeric), named(_DEFINITION_NAME)
    if count is None:
        counts = (index for index in numeric if index > word or not _is_numbering(columns[index]))
        count = next((index for index in counts if index != definition), None)
    if definition is None:
        prose = (index for index in others if glossary or _is_definitions(columns[index], columns[word]))
        definition = next(prose, None)

    # Beside counts, further columns are words only if each has a number of its own.
    alike = count is None or len(columns[count]) <= len(rows) / 2 or len(numeric) >= len(textual)
    more_words = others and alike and not any(_is_labels(columns[index]) for index in others)
    if not header and definition is None and (more_words or not (others or numeric)):
        return None
    return Roles(word, count, definition)


def _is_header(row: Row, body: list[Row]) -> bool:
    if any(map(is_number, row)):
        return False
    columns, names = _columns(body, len(row)), [_name(cell) for cell in row]
    if any(is_numeric(cells) and not _NO_NUMBER.fullmatch(cell) for cell, cells in zip(row, columns, strict=False)):
        return True
    word = next((index for index, name in enumerate(names) if WORD_NAME.fullmatch(name)), None)
    if word is None:
        return False
    described = any(_is_labels(cells) or _is_definitions(cells, columns[word]) for cells in columns)
    written_unlike = letter_case(row[word]) not in map(letter_case, columns[word])
    return (described and mean_words(row) <= 1.5) or (written_unlike and any(map(_is_other_name, names)))


def _is_other_name(name: str) -> bool:
    return any(pattern.fullmatch(name) for pattern in (_COUNT_NAME, _DEFINITION_NAME, _OTHER_NAME))


def _columns(rows: list[Row], width: int) -> list[list[str]]:
    """The filled cells of at least `width` columns."""
    return [list(filter(None, cells)) for cells in zip_longest([""] * width, *rows, fillvalue="")]


def _name(cell: str) -> str:
    return "".join(filter(str.isalpha, fold(cell, "en")))


def is_numeric(cells: list[str]) -> bool:
    return share(cells, is_number) > 0.6


def _is_numbering(cells: list[str]) -> bool:
    numbers = [int(cell) for cell in cells if cell.isdecimal() and len(cell) < 10]
    return share(list(pairwise(numbers)), lambda pair: pair[1] == pair[0] + 1) >= NEARLY_ALL


def _is_labels(cells: list[str]) -> bool:
    """A few values used again and again, such as parts of speech."""
    return len(cells) >= 4 and distinct_share(cells) <= 0.5


def _is_name_cased(cell: str) -> bool:
    return cell.isupper() or cell.istitle()


def _is_definitions(cells: list[str], words: list[str]) -> bool:
    if cells is words or is_numeric(cells) or not cells:
        return False
    if share(words, str.isupper) >= NEARLY_ALL and share(cells, lambda cell: letter_case(cell) != "upper") > 0.5:
        return True
    wordy = mean_words(cells) >= max(2.5, mean_words(words) + 1) and share(cells, _is_name_cased) < 0.5
    return wordy or mean_words(cells) >= 4 or (mean_words(cells) >= 2 and share(cells, _PROSE_MARK.search) > 0.5)
