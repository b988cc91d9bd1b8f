"""The line of JSON that stands for one puzzle in a batch's results."""

from collections.abc import Iterable

import orjson

from solver.engine import FieldError


def solved_line(index: int, result_json: bytes) -> bytes:
    return b'{"index":%d,"status":"solved","result":%b}\n' % (index, result_json)


def failed_line(index: int, errors: Iterable[FieldError]) -> bytes:
    causes = [{"field": error.field, "message": error.message} for error in errors]
    return orjson.dumps({"index": index, "status": "failed", "errors": causes}) + b"\n"


def unfinished_line(index: int, status: str) -> bytes:
    return orjson.dumps({"index": index, "status": status}) + b"\n"
