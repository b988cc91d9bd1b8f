"""The words through a chosen cell. A Result has one path for each word, and another path may take in the cell."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

from solver.engine import Budget, PuzzleError, solve
from solver.engine.alphabet import fold
from solver.engine.board import WILDCARD
from solver.engine.limits import MAX_PUZZLE_WORDS
from solver.pages.solving.listing import Answer

# A letter of no living alphabet. With it on the cell and in a word, any path of that word must cross the cell.
MARK = "ᛟ"
LONGEST_MARK = 8


def words_through(cell: list[int], spec: Mapping[str, Any], result: Mapping[str, Any], language: str) -> list[Answer]:
    """In the Result's order, each with a path that crosses the cell."""
    answers, board = result["answers"], result.get("board", ())
    row, column = cell
    if row >= len(board) or column >= len(board[0]):
        return []
    elsewhere = (answer["word"] for answer in answers if cell not in answer["path"])
    # A wildcard can stand for that letter too, so the mark has more of them than the board has wildcards.
    mark = MARK * min(1 + sum(tiles.count(WILDCARD) for tiles in board), LONGEST_MARK)
    variants = list(islice(_marked_words(elsewhere, board[row][column], mark, language), MAX_PUZZLE_WORDS))
    paths = _paths_through(cell, mark, [marked for marked, _ in variants], board, spec, language) if variants else {}
    detours = {word: paths[marked] for marked, word in variants if marked in paths}
    rerouted = (answer | {"path": detours.get(answer["word"], answer["path"])} for answer in answers)
    return [answer for answer in rerouted if cell in answer["path"]]


def _marked_words(words: Iterator[str], tile: str, mark: str, language: str) -> Iterator[tuple[str, str]]:
    """Each way of putting the mark in place of the tile, with the word that it came from."""
    start = "" if tile == WILDCARD else fold(tile, language)
    for word in words:
        letters = fold(word, language)
        for place in range(len(letters)):
            if letters.startswith(start, place):
                yield letters[:place] + mark + letters[place + (len(start) or 1) :], word


def _paths_through(
    cell: list[int], mark: str, words: list[str], board: list[list[str]], spec: Mapping[str, Any], language: str
) -> dict[str, Any]:
    marked_board = [list(row) for row in board]
    marked_board[cell[0]][cell[1]] = mark
    rules = {name: spec.get(name) for name in ("kind", "game", "moves", "wrap", "reuse")}
    puzzle = {**rules, "board": marked_board, "words": words, "language": language, "min_length": 1}
    try:
        found = solve(puzzle, budget=Budget.QUICK)
    except PuzzleError:  # the mark was one letter too many for the alphabet
        return {}
    return {answer.word: answer.path for answer in found.answers if cell in (answer.path or ())}
