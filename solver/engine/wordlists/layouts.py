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
from solver.engine.wordlists.tables import COMMAS, GLOSSARY, NEARLY_ALL, SPACES, TABS, Table, mean_words, share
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
            titles += self.may_have_title
        elif layout == "separated" and len(self.lines[0]) < 1000:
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
        elif punctuated := next(filter(tables.first_separator, self.lines), None):
            report.notes.append(f"Entries with punctuation inside, such as “{excerpt(punctuated)}”, were kept whole.")
        return ((line, None, None) for line in lines)

    def _table(self, separator: tables.Separator, above: int | None) -> Table:
        text = self.text  # A table that referred to `self` would make a cycle, and keep the text in memory.
        check_limit(max(map(len, text.lines())), 100_000, "characters in a row of its table")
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
        has_flags = share(self.lines, re.compile(r"[^\s/]+/(?![a-z]{2,}$)\S").match) > 0.2
        if self.lines[0].isdecimal() + (self.text.form == ".dic") + has_flags >= 2:
            return ["hunspell"]
        if (
            self.text.form in SPREADSHEETS
            and not self.lines[1:]
            and tables.are_column_names(re.split("[\t,;]", self.lines[0]))
        ):
            raise WordListError("The table has column names, but no rows under them.")
        is_table = self.text.form == "records" or self.text.opening.startswith("#separator:")
        return ["columns"] if is_table else ["lines"] if self.text.form == "lines" else []

    def _by_headwords(self) -> list[str]:
        """Only a space stands between a word and its definition."""
        texts = [found[1] for found in map(_WORD_THEN_TEXT.fullmatch, self.lines) if found and not found[0].isupper()]
        if len(texts) < NEARLY_ALL * len(self.lines):
            return []
        length, articles = mean_words(texts), share(texts, tables.ARTICLE.match)
        in_capitals = share(self.lines, _CAPITALS.match) >= NEARLY_ALL
        has_part_of_speech = share(self.lines, _BEFORE_PART_OF_SPEECH.match) >= NEARLY_ALL
        if has_part_of_speech or (in_capitals and (length >= 3 or articles > 0.5)):
            return ["definitions"]
        # `DNA test kit` and `bite the hand that feeds you` may be phrases.
        starts_afresh = max(articles, share(texts, lambda text: text == text.capitalize())) >= NEARLY_ALL
        may_define = (in_capitals and length >= 2 and not self.separators) or (starts_afresh and length >= 3)
        return list(dict.fromkeys(["definitions", "lines", *self._by_spaces()])) if may_define else []

    def _headword_separator(self) -> tables.Separator:
        if share(self.lines, _BEFORE_PART_OF_SPEECH.match) >= NEARLY_ALL and share(self.lines, _CAPITALS.match) < 0.5:
            return tables.Separator("a space", f" (?={_PART_OF_SPEECH})", most_splits=1)
        # Among thousands of definitions, a few start with an abbreviation, which is no part of the word.
        has_phrases = share(self.lines, re.compile(r"\S+ [A-ZÀ-Þ]{2,} ").match) >= 0.05
        return tables.Separator("a space", r"\s(?![A-ZÀ-Þ]{2,} )" if has_phrases else r"\s", most_splits=1)

    def _by_separators(self) -> list[str]:
        lines, separator = self.lines, self.separator
        if share(lines, _SENTENCE_END.match) >= 0.25 and mean_words(lines) >= 6 and separator is not GLOSSARY:
            raise WordListError(f"This reads as sentences, not as a list of words: “{excerpt(lines[0])}”")
        split = [line for line in lines if tables.first_separator(line)]
        unsplit = [line for line in lines if not tables.first_separator(line)]
        # A title, and the end of a wrapped list, need not fit.
        excused = len({lines[0], lines[-1]} & set(unsplit)) if len(split) > len(unsplit) or len(lines) == 2 else 0
        fit = self.separators[separator] / max(len(lines) - excused, 1)
        if fit < (0.01 if separator in (TABS, tables.SEMICOLONS) else 0.2):
            return []
        labels = _LABEL.findall("\n".join(split))
        cells = list(filter(str.strip, tables.ANY_SEPARATOR.sub("\n", _LABEL.sub("", "\n".join(split))).split("\n")))
        per_line, are_short, holds = len(cells) / len(split), mean_words(cells) < 2, fit >= NEARLY_ALL
        if len(labels) == 1 and ABOUT_WORDS.search(labels[0]) and lines[0].startswith(labels[0]):
            return ["groups"]
        if holds and len(labels) >= NEARLY_ALL * len(split) and mean_words(cells) < 1.5 and per_line >= 2:
            may_be_words = len(labels) > 30 or any(label[0].islower() for label in labels)
            return ["columns", "groups"] if may_be_words else ["groups"]
        if are_short and per_line > tables.MOST_COLUMNS:
            return ["separated"]
        table, is_list = self.table, are_short and per_line >= 2.5
        is_pair = len(table.columns) == 2 and (table.numeric or (separator in (TABS, GLOSSARY) and per_line <= 2))
        if len(lines) == 1 and not is_pair:
            return ["separated"] if mean_words(cells) < 3 else ["lines", "separated"]
        if len(lines) == 1 and separator is TABS and are_short and not table.numeric:
            return ["columns", "separated"]
        # Only some words may have a count or a definition.
        is_table = holds or table.header or separator is TABS or (table.numeric and separator is not SPACES)
        if is_table and len(table.word_columns()) == 1 and not (is_list and split[0].count(" - ") > 1):
            return ["columns"]
        are_phrases = mean_words(unsplit) >= 1.5 or separator is SPACES
        if fit < 0.2 or (are_phrases and not is_list and fit < (NEARLY_ALL if separator is COMMAS else 0.5)):
            return []
        # A program that writes a table gives each row the same cells, and puts no space after a separator.
        usual_rows = min(max(Counter(map(len, table.body)).values(), default=0) / max(len(table.body), 1), fit)
        is_typed = usual_rows < 0.7 or all(map(str.isupper, cells))
        is_typed |= separator in (SPACES, tables.DOTS) or (
            is_list and bool(re.search(f"(?:{separator.pattern}) ", split[0]))
        )
        if is_typed and are_short and (holds or is_list) and not table.header and tables.word_share(cells) > NEARLY_ALL:
            return ["separated"]
        whole = [] if table.header or (separator is TABS and holds) else ["lines"]
        return ["columns", "separated", *whole] if are_short else [*whole, "columns", "separated"]

    def _by_spaces(self) -> list[str]:
        """Whether spaces stand between entries, as in `CAT DOG BIRD`, or inside them, as in `ICE CREAM`."""
        lines = self.lines[self.may_have_title :]
        words, widths = " ".join(lines).split(), {len(line.split()) for line in lines[:-1] or lines}
        # Sayings and names repeat their words, vary in case, or have small linking words.
        in_one_case = all(map(str.isupper, words)) or all(map(str.islower, words))
        are_alike = len(lines) == 1 or (len(set(words)) >= 0.9 * len(words) and (in_one_case or min(widths) > 3))
        are_words = are_alike and min(widths) > 2 and share(words, _LINKING_WORD.fullmatch) < 0.1
        if self.text.is_marked or self.separators or not (are_words or len(self.lines) == 1):
            return ["lines", "titled"] if self.may_have_title else ["lines"]
        is_regular = len(lines) == 1 or min(widths) >= 8 or widths == {max(4, *widths)}
        is_plain = are_words and is_regular and (in_one_case or all(map(str.istitle, words)))
        return ["spaced"] if is_plain else ["lines", "spaced"]
