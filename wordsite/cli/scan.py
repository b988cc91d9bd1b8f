"""`wordsite scan`: read the puzzle in a picture, and solve it if asked."""

from __future__ import annotations

import json
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

import click

from wordsite.cli.options import engine_at_work

if TYPE_CHECKING:
    from solver.engine import Puzzle, Result
    from solver.vision import Reading

_NOT_PRINTED = ("kind", "game", "dictionary", "language", "photos")
_LABELS = {"word_count": "Theme words"}


@click.command()
@click.argument("image", type=click.File("rb"))
@click.option("--json", "as_json", is_flag=True, help="Print the puzzle, its doubtful tiles and any Result as JSON.")
@click.option("--solve", "and_solve", is_flag=True, help="Also print the answers.")
@click.option(
    "--dictionary",
    default="",
    metavar="CODE",
    help="A built-in dictionary, such as es, whose own letters are then read.",
)
@click.option(
    "--debug",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="FOLDER",
    help="Save a picture of each stage there.",
)
def scan(image: BinaryIO, as_json: bool, and_solve: bool, dictionary: str, debug: Path | None) -> None:
    """Read a puzzle from a screenshot or photo.

    IMAGE is a PNG, JPEG, WebP or HEIC file; - reads it from standard input.
    """
    from solver.vision import MAX_IMAGE_BYTES, ImageError, read_puzzle

    if dictionary:
        from solver.engine.vocabulary import BUILTINS

        if dictionary not in BUILTINS:
            raise click.BadParameter(f"Choose one of {', '.join(BUILTINS)}.", param_hint="--dictionary")
    try:
        reading = read_puzzle(image.read(MAX_IMAGE_BYTES + 1), language=dictionary or None, debug=debug)
    except (ImageError, OSError) as error:
        raise click.ClickException(str(error)) from None
    reading = reading.with_dictionary(dictionary, language=dictionary)
    if as_json:
        result = {"result": _solved(reading)[1].to_dict()} if and_solve else {}
        click.echo(json.dumps(reading.to_dict() | result))
        return
    click.echo("\n".join(_described(reading)))
    if and_solve:
        from wordsite.cli.printing import print_result

        click.echo()
        print_result(*_solved(reading))


def _solved(reading: Reading) -> tuple[Puzzle, Result]:
    from solver.engine import PuzzleError, parse_puzzle, solve

    with engine_at_work("words"):
        try:
            puzzle = parse_puzzle(reading.puzzle)
            return puzzle, solve(puzzle)
        except PuzzleError as error:
            raise click.ClickException(f"What was read cannot be solved. {error}") from None


def _described(reading: Reading) -> Iterator[str]:
    guess = f" (a guess; or {', '.join(reading.other_games)})" if reading.other_games else ""
    yield f"Game: {reading.puzzle['game']}{guess}"
    (_, tiles), *tables = reading.tables.items()
    yield from _aligned(tiles)
    for field, rows in tables:
        yield from (f"{field.capitalize()}:", *_aligned(rows))
    for field, value in reading.puzzle.items():
        if value and field not in (*_NOT_PRINTED, *reading.tables):
            label = _LABELS.get(field, field.capitalize())
            yield textwrap.fill(f"{label}: {', '.join(map(str, value)) if isinstance(value, list) else value}")
    if reading.doubtful:
        yield "Tiles marked * may be misread: check them against the picture."


def _aligned(rows: list[list[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ("  " + " ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
