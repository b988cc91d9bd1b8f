"""`wordsite scan`: read the puzzle in a picture, and solve it if asked."""

from __future__ import annotations

import json
import textwrap
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

import click

from wordsite.cli.printing import print_result

if TYPE_CHECKING:
    from solver.engine import Puzzle, Result
    from solver.vision import Reading


@click.command()
@click.argument("image", type=click.File("rb"))
@click.option("--json", "as_json", is_flag=True, help="Print the puzzle, its doubtful tiles and any Result as JSON.")
@click.option("--solve", "and_solve", is_flag=True, help="Also print the answers.")
@click.option(
    "--debug",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="FOLDER",
    help="Save a picture of each stage there.",
)
def scan(image: BinaryIO, as_json: bool, and_solve: bool, debug: Path | None) -> None:
    """Read a puzzle from a screenshot or photo.

    IMAGE is a PNG, JPEG, WebP or HEIC file; - reads it from standard input.
    """
    from solver.vision import MAX_IMAGE_BYTES, ImageError, read_puzzle

    try:
        reading = read_puzzle(image.read(MAX_IMAGE_BYTES + 1), debug=debug)
    except (ImageError, OSError) as error:
        raise click.ClickException(str(error)) from None
    if as_json:
        result = {"result": _solved(reading)[1].to_dict()} if and_solve else {}
        click.echo(json.dumps(asdict(reading) | result))
        return
    click.echo("\n".join(_described(reading)))
    if and_solve:
        click.echo()
        print_result(*_solved(reading))


def _solved(reading: Reading) -> tuple[Puzzle, Result]:
    from solver.engine import parse_puzzle, solve

    puzzle = parse_puzzle(reading.puzzle)
    try:
        return puzzle, solve(puzzle)
    except OSError as error:
        raise click.ClickException(f"{error}. WORDSITE_DATA must name a folder that you can write to.") from None


def _described(reading: Reading) -> Iterator[str]:
    puzzle = reading.puzzle
    yield f"Game: {puzzle['game']}"
    if puzzle["kind"] == "grid":
        tiles = [
            [_marked(tile, [r, c], reading) for c, tile in enumerate(row)] for r, row in enumerate(puzzle["board"])
        ]
    else:
        tiles = [[_marked(tile, index, reading) for index, tile in enumerate(puzzle["letters"])]]
    width = max(len(tile) for row in tiles for tile in row)
    yield from ("  " + " ".join(tile.ljust(width) for tile in row).rstrip() for row in tiles)
    for field, label in (("length", "Length"), ("min_length", "Shortest word")):
        if field in puzzle:
            yield f"{label}: {puzzle[field]}"
    if "words" in puzzle:
        yield textwrap.fill(f"Words: {', '.join(puzzle['words'])}")
    if reading.doubtful:
        yield "Tiles marked * may be misread: check them against the picture."


def _marked(tile: str, place: int | list[int], reading: Reading) -> str:
    return f"{tile}*" if place in reading.doubtful else tile
