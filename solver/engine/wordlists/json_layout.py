"""Finds the entries in JSON: a list of words, pairs or records, or an object keyed by word."""

import re
from typing import Any

import orjson

from solver.engine.wordlists.columns import WORD_NAME, Row, find_roles, is_numeric
from solver.engine.wordlists.counts import read_counts
from solver.engine.wordlists.entries import Entries
from solver.engine.wordlists.errors import WordListError, check_entry_count
from solver.engine.wordlists.report import ImportReport
from solver.engine.wordlists.shapes import mean_words
from solver.engine.wordlists.table_layout import SAMPLE_ROWS, pick_columns

_JSON_START = re.compile(r'(?:\s*+(?://|#|```).*+)*+\s*+(?P<json>(?P<nested>\{\s*["}]|\[\s*[{\[])|\[)')
_MOST_VALUES_AN_ENTRY = 3
_MOST_FIELDS = 50


def read_json(text: str, report: ImportReport) -> Entries | None:
    """None if the text is not JSON, which leaves a near miss such as `['cat', 'dog']` to be read as text."""
    if not (start := _JSON_START.match(text)):
        return None
    text = text[start.start("json") :].rstrip().removesuffix("```")
    check_entry_count(text.count(",") // (_MOST_VALUES_AN_ENTRY if start["nested"] else 1))
    check_entry_count(text.count("[") + text.count("{") - 1)
    if start["nested"]:
        # One record a line is JSON Lines. No single JSON value has a brace straight after a brace.
        joined, records = re.subn(r"\}[ \t\r]*+\n\s*+\{", "},\n{", text)
        text = f"[{joined}]" if records else text
    try:
        data = orjson.loads(text)
    except orjson.JSONDecodeError as error:
        if start["nested"] or "\\u" in text:
            raise WordListError(f"The JSON is broken at line {error.lineno}, column {error.colno}.") from error
        return None
    report.layout = "JSON"
    return _from_object(data, report) if isinstance(data, dict) else _from_list(data)


def _from_object(data: dict[str, Any], report: ImportReport) -> Entries:
    nested = {key: value for key, value in data.items() if isinstance(value, list | dict)}
    for key, value in nested.items():
        # `{"name": "Pets", "words": [...]}` wraps a list; `{"word": [...], "work": [...]}` defines two words.
        if len(nested) == 1 and (len(data) == 1 or WORD_NAME.fullmatch(key.lower())) and len(value) > 1:
            report.layout = f"JSON, under “{key}”" if key.isalpha() else "JSON"
            return _from_list(value) if isinstance(value, list) else _from_keys(value)
    if data and all(isinstance(value, list) for value in data.values()):
        items = [item for group in data.values() for item in group]
        if all(isinstance(item, str) for item in items) and mean_words(items[:SAMPLE_ROWS]) < 2:
            report.layout = "JSON, in groups"
            return Entries(items)
    return _from_keys(data)


def _from_keys(data: dict[str, Any]) -> Entries:
    if all(isinstance(value, dict) for value in data.values()):
        return _from_list([{"word": word, **fields} for word, fields in data.items()])
    if all(map(str.isdecimal, data)):
        return _from_list(list(data.values()))
    cells = ["" if isinstance(value, bool) else _cell(value) for value in data.values()]
    if is_numeric(list(filter(None, cells[:SAMPLE_ROWS]))):
        return Entries(list(data), counts=read_counts(cells))
    return Entries(list(data), definitions=cells)


def _from_list(items: list[Any]) -> Entries:
    if items and all(isinstance(item, dict) for item in items):
        header = list(dict.fromkeys(key for item in items[:SAMPLE_ROWS] for key in item))[:_MOST_FIELDS]
        return _from_rows(header, [[_cell(item.get(key)) for key in header] for item in items])
    if items and all(isinstance(item, list) for item in items):
        return _from_rows([], [list(map(_cell, item)) for item in items])
    return Entries(list(map(_cell, items)))


def _from_rows(header: Row, rows: list[Row]) -> Entries:
    if roles := find_roles(header, [row[:_MOST_FIELDS] for row in rows[:SAMPLE_ROWS]], glossary=False):
        return pick_columns(iter(rows), roles, max(roles.width, len(header)), ";")
    return Entries([cell for row in rows for cell in row])


def _cell(value: object) -> str:
    if isinstance(value, list):
        return "; ".join(item for item in value if isinstance(item, str))
    return "" if value is None or isinstance(value, dict) else str(value)
