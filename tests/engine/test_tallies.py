import random

import pytest

from solver.engine import Lexicon, PuzzleError, parse_puzzle, solve, tally_boards

ODD_BOARDS = ["Qu i t/E . s", "CÔT/és?", [["th", "e"], ["n", "q"]], "quit/ease", "a", "shit/fuck", "wop/gad/oki"]


def tallies_and_solves(boards, lexicon=None, **fields):
    puzzles = [{"kind": "grid", "board": board, "limit": 0} | fields for board in boards]
    tallies = tally_boards(parse_puzzle(puzzles[0]), boards, lexicon or Lexicon.english())
    return [tally and tally.to_dict() for tally in tallies], [solve(each, lexicon).to_dict() for each in puzzles]


@pytest.mark.parametrize(
    "fields",
    [{}, {"hide": "none"}, {"game": "word-hunt", "wrap": True}, {"min_length": 5, "moves": "sides", "reuse": True}],
    ids=str,
)
@pytest.mark.parametrize("others", [[], ODD_BOARDS], ids=["typed alike", "mixed"])
def test_each_tally_is_what_solve_gives(fields, others):
    dice = random.Random(8)
    boards = ["".join(dice.choices("aAeeioqnrstkgpw", k=16)) for _ in range(200)]

    tallies, solves = tallies_and_solves([*boards, *others], **fields)

    assert tallies == solves


def test_hidden_words_are_counted_apart():
    tallies, solves = tallies_and_solves(ODD_BOARDS, hide="vulgar")

    assert tallies == solves
    assert any(tally["hidden"] for tally in tallies)


def test_a_lexicon_keeps_its_language():
    tallies, solves = tallies_and_solves(["KI/ZL", "Kİ/ZL"], Lexicon.from_words(["kız", "zil"], "tr"))

    assert tallies == solves
    assert tallies[0]["board"] != tallies[1]["board"]


@pytest.mark.parametrize(
    ("board", "fields"),
    [
        ("?" * 25, {}),
        ("a" * 121, {}),
        ("cat/ore", {"limit": 1}),
        ("cat/ore", {"words": ["cat"]}),
        ("cat/ore", {"game": "word-search"}),
    ],
)
def test_what_totals_cannot_tell_is_left_to_solve(board, fields):
    assert tallies_and_solves([board], **fields)[0] == [None]


def test_a_bad_board_is_named():
    with pytest.raises(PuzzleError, match="Board 2"):
        tallies_and_solves(["ab/cd", "ab/c"])
