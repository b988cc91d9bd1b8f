"""Reading many boards, in runs of one shape that the search can take in one call."""

import string
from collections.abc import Iterator, Sequence
from itertools import chain, groupby
from typing import Any

from solver.engine.board import Board, read_board
from solver.engine.errors import PuzzleError, refusal

_LETTERS_AS_A = str.maketrans(string.ascii_letters, "a" * len(string.ascii_letters))


def runs_of(boards: list[Any], qu_die: bool) -> Iterator[tuple[Board, int, Sequence[str]]]:
    """For each run of boards of one shape: the first, how many there are, and all their tiles."""
    if not boards:
        return
    first = _read(boards, 0, qu_die)
    if letters := _letters_if_typed_alike(boards, first):
        yield first, len(boards), letters
        return
    every = (_read(boards, index, qu_die) for index in range(len(boards)))
    for _, alike in groupby(every, key=lambda board: (board.rows, board.columns)):
        run = list(alike)
        tiles = list(chain.from_iterable(board.tiles for board in run))
        letters = "".join(tiles)
        yield run[0], len(run), letters if len(letters) == len(tiles) else tiles


def _letters_if_typed_alike(boards: list[Any], first: Board) -> str:
    """All the tiles, if the boards differ only in their letters. Reading each would take longer than its search."""
    if set(map(type, boards)) != {str}:
        return ""
    text, skeleton = "\0".join(boards) + "\0", boards[0].translate(_LETTERS_AS_A) + "\0"
    one_letter_each = skeleton.count("a") == len(first.tiles) and all(
        len(tile) == 1 and tile.isalpha() for tile in first.tiles
    )
    if not (one_letter_each and text.isascii() and text.translate(_LETTERS_AS_A) == skeleton * len(boards)):
        return ""
    return text.encode().translate(None, skeleton.replace("a", "").encode()).decode()


def _read(boards: list[Any], index: int, qu_die: bool) -> Board:
    try:
        return read_board(boards[index], qu_die)
    except PuzzleError as error:
        raise refusal("boards", f"Board {index + 1}: {error.errors[0].message}") from None
