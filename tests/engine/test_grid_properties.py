import random
import string
from unittest.mock import patch

import pytest

from solver.engine import Lexicon, parse_puzzle, score_boards, solve
from solver.engine.kinds.grid.search import GridSearch
from tests.engine.brute_force import ALL, is_legal_path, paths_of, step_from

WIDE_ALPHABET = string.ascii_lowercase + "абвгдежзиклмнопрстуфхцчшщъыьэюяαβγδεζη"


def random_board(rng, rows, columns, tiles):
    return [[rng.choice(tiles) for _ in range(columns)] for _ in range(rows)]


def random_words(rng, letters, count, longest):
    return ["".join(rng.choices(letters, k=rng.randint(1, longest))) for _ in range(count)]


def wandering_word(rng, board, steps, wrap):
    """The letters of a walk that may cross itself, so that only the rule against reuse can rule it out."""
    cell, letters = (rng.randrange(len(board)), rng.randrange(len(board[0]))), ""
    for _ in range(steps):
        letters += board[cell[0]][cell[1]]
        cell = step_from(board, cell, rng.choice(ALL), wrap) or cell
    return letters.replace("?", "a").replace(".", "b")


def by_both_walks(function, *arguments, **options):
    """What it gives by the plain walk, and by the pruned one that a hard board gets."""
    plain = function(*arguments, **options)
    with patch.object(GridSearch, "_plain_budget", lambda search, tiles: 0):
        return plain, function(*arguments, **options)


def check(board, words, moves, wrap=False, reuse=False, min_length=1):
    rules = {"moves": moves, "wrap": wrap, "reuse": reuse}
    puzzle = {"game": "any-grid", "board": board, "words": words, "min_length": min_length, **rules}
    expected = {word for word in words if len(word) >= min_length and any(paths_of(word, board, **rules))}
    for result in by_both_walks(solve, parse_puzzle(puzzle)):
        assert sorted(result.words) == sorted(expected), puzzle
        assert (result.count, result.total_score, result.complete) == (len(expected), sum(map(len, expected)), True)
        assert result.missing == [word for word in dict.fromkeys(words) if word not in expected]
        for answer in result.answers:
            assert is_legal_path(answer.word, answer.path, board, **rules), (puzzle, answer.word, answer.path)
    return len(expected)


def test_small_boards_agree_with_one_search_for_each_word():
    rng, found = random.Random(1), 0
    for _ in range(2000):
        board = random_board(rng, rng.randint(1, 4), rng.randint(1, 4), "abc")
        found += check(board, random_words(rng, "abc", rng.randint(1, 8), 7), rng.choice(["sides", "all"]))
    assert found > 2000


def test_every_option_and_special_tile_agrees_in_any_combination():
    rng, found = random.Random(2), 0
    for _ in range(2000):
        tiles = [*"aabbcc", *rng.sample([".", "?", "ab", "cab", "z", "bz"], rng.randint(0, 4))]
        found += check(
            random_board(rng, rng.randint(1, 5), rng.randint(1, 5), tiles),
            random_words(rng, "abc", 12, 6),
            rng.choice(["sides", "all", "straight"]),
            wrap=rng.random() < 0.4,
            reuse=rng.random() < 0.4,
            min_length=rng.randint(1, 4),
        )
    assert found > 4000


@pytest.mark.parametrize(("rows", "columns"), [(8, 8), (5, 13), (1, 70), (70, 1), (2, 40), (9, 9), (17, 11)])
def test_boards_around_and_over_64_cells_agree_on_long_words(rows, columns):
    rng, found = random.Random(rows), 0
    for _ in range(25):
        board, wrap = random_board(rng, rows, columns, [*"abcdefgh" * 4, "ab", "?", "."]), rng.random() < 0.3
        words = [wandering_word(rng, board, rng.randint(2, 18), wrap) for _ in range(20)]
        for line in (rng.choice(board), [row[0] for row in board]):
            words.append("".join(line[:20]).replace("?", "a").replace(".", "b"))
        found += check(board, words, rng.choice(["sides", "all", "all", "straight"]), wrap, rng.random() < 0.15)
    assert found > 25


def test_levels_larger_than_a_chunk_lose_nothing():
    rng = random.Random(3)
    assert check(random_board(rng, 12, 12, "abcd"), random_words(rng, "abcd", 300, 8), "all") > 200


def test_an_alphabet_of_64_letters_works_to_its_last():
    rng, found = random.Random(4), 0
    assert len(set(WIDE_ALPHABET)) == 64
    for _ in range(200):
        letters = [*rng.sample(WIDE_ALPHABET, 2), max(WIDE_ALPHABET)]
        words = [WIDE_ALPHABET, *random_words(rng, letters, 10, 5)]
        found += check(random_board(rng, 3, 3, [*letters, "?", letters[0] + letters[2]]), words, "all")
    assert found > 500


def test_a_word_search_leaves_the_letters_that_no_word_covers():
    rng = random.Random(5)
    for _ in range(300):
        board, words = random_board(rng, 6, 7, "abcd."), random_words(rng, "abcd", 4, 4)
        result, pruned = by_both_walks(solve, {"game": "word-search", "board": board, "words": words})
        assert set(pruned.words) == {word for word in words if any(paths_of(word, board, "straight"))}
        covered = {cell for word in words for path in paths_of(word, board, "straight") for cell in path}
        cells = [(row, column) for row in range(6) for column in range(7)]
        assert result.leftover == "".join(board[r][c] for r, c in cells if (r, c) not in covered).replace(".", "")


def test_score_boards_gives_each_board_the_total_that_solving_it_does():
    rng = random.Random(6)
    lexicon = Lexicon.from_words(random_words(rng, "aqut", 3000, 9))
    alike = ["".join(rng.choices("aQquT", k=9)) for _ in range(40)]
    slashed = [f"{board[:3]}/{board[3:6]}/{board[6:]}" for board in alike]
    mixed = [
        *alike[:3],
        "a?/tq",
        "qu a/t u",
        [["a", "t", "."], ["u", "a", "t"]],
        "at/ta/ut",
        "quata",
        *alike[3:6],
    ]
    for boards in (alike, slashed, mixed, ["a.t/tua", "atu/.ua"], ["qua/tt/au", "qut/ta/ua"]):
        for game in ("boggle", "big-boggle"):
            solved = [solve({"kind": "grid", "board": board, "game": game}, lexicon).total_score for board in boards]
            assert by_both_walks(score_boards, boards, lexicon, game=game) == (solved, solved)
            assert any(solved)


def test_words_through_a_cell_are_those_with_any_path_that_crosses_it():
    rng, found = random.Random(7), 0
    for _ in range(300):
        board, words = random_board(rng, 3, 4, [*"aabbcc?.", "ab"]), random_words(rng, "abc", 12, 5)
        cell, moves = (rng.randrange(3), rng.randrange(4)), rng.choice(["sides", "all", "straight"])
        game = "word-search" if moves == "straight" else "word-search-ii"
        puzzle = {"game": game, "board": board, "words": words, "moves": moves, "through": cell}
        expected = {word for word in words if any(cell in path for path in paths_of(word, board, moves))}
        for result in by_both_walks(solve, puzzle):
            assert set(result.words) == expected
            for answer in result.answers:
                assert list(cell) in answer.path
                assert is_legal_path(answer.word, answer.path, board, moves)
        found += len(expected)
    assert found > 300
