"""A list of answers as a file."""

from collections.abc import Iterator

from django.http import HttpResponseBase
from django.utils.http import content_disposition_header

from solver.pages.solving.listing import Answers
from solver.services import exports, streams


def download(answers: Answers, name: str, extension: str) -> HttpResponseBase:
    """The file's name says so if there are more answers than it holds."""
    if extension == "csv":
        pieces, subtype = exports.csv_file(["word", "score", "common"], _rows(answers)), "csv"
    else:
        pieces, subtype = iter(["\n".join([*answers.words, ""]).encode()]), "plain"
    if answers.unlisted or not answers.complete:
        name += f"-first-{len(answers)}"
    response = streams.response(streams.buffered(pieces), f"text/{subtype}; charset=utf-8")
    response["Content-Disposition"] = content_disposition_header(True, f"{name}.{extension}") or ""
    return response


def _rows(answers: Answers) -> Iterator[tuple[str, int, bool]]:
    scores, commons = answers.columns.scores[answers.positions], answers.columns.commons[answers.positions]
    return zip(answers.words, scores.tolist(), commons.tolist(), strict=True)
