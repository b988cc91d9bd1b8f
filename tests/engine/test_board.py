import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.engine import PuzzleError, parse_puzzle, solve

CAT_ORE = [list("cat"), list("ore")]


def tiles(board, game="boggle"):
    return solve({"kind": "grid", "board": board, "game": game, "words": ["cat"]}).board


@pytest.mark.parametrize(
    "typed",
    [
        "cat/ore",
        "cat ore",
        "cat, ore",
        "CAT\r\nORE\r\n",
        "\ufeffcat\rore",
        "\n\n cat \n\n ore \n",
        "c  a  t\no  r  e",
        "c\u00a0a\u00a0t\no\u00a0r\u00a0e",
        "ｃａｔ／ｏｒｅ",
        "c\u200bat\u2028ore",
        "c, a, t,\no, r, e",
        "c;a;t\no;r;e",
        "|c|a|t|\n|o|r|e|",
        '"c","a","t"\n"o","r","e"',
        ",,,,\n,c,a,t,\n,,,,\n,o,r,e,\n",
        "cat\t\nore\t",
        "c a t / ore",
        "[['c', 'a', 't'], ['o', 'r', 'e']]",
        "[[“c”,“a”,“t”],[“o”,“r”,“e”]]",
        '["cat", "ore"]',
        ["cat", "ore"],
        [["C", " a", "t"], [], ["o", "r", "e"]],
    ],
)
def test_a_board_reads_the_same_however_it_is_typed(typed):
    assert tiles(typed) == CAT_ORE


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("\ta\tt\no\tr\t", ".at/or."),
        ("#at/or.", ".at/or."),
        ([["", "a", "t"], ["o", "r", "#"]], ".at/or."),
        ("cat/", "cat"),
        ("c/a/t", "c/a/t"),
        ("stop\n", "st/op"),
        ("s,t,,p", "st/.p"),
    ],
)
def test_holes_and_shapes(typed, read):
    assert tiles(typed) == [list(row) for row in read.split("/")]


@pytest.mark.parametrize(
    ("typed", "game", "read"),
    [
        ("QUite", "boggle", [["qu", "i"], ["t", "e"]]),
        ("quit", "boggle", [["qu", "u"], ["i", "t"]]),
        ("quit", "word-hunt", [["q", "u"], ["i", "t"]]),
        ("qui/qua/te", "boggle", [["qu", "i"], ["qu", "a"], ["t", "e"]]),
        ("quit abc def", "big-boggle", [["qu", "i", "t"], list("abc"), list("def")]),
        ("th e ing s", "boggle", [["th", "e"], ["ing", "s"]]),
    ],
)
def test_qu_is_one_die_only_where_the_shape_needs_it(typed, game, read):
    assert tiles(typed, game) == read


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("abc/de/fgh", "Row 2 has 2 tiles, but row 1 has 3"),
        ("ab/cde/fgh", "Row 1 has 2 tiles, but row 2 has 3"),
        ("abcde", "5 tiles on one line make no square"),
        ("ab/c3", "Row 2 has “3”"),
        ("a b/c d?", "Row 2 has “d\\?”"),
        ("ab/c\0", "U\\+0000"),
        ("ab/c\ud800", "U\\+D800"),
        ("Today's board:\ncat\nore", "Row 1 has"),
        ("///", "empty"),
        ("[[", "not a list"),
        ([["a", 1]], "Row 1 is not a list of letters"),
        ([["a" * 65]], "more than 64 letters"),
        (7, "text, or a list"),
        ("a" * 10_001 + "/", "at most 10,000 cells"),
        ("a" * 101**2, "at most 10,000 cells"),
        ([["a"] * 5001] * 2, "at most 10,000 cells"),
        ("a" * 10**7, "at most 10,000 cells"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_board_that_cannot_be_read_is_refused_with_the_cause(typed, cause):
    with pytest.raises(PuzzleError, match=f"board: .*{cause}"):
        parse_puzzle({"kind": "grid", "board": typed})


@pytest.mark.parametrize(
    "typed",
    ["a" * 10_000, "a" * 10_000 + "/", "a/" * 10_000, "qu" * 10_000, [["a"] * 100] * 100],
    ids=["square", "row", "column", "dice", "list"],
)
def test_the_largest_boards_of_any_shape_are_read(typed):
    assert sum(map(len, tiles(typed))) == 10_000


@settings(max_examples=1500, derandomize=True, deadline=None, database=None)
@given(
    st.text("aqQuUßİé\u0301ŉʼ.#?/,;|\t\r\n \"'[]1") | st.text(max_size=9),
    st.sampled_from(["boggle", "word-search"]),
)
def test_any_text_is_refused_or_is_a_rectangle_that_reads_back_the_same(typed, game):
    try:
        board = tiles(typed, game)
    except PuzzleError as error:
        board, fields = None, [field for field, _ in error.errors]
        assert fields == ["board"]
    if board:
        assert len(set(map(len, board))) == 1
        assert tiles(board, game) == board
