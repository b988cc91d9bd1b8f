"""The ways in which a text can be read. A layout holds if nearly all the lines fit it, and several may hold."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import islice

from solver.engine import limits
from solver.engine.wordlists import tables
from solver.engine.wordlists.entries import Entry
from solver.engine.wordlists.report import ImportReport, Skip, WordListError, check_limit, excerpt
from solver.engine.wordlists.tables import (
    COMMAS,
    GLOSSARY,
    HALF,
    MOSTLY_WORDS,
    NEARLY_ALL,
    PAIR,
    PHRASES,
    SPACES,
    TABS,
    Table,
    mean_words,
    share,
)
from solver.engine.wordlists.text import ABOUT_WORDS, SPREADSHEETS, Text, is_unlike

LAYOUTS = {
    "lines": "one entry a line",
    "titled": "one entry a line, under a title",
    "separated": "several entries to a line",
    "spaced": "words separated by spaces",
    "groups": "labelled groups",
    "definitions": "a word and its definition on each line",
    "columns": "one column of a table",
    "hunspell": "a Hunspell dictionary",
}
# Shares of lines.
_SOME = 0.2
_ANY = 0.01  # Enough for a tab or a semicolon, which entries do not hold.
_WITH_PHRASES = 0.05
_WITH_SENTENCES = 0.25
_OF_EVEN_WIDTH = 0.7
# Mean numbers of words.
_DEFINITION_WORDS, _SENTENCE_WORDS = 3, 6
# Entries to a line, from which they are a list: between separators, between spaces, in even rows, and in any rows.
_LISTED, _SPACED, _SPACED_EVENLY, _SPACED_PLAINLY = 2.5, 3, 4, 8
_DISTINCT_WORDS = 0.9
_LONGEST_HEADER, _LONGEST_ROW = 1000, 100_000
_LABEL = re.compile(r"(?m)^(\w[\w '&-]{0,40})(?::| ?=(?= ?\[))")
_LINKING_WORD = re.compile(r"(?i)an?|and|in|is|of|on|the|to|with|de[rs]?|d[iu]e?|e[lt]|l[ae]s?|und")
_PART_OF_SPEECH = r"(?:n|v|vb|adj|adv|prep|pron|conj|det|interj|exclam)\.(?![^ ,/])"
_BEFORE_PART_OF_SPEECH = re.compile(rf"[^\t,;|:=]{{1,40}}?(?<![-–—]) {_PART_OF_SPEECH}")
_CAPITALS = re.compile(r"[^\W\d_a-zß-ÿа-я]{2}[^\sa-zß-ÿа-я]* ")
_WORD_THEN_TEXT = re.compile(r"[^\s,;|:=]+ (?![^\w\s]? |[-+]?\d[\d., ]*$)([^\t]+)")
_FLAGS = re.compile(r"(?:[/\t]| \w\w:).*")
_SENTENCE_END = re.compile(r"(?=(?:[^\s,;|:=]+ ){2})[^\t]*[^\W\d_]{3}[.!?] [A-ZÀ-ÞА-Я]")


class Layouts:
    def __init__(self, text: Text) -> None:
        self.text, self.lines = text, text.sample()
        self.separators = Counter(filter(None, map(tables.first_separator, self.lines)))
        self.separator = max(self.separators, key=self.separators.__getitem__, default=TABS)
        first, *others = [""] if text.titles else self.lines
        stands_out = ABOUT_WORDS.search(first) or ("".join(others).isupper() and not first.isupper())
        self.may_have_title = bool(stands_out and " " in first and others and is_unlike(first, others))

    @cached_property
    def table(self) -> Table:
        return self._table(self.separator, 1 if self.text.form == "records" else None)

    def possible(self) -> list[str]:
        """Those that the text does not rule out, the likeliest first."""
        layouts = self._by_form() or self._by_headwords() or self._by_separators() or self._by_spaces()
        return ["titled" if layout == "lines" and self.text.titles else layout for layout in layouts]

    def describe(self, layout: str, column: int) -> str:
        return self.table.describe(column) if layout == "columns" else LAYOUTS[layout]

    def entries(self, layout: str, column: int, report: ImportReport) -> Iterator[Entry]:
        titles = {"lines": 0, "titled": self.text.titles or 1}.get(layout, self.text.titles)
        if layout == "spaced":
            titles += int(self.may_have_title)
        elif layout == "separated" and len(self.lines[0]) < _LONGEST_HEADER:
            titles += self.table.above
        lines = self.text.lines()
        report.skip(Skip.TITLE, islice(lines, titles))
        if layout == "columns":
            return self.table.read(column, report)
        if layout == "definitions":
            return self._table(self._headword_separator(), 0).read(0, report)
        if layout == "hunspell":
            report.notes.append("A Hunspell file holds stems only. To have plurals too, expand it with unmunch.")
            # A line that starts with a tab or a slash is a comment, and its slash gets it skipped.
            lines = (_FLAGS.sub("", line) or f"/{line}" for line in lines)
        elif layout in ("separated", "groups", "spaced"):
            lines = self._cells(lines, layout, report)
        elif punctuated := next(filter(_is_punctuated, self.lines), None):
            report.notes.append(f"Entries with punctuation inside, such as “{excerpt(punctuated)}”, were kept whole.")
        return ((line, None, None) for line in lines)

    def _table(self, separator: tables.Separator, above: int | None) -> Table:
        text = self.text  # A table that referred to `self` would make a cycle, and keep the text in memory.
        check_limit(max(map(len, text.lines())), _LONGEST_ROW, "characters in a row of its table")
        return Table(lambda: islice(text.lines(), text.titles, None), separator, text.opening, above)

    def _cells(self, lines: Iterator[str], layout: str, report: ImportReport) -> Iterator[str]:
        only_spaces = layout == "spaced" or not any(tables.first_separator(_LABEL.sub("", each)) for each in self.lines)
        between = re.compile("|".join([r"[\t;,|、،]+", *(each.pattern for each in self.separators), "  +"]))
        for line in lines:
            if layout == "groups" and (label := _LABEL.match(line)):
                report.skip(Skip.TITLE, [label[1]])
                line = line[label.end() :]
            cells = between.split(line.replace(" ", "\t") if only_spaces else line, limits.MAX_DICTIONARY_ENTRIES)
            check_limit(len(cells), limits.MAX_DICTIONARY_ENTRIES, "entries")
            yield from filter(None, map(str.strip, cells))

    def _by_form(self) -> list[str]:
        has_flags = share(self.lines, re.compile(r"[^\s/]+/(?![a-z]{2,}$)\S").match) > _SOME
        signs = self.lines[0].isdecimal(), self.text.form == ".dic", has_flags
        if sum(signs) > 1:
            return ["hunspell"]
        is_one_row = self.text.form in SPREADSHEETS and len(self.lines) == 1
        if is_one_row and tables.are_column_names(re.split("[\t,;]", self.lines[0])):
            raise WordListError("The table has column names, but no rows under them.")
        is_table = self.text.form == "records" or self.text.opening.startswith("#separator:")
        return ["columns"] if is_table else ["lines"] if self.text.form == "lines" else []

    def _by_headwords(self) -> list[str]:
        """Only a space stands between a word and its definition."""
        texts = [found[1] for found in map(_WORD_THEN_TEXT.fullmatch, self.lines) if found and not found[0].isupper()]
        if len(texts) < NEARLY_ALL * len(self.lines):
            return []
        length, articles = mean_words(texts), share(texts, tables.ARTICLE.match)
        is_long, in_capitals = length >= _DEFINITION_WORDS, share(self.lines, _CAPITALS.match) >= NEARLY_ALL
        has_part_of_speech = share(self.lines, _BEFORE_PART_OF_SPEECH.match) >= NEARLY_ALL
        if has_part_of_speech or (in_capitals and (is_long or articles > HALF)):
            return ["definitions"]
        # `DNA test kit` and `bite the hand that feeds you` may be phrases.
        starts_afresh = max(articles, share(texts, lambda text: text == text.capitalize())) >= NEARLY_ALL
        may_define = (in_capitals and length >= PHRASES and not self.separators) or (starts_afresh and is_long)
        return list(dict.fromkeys(["definitions", "lines", *self._by_spaces()])) if may_define else []

    def _headword_separator(self) -> tables.Separator:
        if share(self.lines, _BEFORE_PART_OF_SPEECH.match) >= NEARLY_ALL and share(self.lines, _CAPITALS.match) < HALF:
            return tables.Separator("a space", f" (?={_PART_OF_SPEECH})", most_splits=1)
        # Among thousands of definitions, a few start with an abbreviation, which is no part of the word.
        has_phrases = share(self.lines, re.compile(r"\S+ [A-ZÀ-Þ]{2,} ").match) >= _WITH_PHRASES
        return tables.Separator("a space", r"\s(?![A-ZÀ-Þ]{2,} )" if has_phrases else r"\s", most_splits=1)

    def _by_separators(self) -> list[str]:
        lines, separator = self.lines, self.separator
        is_prose = share(lines, _SENTENCE_END.match) >= _WITH_SENTENCES and mean_words(lines) >= _SENTENCE_WORDS
        if is_prose and separator is not GLOSSARY:
            raise WordListError(f"This reads as sentences, not as a list of words: “{excerpt(lines[0])}”")
        split = [line for line in lines if tables.first_separator(line)]
        unsplit = [line for line in lines if not tables.first_separator(line)]
        # A title, and the end of a wrapped list, need not fit.
        excused = len({lines[0], lines[-1]} & set(unsplit)) if len(split) > len(unsplit) or len(lines) == PAIR else 0
        fit = self.separators[separator] / max(len(lines) - excused, 1)
        if fit < (_ANY if separator in (TABS, tables.SEMICOLONS) else _SOME):
            return []
        labels = _LABEL.findall("\n".join(split))
        cells = list(filter(str.strip, tables.ANY_SEPARATOR.sub("\n", _LABEL.sub("", "\n".join(split))).split("\n")))
        per_line, are_short, holds = len(cells) / len(split), mean_words(cells) < PHRASES, fit >= NEARLY_ALL
        if len(labels) == 1 and ABOUT_WORDS.search(labels[0]) and lines[0].startswith(labels[0]):
            return ["groups"]
        if holds and len(labels) >= NEARLY_ALL * len(split) and mean_words(cells) < MOSTLY_WORDS and per_line >= PAIR:
            may_be_words = len(labels) > tables.MOST_LABELS or any(label[0].islower() for label in labels)
            return ["columns", "groups"] if may_be_words else ["groups"]
        if are_short and per_line > tables.MOST_COLUMNS:
            return ["separated"]
        table, is_list = self.table, are_short and per_line >= _LISTED
        # One line is a list, unless it is a pair. That is read as a table's rows are.
        is_pair = len(table.columns) == PAIR and (table.numeric or (separator in (TABS, GLOSSARY) and per_line <= PAIR))
        if len(lines) == 1 and not is_pair:
            return ["separated"] if mean_words(cells) < _DEFINITION_WORDS else ["lines", "separated"]
        # Only some words may have a count or a definition.
        is_table = holds or table.header or separator is TABS or (table.numeric and separator is not SPACES)
        if is_table and len(table.word_columns()) == 1 and not (is_list and split[0].count(" - ") > 1):
            return ["columns"]
        are_phrases = mean_words(unsplit) >= MOSTLY_WORDS or separator is SPACES
        if fit < _SOME or (are_phrases and not is_list and fit < (NEARLY_ALL if separator is COMMAS else HALF)):
            return []
        are_words = are_short and not table.header and tables.word_share(cells) > NEARLY_ALL
        if are_words and (holds or is_list) and self._is_typed_list(split, cells, fit, is_list):
            return ["separated"]
        whole = [] if table.header or (separator is TABS and holds) else ["lines"]
        return ["columns", "separated", *whole] if are_short else [*whole, "columns", "separated"]

    def _is_typed_list(self, split: list[str], cells: list[str], fit: float, is_list: bool) -> bool:
        """A program that writes a table gives each row the same cells, and puts no space after a separator."""
        rows, separator = self.table.body, self.separator
        is_wrapped = all(line.endswith(",") for line in self.lines[:-1]) and not self.lines[-1].endswith(",")
        has_spaces = re.search(f"(?:{separator.pattern}) ", split[0])
        if separator in (SPACES, tables.DOTS) or (has_spaces and (is_list or is_wrapped)):
            return True
        are_pairs = [len(row) - row.count("") == PAIR for row in rows]
        # Pairs may be translations, even with a stray row. But one pair below a longer line ends a wrapped list.
        if are_pairs.count(False) <= 1 and not (is_list and are_pairs == [False, True]):
            return False
        usual_rows = max(Counter(map(len, rows)).values()) / len(rows)
        return all(map(str.isupper, cells)) or min(usual_rows, fit) < _OF_EVEN_WIDTH

    def _by_spaces(self) -> list[str]:
        """Whether spaces stand between entries, as in `CAT DOG BIRD`, or inside them, as in `ICE CREAM`."""
        lines = self.lines[1:] if self.may_have_title else self.lines
        words, widths = " ".join(lines).split(), {len(line.split()) for line in lines[:-1] or lines}
        # Sayings and names repeat their words, vary in case, or have small linking words.
        in_one_case = all(map(str.isupper, words)) or all(map(str.islower, words))
        are_distinct = len(set(words)) >= _DISTINCT_WORDS * len(words)
        are_alike = len(lines) == 1 or (are_distinct and (in_one_case or min(widths) >= _SPACED_EVENLY))
        are_words = are_alike and min(widths) >= _SPACED and share(words, _LINKING_WORD.fullmatch) < tables.HARDLY_ANY
        if self.text.is_marked or self.separators or not (are_words or len(self.lines) == 1):
            return ["lines", "titled"] if self.may_have_title else ["lines"]
        is_regular = len(lines) == 1 or min(widths) >= _SPACED_PLAINLY or widths == {max(_SPACED_EVENLY, *widths)}
        is_plain = are_words and is_regular and (in_one_case or all(map(str.istitle, words)))
        return ["spaced"] if is_plain else ["lines", "spaced"]


def _is_punctuated(line: str) -> bool:
    """`Week 1` has a separator too, but is skipped."""
    return bool(tables.first_separator(line) and tables.word_share([line]))
