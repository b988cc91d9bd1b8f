"""Reads text whose lines have separators: a table with a word on each row, or a list with many to a line."""

import csv
import io
import math
import re
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from solver.engine.alphabet import fold
from solver.engine.wordlists.columns import WORD_NAME, Roles, Row, are_column_names, find_header, find_roles
from solver.engine.wordlists.counts import is_number, read_counts
from solver.engine.wordlists.entries import BULLETS, Entries
from solver.engine.wordlists.errors import WordListError, check_entry_count
from solver.engine.wordlists.report import ImportReport, Skip, excerpt
from solver.engine.wordlists.shapes import is_sorted, letter_case, sample_lines


@dataclass(frozen=True)
class Separator:
    name: str
    text: str
    pattern: str | None = None  # For one that is not a single character, as in CSV.
    glossary: bool = False


_TABS = Separator("tabs", "\t")
_SPACES = Separator("spaces", " ", r"(?<! ) (?: +|(?=[-+]?\d[\d.,]*+%?(?: |$))|(?<=\d ))")
_SEPARATORS = (
    _TABS,
    Separator("semicolons", ";"),
    Separator("commas", ","),
    Separator("bars", "|"),
    Separator("colons", ": ", r":(?!//)", glossary=True),
    Separator("dashes", " - ", r" [-–—] ", glossary=True),
    Separator("equals signs", " = ", r"=", glossary=True),
    Separator("bullets", " • ", rf"[{BULLETS[:-1]}]| [·/] "),
    _SPACES,
)
_ANY_SEPARATOR = re.compile("|".join(f"({each.pattern or re.escape(each.text)})" for each in _SEPARATORS))
_QUOTED = re.compile(r'"[^"]*"')
_PADDING = re.compile(r" +(?= [-–—] |[\t;,|:=])")
_SPREADSHEET_TYPES = (".csv", ".tsv", ".xlsx")
SAMPLE_ROWS = 200
_LONGEST_ROW = 100_000


def find_separator(lines: list[str]) -> Separator | None:
    """The one that comes first on most lines. Later ones may be part of a number or a definition."""
    if sum("\t" in line for line in lines) > len(lines) / 2:
        return _TABS
    firsts = (_ANY_SEPARATOR.search(_PADDING.sub("", _QUOTED.sub("x", line[:200]))) for line in lines)
    votes = Counter(_SEPARATORS[first.lastindex - 1] for first in firsts if first and first.lastindex)
    for separator, lines_with_it in votes.most_common():
        # Marks that no entry can hold separate wherever they are. Others must be the rule, not a slip.
        if lines_with_it >= len(lines) / 2 or (not separator.pattern and lines_with_it >= len(lines) / 50):
            return separator
    return None


def read_table(text: str, separator: Separator, file_type: str, report: ImportReport) -> Entries:
    if separator is _SPACES:
        text = _with_header_spaced(text)
    lines = sample_lines(text)
    if len(lines) > 1:
        rows = list(islice(_rows("\n".join(lines), separator, quoted=True, strict=False), SAMPLE_ROWS))
        header_row = find_header(rows)
        above = [] if header_row is None else rows[: header_row + 1]
        header, body = above[-1] if above else [], rows[len(above) :]
        if roles := find_roles(header, body, separator.glossary):
            report.skip(Skip.TITLE, map(" ".join, above[:-1]))
            report.skip(Skip.HEADER, map(", ".join, above[-1:]))
            # Cells past the shortest full row belong to a definition that has the separator in it.
            width = max(roles.width, len(header)) if header else min(n for n in map(len, body) if n >= roles.width)
            _describe(roles, header + [""] * (width - len(header)), body, separator, report)
            return _without_total(_read_columns(text, separator, roles, width, above), report)
    elif file_type in _SPREADSHEET_TYPES and are_column_names(text[:200].split(separator.text)):
        raise WordListError("The table has column names, but no rows under them.")
    return Entries(without_lone_header(_every_cell(text, separator, report), file_type, report))


