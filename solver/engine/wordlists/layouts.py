"""The ways in which a text can be read. A layout holds if nearly all the lines fit it, and several may hold."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property, partial
from itertools import filterfalse
from typing import NamedTuple

from solver.engine.limits import MAX_DICTIONARY_ENTRIES
from solver.engine.wordlists import tables
from solver.engine.wordlists.entries import BATCH, NUMBER, Entries
from solver.engine.wordlists.report import ImportReport, Skip, WordListError, check_limit, excerpt
from solver.engine.wordlists.tables import COMMAS, GLOSSARY, NEARLY_ALL, SPACES, TABS, Table, mean_words, share
from solver.engine.wordlists.text import ABOUT_WORDS, SPREADSHEETS, Text, is_sorted, may_be_title, without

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
_LINKING_WORD = re.compile(r"(?i)\b(?:an?|and|in|is|of|on|the|to|with|de[rs]?|d[iu]e?|e[lt]|l[ae]s?|und)\b")
_PART_OF_SPEECH = r"(?:n|v|vb|adj|adv|prep|pron|conj|det|interj|exclam)\.(?![^ ,/])"
_BEFORE_PART_OF_SPEECH = re.compile(rf"[^\t,;|:=]{{1,40}}?(?<![-–—]) {_PART_OF_SPEECH}")
_CAPITALS = re.compile(r"[^\W\d_a-zß-ÿа-я]{2}[^\sa-zß-ÿа-я]* ")
_HUNSPELL_COMMENT = re.compile(r"(?m)(\A\d+$|^[\t/].*)")
_WORD_THEN_TEXT = re.compile(r"([^\s,;|:=]+) (?![^\w\s]? )([^\t]+)")


class Reading(NamedTuple):
    layout: str
    column: int | None  # Counted from 1.
    description: str
    titles: int  # How many of the first lines it skips.
    entries: Callable[[list[str], ImportReport], Iterator[Entries]]


class Layouts:
    def __init__(self, text: Text) -> None:
        self.text, self.lines = text, text.sample
        self.separators = Counter(filter(None, map(tables.first_separator, self.lines)))
        self.separator = max(self.separators, key=self.separators.__getitem__, default=TABS)
        self.may_have_title = not text.titles and len(self.lines) > 1 and may_be_title(self.lines[0], self.lines[1:])

    @cached_property
    def table(self) -> Table:
        return Table(self.text.body, self.separator, self.text.opening, 1 if self.text.form == "records" else None)

    def open_readings(self) -> list[Reading]:
        """Those that the text does not rule out, the likeliest first."""
        readings = []
        for layout in self._by_form() or self._by_headwords() or self._by_separators() or self._by_spaces():
            if layout != "columns":
                readings.append(self.reading("titled" if layout == "lines" and self.text.titles else layout))
            else:
                readings += (self.reading(layout, column) for column in self.table.word_columns())
        return readings or [self.reading("lines")]

    def reading(self, layout: str, column: int = 0) -> Reading:
        titles = {"lines": 0, "titled": self.text.titles or 1}.get(layout, self.text.titles)
        titles += layout == "spaced" and self.may_have_title
        if layout == "columns":
            return Reading(layout, column + 1, self.table.describe(column), titles, partial(self.table.read, column))
        if layout == "definitions":
            table = Table(self.text.body, self._headword_separator(), "", 0)
            return Reading(layout, None, LAYOUTS[layout], titles, partial(table.read, 0))
        if layout == "separated" and self.lines[1:] and len(self.lines[0]) < 1000:
            titles += self.table.above
        return Reading(layout, None, LAYOUTS[layout], titles, partial(self._entries, layout))

    def _entries(self, layout: str, pieces: list[str], report: ImportReport) -> Iterator[Entries]:
        if layout == "hunspell":
            report.notes.append("A Hunspell file holds stems only. To have plurals too, expand it with unmunch.")
        for piece in pieces:
            if layout == "hunspell":
                piece = re.sub(r"(?:[/\t]| \w\w:).*", "", without(_HUNSPELL_COMMENT, piece, Skip.COMMENT, report))
            elif layout == "groups":
                piece = without(_LABEL, piece, Skip.TITLE, report)
            if layout in ("separated", "groups", "spaced"):
                marks = "\t;,| " if layout == "spaced" or not tables.first_separator(piece.strip()) else "\t;,|"
                piece = piece.translate(dict.fromkeys(map(ord, marks), "\n"))
                check_limit(piece.count("\n") - piece.count("\n\n"), MAX_DICTIONARY_ENTRIES, "entries")
                piece = re.sub("|".join(["  ", *(each.pattern for each in self.separators)]), "\n", piece)
            entries = list(filter(None, map(str.strip, piece.split("\n"))))
            yield from (Entries(entries[start : start + BATCH]) for start in range(0, len(entries), BATCH))

    def _by_form(self) -> list[str]:
        flagged = share(self.lines, re.compile(r"[^\s/]+/(?![a-z]{2,}$)\S").match) > 0.2
        if self.lines[0].isdecimal() + (self.text.form == ".dic") + flagged >= 2:
            return ["hunspell"]
        if self.text.form in SPREADSHEETS and not self.lines[1:] and tables.are_column_names(self.lines):
            raise WordListError("The table has column names, but no rows under them.")
        return {"lines": ["lines"], "records": ["columns"]}.get(self.text.form, [])

    def _by_headwords(self) -> list[str]:
        """Only a space stands between a word and its definition."""
        found = [match for line in self.lines if (match := _WORD_THEN_TEXT.fullmatch(line)) and not line.isupper()]
        heads, texts = [match[1] for match in found], [match[2] for match in found if not NUMBER.fullmatch(match[2])]
        if len(texts) < NEARLY_ALL * len(self.lines):
            return []
        length, articles = mean_words(texts), share(texts, tables.ARTICLE.match)
        in_capitals = share(self.lines, _CAPITALS.match) >= NEARLY_ALL
        if share(self.lines, _BEFORE_PART_OF_SPEECH.match) >= NEARLY_ALL:
            return ["definitions"]
        if in_capitals and (length >= 3 or articles > 0.5 or is_sorted(heads)):
            return ["definitions"]
        # `DNA test kit` and `bite the hand that feeds you` may be phrases.
        starts_afresh = max(articles, share(texts, lambda text: text[0].isupper() and text[1:].islower())) >= NEARLY_ALL
        may_define = (in_capitals and length >= 2 and not self.separators) or (starts_afresh and length >= 3)
        return ["definitions", "lines"] if may_define or (length >= 5 and is_sorted(heads)) else []

    def _headword_separator(self) -> tables.Separator:
        if share(self.lines, _BEFORE_PART_OF_SPEECH.match) >= NEARLY_ALL and share(self.lines, _CAPITALS.match) < 0.5:
            return tables.Separator("a space", f" (?={_PART_OF_SPEECH})", most_splits=1)
        # Among thousands of definitions, a few start with an abbreviation, which is no part of the word.
        has_phrases = share(self.lines, re.compile(r"\S+ [A-ZÀ-Þ]{2,} ").match) >= 0.05
        return tables.Separator("a space", r"\s(?![A-ZÀ-Þ]{2,} )" if has_phrases else r"\s", most_splits=1)

    def _by_separators(self) -> list[str]:
        lines, separator = self.lines, self.separator
        split, unsplit = list(filter(tables.first_separator, lines)), list(filterfalse(tables.first_separator, lines))
        # A title, and the end of a wrapped list, need not fit.
        excused = len({lines[0], lines[-1]} & set(unsplit)) if len(split) > len(unsplit) or len(lines) == 2 else 0
        fit = self.separators[separator] / max(len(lines) - excused, 1)
        if fit < (0.01 if separator in (TABS, tables.SEMICOLONS) else 0.2):
            return []
        self._refuse_prose()
        cells = list(filter(str.strip, tables.ANY_SEPARATOR.sub("\n", _LABEL.sub("", "\n".join(split))).split("\n")))
        labels, per_line = _LABEL.findall("\n".join(split)), len(cells) / len(split)
        are_short, holds = mean_words(cells) < 2, fit >= NEARLY_ALL
        if len(labels) == 1 and ABOUT_WORDS.search(labels[0]) and lines[0].startswith(labels[0]):
            return ["groups"]
        if holds and len(labels) >= NEARLY_ALL * len(split) and mean_words(cells) < 1.5 and per_line >= 2:
            return (
                ["groups"]
                if len(labels) <= 30 and not any(label[0].islower() for label in labels)
                else ["columns", "groups"]
            )
        if are_short and per_line > tables.MOST_COLUMNS:
            return ["separated"]
        table, is_list = self.table, are_short and per_line >= 2.5
        is_pair = len(table.columns) == 2 and (table.numeric or (separator in (TABS, GLOSSARY) and per_line <= 2))
        if len(lines) == 1 and not is_pair:
            return ["separated"] if mean_words(cells) < 3 else ["lines", "separated"]
        is_chain = is_list and share(split, lambda line: line.count(" - ") > 1) > 0.5
        # Only some words may have a count or a definition.
        is_table = holds or table.header or separator is TABS or (table.numeric and separator is not SPACES)
        if is_table and len(table.word_columns()) == 1 and not is_chain:
            return ["columns"]
        are_phrases = mean_words(unsplit) >= 2 or separator is SPACES
        if fit < 0.2 or (are_phrases and not is_list and fit < (NEARLY_ALL if separator is COMMAS else 0.5)):
            return []
        # A program that writes a table gives each row the same cells, and puts no space after a separator.
        is_typed = len(set(map(len, table.body))) > 1 or len(self.separators) > 1 or all(map(str.isupper, cells))
        is_typed = is_typed or separator in (SPACES, tables.DOTS) or (is_list and bool(re.search("[,;|] ", split[0])))
        if are_short and is_typed and (holds or is_list) and not (table.header or table.numeric):
            return ["separated"]
        whole = [] if table.header or (separator is TABS and holds) else ["lines"]
        return ["columns", "separated", *whole] if are_short else [*whole, "columns", "separated"]

    def _by_spaces(self) -> list[str]:
        """Whether spaces stand between entries, as in `CAT DOG BIRD`, or inside them, as in `ICE CREAM`."""
        self._refuse_prose()
        _, *others = lines = self.lines[self.may_have_title :]
        words, widths = " ".join(lines).split(), {len(line.split()) for line in lines[:-1] or lines}
        # Sayings and names repeat their words, vary in case, or have small linking words.
        in_one_case = any(all(map(test, words)) for test in (str.isupper, str.islower))
        are_alike = not others or (len(set(words)) >= 0.9 * len(words) and (in_one_case or min(widths) > 3))
        are_alike = are_alike and min(widths) > 1 and not (self.text.is_marked or self.separators)
        if are_alike and share(words, _LINKING_WORD.fullmatch) < 0.1 and min(widths) > 2:
            is_regular = not others or min(widths) >= 8 or widths == {max(4, *widths)}
            return ["spaced"] if is_regular and (in_one_case or all(map(str.istitle, words))) else ["lines", "spaced"]
        if (
            are_alike
            and not self.may_have_title
            and (not others or is_sorted(words) or is_sorted(words[::2] + words[1::2]))
        ):
            return ["lines", "spaced"]
        return ["lines", "titled"] if self.may_have_title else ["lines"]

    def _refuse_prose(self) -> None:
        """In running text, sentences end inside lines. In a table, a separator soon follows each line's start."""
        sentences = share(self.lines, re.compile(r"(?=(?:[^\s,;|:=]+ ){2})[^\t]*[^\W\d_]{3}[.!?] [A-ZÀ-ÞА-Я]").match)
        if sentences >= 0.25 and mean_words(self.lines) >= 6 and self.separator is not GLOSSARY:
            raise WordListError(f"This reads as sentences, not as a list of words: “{excerpt(self.lines[0])}”")
