"""Reads an Excel workbook as tab-separated text."""

import csv
import io

from solver.engine.wordlists.errors import WordListError, check_entry_count, check_size
from solver.engine.wordlists.report import ImportReport, excerpt

_MOST_CELLS_AN_ENTRY = 4


def workbook_text(data: bytes, report: ImportReport) -> str:
    """The sheet that holds the most text."""
    try:
        sheets = _sheets(data)
    except WordListError:
        raise
    except Exception as error:  # openpyxl lets through whatever a damaged part makes its parsers raise.
        raise WordListError("The workbook is damaged, and cannot be opened.") from error
    chosen = max(sheets, key=lambda title: len(sheets[title]), default="")
    if others := [title for title, text in sheets.items() if text and title != chosen]:
        report.notes.append(f"Only the sheet “{excerpt(chosen)}” was read, not {excerpt(', '.join(others))}.")
    return sheets.get(chosen, "")


def _sheets(data: bytes) -> dict[str, str]:
    from openpyxl import load_workbook

    sheets, cells, size = {}, 0, 0
    for sheet in load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets:
        # The stated size of a sheet is often wrong, and would cut it short.
        sheet.reset_dimensions()
        text = io.StringIO()
        writer = csv.writer(text, delimiter="\t", lineterminator="\n")
        for row in sheet.iter_rows(values_only=True):
            # A small file can place cells far apart, or repeat one long text in every cell.
            cells += len(row) + 1
            check_entry_count(cells // _MOST_CELLS_AN_ENTRY)
            check_size(size := size + sum(len(cell) for cell in row if isinstance(cell, str)))
            writer.writerow(row if any(cell is not None for cell in row) else ())
        sheets[sheet.title] = text.getvalue().strip("\n")
    return sheets
