"""A list of answers as a file."""

import codecs

from django.http import HttpResponse
from django.utils.http import content_disposition_header

from solver.pages.solving.listing import Answer
from solver.services.exports import csv_line


def download(answers: list[Answer], name: str, extension: str) -> HttpResponse:
    if extension == "csv":
        rows = (csv_line([answer["word"], answer["score"], answer["common"]]) for answer in answers)
        content, subtype = b"".join([codecs.BOM_UTF8, csv_line(["word", "score", "common"]), *rows]), "csv"
    else:
        content, subtype = "".join(f"{answer['word']}\n" for answer in answers).encode(), "plain"
    response = HttpResponse(content, content_type=f"text/{subtype}; charset=utf-8")
    response["Content-Disposition"] = content_disposition_header(True, f"{name}.{extension}") or ""
    return response
