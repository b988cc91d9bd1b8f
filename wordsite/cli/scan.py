"""`wordsite scan`: read the puzzle in a picture, and solve it if asked."""

from __future__ import annotations

import json
import textwrap
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

import click

if TYPE_CHECKING:
    from solver.engine import Puzzle, Result
    from solver.vision import Reading

LABELS = {"length": "Length", "lengths": "Lengths", "clue": "Clue", "word_count": "Theme words", "words": "Words"}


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

    try:
        puzzle = parse_puzzle(reading.puzzle)
        return puzzle, solve(puzzle)
    except PuzzleError as error:
        raise click.ClickException(f"What was read cannot be solved. {error}") from None
    except OSError as error:
        raise click.ClickException(f"{error}. WORDSITE_DATA must name a folder that you can write to.") from None


def _described(reading: Reading) -> Iterator[str]:
    puzzle = reading.puzzle
    yield f"Game: {puzzle['game']}" + (
        f" (a guess; or {', '.join(reading.other_games)})" if reading.other_games else ""
    )
    yield from _aligned(_tiles(reading))
    if "bonuses" in puzzle:
        yield from ("Bonuses:", *_aligned(puzzle["bonuses"]))
    for field, label in LABELS.items():
        if value := puzzle.get(field):
            yield textwrap.fill(f"{label}: {', '.join(map(str, value)) if isinstance(value, list) else value}")
    if reading.doubtful:
        yield "Tiles marked * may be misread: check them against the picture."


def _tiles(reading: Reading) -> list[list[str]]:
    def marked(tile: str, place: int | list[int]) -> str:
        return f"{tile}*" if place in reading.doubtful else tile

    def row(tiles: Iterable[str], r: int) -> list[str]:
        return [marked(tile, [r, c]) for c, tile in enumerate(tiles)]

    match reading.puzzle:
        case {"board": rows} | {"sides": rows}:
            return [row(tiles, r) for r, tiles in enumerate(rows)]
        case {"guesses": guesses}:
            return [[*row(guess["word"], r), f" {guess['marks']}"] for r, guess in enumerate(guesses)]
        case {"clues": clues}:
            return [[marked(clue["letters"], i), ",".join(map(str, clue["circled"]))] for i, clue in enumerate(clues)]
    return [[marked(tile, index) for index, tile in enumerate(reading.puzzle["letters"])]]


def _aligned(rows: list[list[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ("  " + " ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
