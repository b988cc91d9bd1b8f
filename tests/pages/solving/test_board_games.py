"""Strands and Ruzzle without JavaScript, from the JSON that the API and the picture readers give."""

import pytest

from solver.engine import GAMES, parse_puzzle, solve
from solver.pages.solving.kinds import form_class
from tests.pages.solving.reading import open_game

STRANDS_ROWS = [list(row) for row in GAMES["strands"].example["board"].split("/")]


@pytest.mark.parametrize(
    "spec",
    [
        {"game": "strands", "board": STRANDS_ROWS, "word_count": 7, "clue": "Ripe", "found": ["fruit bowl"]},
        {"game": "ruzzle", "board": [["c", "a"], ["t", "s"]], "bonuses": [["dl", ""], [None, "TW"]]},
        {"game": "ruzzle", "board": [["c", "a", "t"]], "bonuses": [["dl", ".", "tw"]], "found": ["at"]},
    ],
)
def test_a_puzzles_json_means_the_same_once_it_is_in_its_form(db, spec):
    game = GAMES[spec["game"]]
    form = form_class(game)(game, None, form_class(game).typed(spec))

    assert form.is_valid()
    assert form.puzzle.found == parse_puzzle(spec).found
    assert solve(form.puzzle).to_dict() == solve(spec).to_dict()


def test_strands_keeps_its_clue_unseen_and_takes_found_words_as_text(visitor_client):
    page = open_game(visitor_client, "strands", board=GAMES["strands"].example["board"], clue="Ripe")

    saved = page.solve(found="banana", rejected="cherry")

    assert saved.html.select_one('[name="clue"][type="hidden"]')["value"] == "Ripe"
    assert saved.texts(".cover[open] .found .word") == ["banana"]
    assert "cherry" not in saved.texts(".word")
