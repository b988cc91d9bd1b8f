"""Gets the text out of a file: out of an archive or a workbook, and out of its encoding."""

import bz2
import csv
import gzip
import io
import lzma
import re
import zipfile
import zlib
from collections.abc import Callable
from pathlib import PurePosixPath

from solver.engine.limits import MAX_DICTIONARY_BYTES, MAX_DICTIONARY_ENTRIES
from solver.engine.wordlists.report import ImportReport, WordListError, check_limit, excerpt

_CODE_PAGES = {"cs": 1250, "pl": 1250, "ru": 1251, "uk": 1251, "el": 1253, "tr": 1254}
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_COMPRESSIONS: dict[bytes, Callable[[io.BytesIO], io.BufferedIOBase]] = {
    rb"\x1f\x8b": gzip.open,
    rb"BZh\d(?:1AY|\x17rE)": bz2.open,
    rb"\xfd7zXZ": lzma.open,
}
_OTHER_FORMATS = {
    rb"%PDF": "a PDF",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|\0...ftyp": "a picture or a video",
    rb"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
    rb"\{\\rtf": "a rich-text document",
    rb"Rar!|7z\xbc\xaf|.{257}ustar[\0 ][0 ]": "a kind of archive that cannot be opened here",
    rb"SQLite format 3\0": "a database",
    rb"(?i:(?:\xef\xbb\xbf)?\s*<(?:!doctype|html|\?xml))": "a web page or XML",
}
_DOCUMENT_PARTS = {"word/document.xml": "a Word document", "content.xml": "an OpenDocument file"}
_NOT_THE_LIST = re.compile(r"(?i)(?:^|/)(?:\.|__MACOSX/|(?:read_?me|licen[cs]e|copying)[^/]*$)|(?:/|\.aff)$")
_MOST_LAYERS = 3


def check_size(size: int) -> None:
    check_limit(size / 2**20, MAX_DICTIONARY_BYTES >> 20, "MB unpacked")


def is_packed(data: bytes) -> bool:
    return data.startswith(_ZIP) or any(re.match(signature, data) for signature in _COMPRESSIONS)


def file_text(data: bytes, name: str, language: str, report: ImportReport) -> tuple[str, str]:
    """The text, and the extension of the innermost file's name."""
    check_size(len(data))
    try:
        for _ in range(_MOST_LAYERS):
            if data.startswith(_ZIP):
                archive = _checked_zip(data)
                if "xl/workbook.xml" in archive.namelist():
                    return _workbook_text(data, report), ".xlsx"
                name = _list_in(archive)
                data = archive.read(name)
            for signature, open_compressed in _COMPRESSIONS.items():
                if re.match(signature, data):
                    data = open_compressed(io.BytesIO(data)).read(MAX_DICTIONARY_BYTES + 1)
                    name = PurePosixPath(name).stem
                    check_size(len(data))
    except (OSError, EOFError, zipfile.BadZipFile, zlib.error, lzma.LZMAError, NotImplementedError) as error:
        raise WordListError("The archive is damaged or incomplete.") from error
    return _decoded(data, language, report), PurePosixPath(name).suffix.lower()


def _checked_zip(data: bytes) -> zipfile.ZipFile:
    archive = zipfile.ZipFile(io.BytesIO(data))
    members = archive.infolist()
    check_size(sum(member.file_size for member in members))
    if any(member.flag_bits & 1 for member in members):
        raise WordListError("The archive is protected by a password.")
    # Python unpacks other methods without a bound on the output.
    if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members):
        raise WordListError("The archive uses an unusual compression method. Zip it with the default one.")
    # This reads in pieces and stops at each stated size, so it finds a member that is larger than it says.
    if archive.testzip() is not None:
        raise zipfile.BadZipFile
    return archive


def _list_in(archive: zipfile.ZipFile) -> str:
    for part, kind in _DOCUMENT_PARTS.items():
        if part in archive.namelist():
            raise _not_a_word_list(kind)
    names = [name for name in archive.namelist() if not _NOT_THE_LIST.search(name)]
    if len(names) != 1:
        held = f"{len(names)} files ({excerpt(', '.join(names))})" if names else "no word list"
        raise WordListError(f"The archive holds {held}. It must hold one list.")
    return names[0]


def _workbook_text(data: bytes, report: ImportReport) -> str:
    """The sheet that holds the most text, with tabs between its cells."""
    from openpyxl import load_workbook

    sheets, cells, size = {}, 0, 0
    try:
        for sheet in load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets:
            sheet.reset_dimensions()  # The stated size of a sheet is often wrong, and would cut it short.
            writer = csv.writer(text := io.StringIO(), delimiter="\t", lineterminator="\n")
            for row in sheet.iter_rows(values_only=True):
                # A small file can place cells far apart, or repeat one long text in every cell.
                check_limit(cells := cells + len(row) + 1, MAX_DICTIONARY_ENTRIES, "cells")
                check_size(size := size + sum(len(cell) for cell in row if isinstance(cell, str)))
                writer.writerow(row if any(cell is not None for cell in row) else ())
            sheets[sheet.title] = text.getvalue().strip("\n")
    except WordListError:
        raise
    except Exception as error:  # openpyxl lets through whatever a damaged part makes its parsers raise.
        raise WordListError("The workbook is damaged, and cannot be opened.") from error
    chosen = max(sheets, key=lambda title: len(sheets[title]), default="")
    if others := [title for title, text in sheets.items() if text and title != chosen]:
        report.notes.append(f"Only the sheet “{excerpt(chosen)}” was read, not {excerpt(', '.join(others))}.")
    return sheets.get(chosen, "")


def _decoded(data: bytes, language: str, report: ImportReport) -> str:
    from bs4.dammit import UnicodeDammit

    for signature, kind in _OTHER_FORMATS.items():
        if re.match(signature, data, re.DOTALL):
            raise _not_a_word_list(kind)
    decoded = UnicodeDammit(data, user_encodings=["utf-8", f"windows-{_CODE_PAGES.get(language, 1252)}"])
    text, encoding = decoded.unicode_markup or "", decoded.original_encoding or "utf-8"
    if text.count("\0") > len(text) / 10:
        raise _not_a_word_list("binary data, or text in an unknown encoding")
    if not encoding.startswith("utf"):
        report.notes.append(
            f"The file is not Unicode, so it was read as {encoding.title()}. "
            "If its accents are wrong or words were skipped for their symbols, save it as UTF-8."
        )
    return text


def _not_a_word_list(kind: str) -> WordListError:
    return WordListError(f"This is {kind}, not a word list. Save the words as UTF-8 text, CSV or .xlsx.")