def without_lone_header(entries: list[str], file_type: str, report: ImportReport) -> list[str]:
    """A first entry such as `word` goes only if it breaks their order, or in a spreadsheet their letter case."""
    first = entries[0].strip('"') if len(entries) >= 3 else ""
    if not WORD_NAME.fullmatch(fold(first[:20], "en")):
        return entries
    others = entries[1:SAMPLE_ROWS]
    out_of_order = first.lower() in ("word", "words") and is_sorted(others) and not is_sorted([first, *others])
    if out_of_order or (file_type in _SPREADSHEET_TYPES and letter_case(first) not in map(letter_case, others)):
        report.skip(Skip.HEADER, [first])
        return entries[1:]
    report.notes.append(f"The first line, “{excerpt(first)}”, was kept as a word. If it is a heading, remove it.")
    return entries


def _with_header_spaced(text: str) -> str:
    """Single spaces divide a row only beside a number, which `word count` lacks."""
    first, line_break, rest = text.partition("\n")
    return "  ".join(first.split()) + line_break + rest if are_column_names(first[:200].split()) else text


def _every_cell(text: str, separator: Separator, report: ImportReport) -> list[str]:
    report.layout = f"entries separated by {separator.name}"
    for mark in "\t;,|":
        text = text.replace(mark, "\n")
    if separator.pattern:
        text = re.sub(f"(?m){separator.pattern}", "\n", text)
    check_entry_count(text.count("\n") - text.count("\n\n"))
    return [cell for cell in re.findall("[^\n]+", text) if not _is_item_number(cell.strip())]


def _is_item_number(cell: str) -> bool:
    return is_number(cell.removesuffix(")"))


def _read_columns(text: str, separator: Separator, roles: Roles, width: int, above: list[Row]) -> Entries:
    if max(map(len, io.StringIO(text))) > _LONGEST_ROW:
        raise WordListError(f"A row of the table is longer than {_LONGEST_ROW:,} characters.")

    def read(quoted: bool) -> Entries:
        rows = islice(_rows(text, separator, quoted=quoted, strict=True), len(above), None)
        # Files that were joined together repeat their header.
        return pick_columns(filter(above[-1].__ne__, rows) if above else rows, roles, width, separator.text)

    try:
        return read(quoted=True)
    except csv.Error:
        # A quotation mark that opens no CSV field would otherwise swallow the rows after it.
        return read(quoted=False)


def _without_total(entries: Entries, report: ImportReport) -> Entries:
    """A last row `Total` is a word like any other, unless it holds the sum of the counts."""
    words, counts = entries.words, entries.counts or []
    if len(counts) > 2 and words[-1].lower() == "total" and math.isclose(2 * counts[-1], sum(counts)):
        report.skip(Skip.TOTAL, words[-1:])
        return entries.where([True] * (len(words) - 1))
    return entries


def pick_columns(rows: Iterator[Row], roles: Roles, width: int, joint: str) -> Entries:
    words, counts, definitions = [], [], []
    joint = f"{joint} " if joint in ",;" else joint
    for row in rows:
        row += [""] * (width - len(row))
        words.append(row[roles.word])
        if roles.count is not None:
            counts.append(sys.intern(row[roles.count]))  # Millions of rows share a few thousand counts.
        if roles.definition == width - 1:
            definitions.append(joint.join(filter(None, row[roles.definition :])))
        elif roles.definition is not None:
            definitions.append(row[roles.definition])
    return Entries(words, read_counts(counts) if any(counts) else None, definitions or None)


def _rows(text: str, separator: Separator, *, quoted: bool, strict: bool) -> Iterator[Row]:
    lines = io.StringIO(text)
    if separator.pattern:
        split = re.compile(separator.pattern).split
        rows: Iterator[Row] = (split(line.rstrip("\n")) for line in lines)
    else:
        rows = csv.reader(
            lines,
            delimiter=separator.text,
            quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
            strict=strict,
            skipinitialspace=True,
        )
    return (list(map(str.strip, row)) for row in rows)


def _describe(roles: Roles, header: Row, rows: list[Row], separator: Separator, report: ImportReport) -> None:
    used = {roles.word: "word", roles.count: "count", roles.definition: "definition"}
    width = len(header)
    kept = ", ".join(used[column] for column in range(width) if column in used)
    report.layout = f"columns separated by {separator.name}: {kept}"
    unused = [
        f"“{excerpt(header[column])}”" if header[column] else f"column {column + 1}"
        for column in range(width)
        if column not in used and any(row[column : column + 1] not in ([], [""]) for row in rows)
    ]
    if unused:
        report.notes.append(f"Not used: {', '.join(unused[:20])}.")
