"""The ways in which a text can be read. A layout holds if nearly all the lines fit it, and several may hold."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property, partial
from typing import NamedTuple

from solver.engine.limits import MAX_DICTIONARY_ENTRIES
from solver.engine.wordlists import tables
from solver.engine.wordlists.entries import BATCH, NUMBER, Entries
from solver.engine.wordlists.report import ImportReport, Skip, WordListError, check_limit, excerpt
from solver.engine.wordlists.tables import NEARLY_ALL, Separator, Table, first_separator, mean_words, share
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
_PART_OF_SPEECH = r" (?:n|v|vb|adj|adv|prep|pron|conj|det|interj|exclam)\.(?![^ ,/])"
_WORD_THEN_TEXT = re.compile(r"([^\s,;|:=]+) (?![-–—:=|]? )([^\t]+)")


class Reading(NamedTuple):
    layout: str
    column: int | None  # Counted from 1.
    description: str
    titles: int  # How many of the first lines it skips.
    entries: Callable[[list[str], ImportReport], Iterator[Entries]]


class Layouts:
    def __init__(self, text: Text) -> None:
        self.text, self.lines = text, text.sample
        self.separators = Counter(filter(None, map(first_separator, self.lines)))
        self.separator = max(self.separators, key=self.separators.__getitem__, default=tables.TABS)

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
                readings += (self.reading(layout, column) for column in self.table.word_columns)
        return readings or [self.reading("lines")]

    def reading(self, layout: str, column: int = 0) -> Reading:
        titles = {"lines": 0, "titled": self.text.titles or 1}.get(layout, self.text.titles)
        if self.lines[1:] and layout not in ("lines", "titled") and not first_separator(self.lines[0]):
            titles = titles or int(may_be_title(self.lines[0], self.lines[1:]) and layout in ("separated", "spaced"))
        if layout == "separated" and self.lines[1:]:
            titles += self.table.above
        if layout == "columns":
            return Reading(layout, column + 1, self.table.describe(column), titles, partial(self.table.read, column))
        return Reading(layout, None, LAYOUTS[layout], titles, partial(self._entries, layout))

    def _entries(self, layout: str, pieces: list[str], report: ImportReport) -> Iterator[Entries]:
        if layout == "definitions":
            yield from Table(pieces, self._headword_separator(), "", 0).read(0, pieces, report)
            return
        if layout == "hunspell":
            report.notes.append(
                "A Hunspell file holds stems only. To have plurals and the like, expand it with unmunch."
            )
        typed = "|".join(["  ", *(each.pattern for each in self.separators if each.split)])
        for piece in pieces:
            if layout == "hunspell":
                piece = without(re.compile(r"(?m)(\A\d+$|^[\t/].*)"), piece, Skip.COMMENT, report)
                piece = re.sub(r"(?:[/\t]| \w\w:).*", "", piece)
            elif layout == "groups":
                piece = without(_LABEL, piece, Skip.TITLE, report)
            if layout in ("separated", "groups", "spaced"):
                marks = "\t;,| " if layout == "spaced" or not tables.ANY_SEPARATOR.search(piece[:5000]) else "\t;,|"
                piece = piece.translate(dict.fromkeys(map(ord, marks), "\n"))
                check_limit(piece.count("\n") - piece.count("\n\n"), MAX_DICTIONARY_ENTRIES, "entries")
                piece = re.sub(typed, "\n", piece)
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
        if share(self.lines, re.compile(rf"[^\t,;|:=]{{1,40}}?(?<![-–—]){_PART_OF_SPEECH}").match) >= NEARLY_ALL:
            return ["definitions"]
        articles = share(texts, tables.ARTICLE.match)
        if share(heads, lambda head: head.isupper() and len(head) > 1) >= NEARLY_ALL:
            if mean_words(texts) >= 3 or articles > 0.5 or is_sorted(heads):
                return ["definitions"]
            return [] if self.separators or mean_words(texts) < 2 else ["definitions", "lines"]  # `DNA test kit`
        is_new = share(heads, _LINKING_WORD.fullmatch) < 0.2 and len(set(heads)) >= NEARLY_ALL * len(heads) > 1
        starts_afresh = max(articles, share(texts, lambda text: text == text.capitalize())) >= NEARLY_ALL
        is_defined = (starts_afresh and mean_words(texts) >= 3) or (is_sorted(heads) and mean_words(texts) >= 5)
        return ["definitions", "lines"] if is_new and is_defined else []

    def _headword_separator(self) -> Separator:
        # Among thousands of definitions, a few start with an abbreviation, which is no part of the word.
        capitals = r"(?: [A-ZÀ-Þ]{2,}(?= ))*" * (share(self.lines, re.compile(r"\S+ [A-ZÀ-Þ]{2,} ").match) >= 0.05)
        parts = re.compile(rf"(\S+(?: [^\W\dA-Z]+){{0,3}}?(?={_PART_OF_SPEECH})(?<![A-Z] [a-z])|\S*{capitals})(.*)")
        return Separator("a space", " ", lambda line: list(parts.findall(line)[0]))

    def _by_separators(self) -> list[str]:
        lines, separator = self.lines, self.separator
        split = [line for line in lines if first_separator(line)]
        if not split:
            return []
        self._refuse_prose()
        # A title, and the end of a wrapped list, need not fit.
        excused = len({lines[0], lines[-1]} - set(split)) if len(split) >= min(2, len(lines) - 1) else 0
        fit = self.separators[separator] / (len(lines) - excused)
        labels = [found[1] for line in split if (found := _LABEL.match(line))]
        cells = list(filter(str.strip, tables.ANY_SEPARATOR.sub("\n", _LABEL.sub("", "\n".join(split))).split("\n")))
        are_short, per_line = mean_words(cells) < 2, len(cells) / len(split)
        is_list = are_short and per_line >= 2.5
        if len(labels) == 1 and lines[0].startswith(labels[0]) and ABOUT_WORDS.search(labels[0]):
            return ["groups"]
        if len(labels) >= NEARLY_ALL * len(split) and fit >= 0.5 and mean_words(cells) < 1.5 and per_line >= 2:
            are_named = len(labels) <= 30 and not any(label[0].islower() for label in labels)
            return ["groups"] if are_named else ["columns", "groups"]
        if len(lines) == 1 and (per_line > 2 or separator not in (tables.TABS, tables.GLOSSARY)):
            if per_line <= 2 and self.table.numeric:
                return ["columns"]
            return ["separated"] if mean_words(cells) < 3 else ["lines", "separated"]
        if fit < (0.01 if separator in (tables.TABS, tables.SEMICOLONS) else 0.2):
            return []
        table = self.table
        may_be_partial = separator is tables.TABS or (table.numeric and separator is not tables.SPACES)
        is_chain = separator is tables.GLOSSARY and share(split, lambda line: line.count(" - ") > 1) > 0.5
        is_one_column = len(table.word_columns) == 1 and not (is_list and is_chain)
        if is_one_column and (fit >= NEARLY_ALL or table.header or may_be_partial):
            return ["columns"]
        if fit < NEARLY_ALL and not (fit >= 0.2 and is_list):
            is_phrases = mean_words([line for line in lines if line not in split]) >= 2 or not are_short
            if fit < 0.2 or (fit < 0.5 and (is_phrases or separator is tables.SPACES)):
                return []
        elif are_short and not (table.header or table.numeric):
            is_ragged = len(set(map(len, table.body))) > 1 or len(self.separators) > 1
            is_typed = separator in (tables.SPACES, tables.DOTS) or all(map(str.isupper, cells))
            if is_ragged or is_typed or (is_list and ", " in split[0]):
                return ["separated"]
        if table.header or (separator is tables.TABS and fit >= NEARLY_ALL):
            return ["columns", "separated"]
        return ["separated", "columns", "lines"] if are_short else ["lines", "columns", "separated"]

    def _by_spaces(self) -> list[str]:
        """Whether spaces stand between entries, as in `CAT DOG BIRD`, or inside them, as in `ICE CREAM`."""
        self._refuse_prose()
        first, *others = self.lines
        doubtful_title = not self.text.titles and bool(others) and may_be_title(first, others)
        rows = [line.split() for line in (others if doubtful_title else self.lines)]
        words, widths = [word for row in rows for word in row], {len(row) for row in rows[:-1] or rows}
        repeats_words = len(rows) > 1 and len(set(words)) < 0.9 * len(words)
        if self.text.is_marked or self.separators or min(widths) < 2 or repeats_words:
            may_be_spaced = False
        elif min(widths) == 2:  # Only their order tells two columns from phrases of two words.
            may_be_spaced = len(rows) == 1 or is_sorted(words) or is_sorted(words[::2] + words[1::2])
        else:
            in_one_case = any(all(map(test, words)) for test in (str.isupper, str.islower, str.istitle))
            is_regular = len(rows) == 1 or min(widths) >= 8 or (in_one_case and widths == {max(4, *widths)})
            if is_regular and share(words, _LINKING_WORD.fullmatch) < 0.1:
                return ["spaced"]
            are_names = widths == {3} and words[0].istitle()
            may_be_spaced = is_regular or (
                in_one_case and not are_names and share(self.lines, _LINKING_WORD.search) < 0.3
            )
        return ["lines", *["spaced"] * may_be_spaced, *["titled"] * doubtful_title]

    def _refuse_prose(self) -> None:
        """In running text, sentences end inside lines. In a table, a separator soon follows each line's start."""
        openings = [re.split(r"[\t,;|:=]| [-–—] |  ", line, maxsplit=1)[0] for line in self.lines]
        ends_inside = share(self.lines, re.compile(r"[^\W\d_]{3}[.!?] [A-ZÀ-ÞА-Я]").search)
        if (
            ends_inside >= 0.25
            and mean_words(self.lines) >= 6
            and mean_words(openings) >= 3
            and "\t" not in self.lines[0]
        ):
            raise WordListError(f"This reads as sentences, not as a list of words: “{excerpt(self.lines[0])}”")
