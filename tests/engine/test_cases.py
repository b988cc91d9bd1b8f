"""Small puzzles whose answers were worked out apart from the engine."""

import json
from pathlib import Path

import pytest

from solver.engine import GAMES, PuzzleError, ResultData, parse_puzzle, solve

CASES = [json.loads(line) for line in Path(__file__).with_name("puzzles.jsonl").read_text().splitlines()]


def cases(having):
    return pytest.mark.parametrize("case", [case for case in CASES if having in case], ids=lambda case: case["why"])


@cases("scores")
def test_every_word_is_found_with_its_score(case):
    result = json.loads(solve(case["puzzle"]).to_json())
    assert {answer["word"]: answer["score"] for answer in result["answers"]} == case["scores"]
    assert (result["count"], result["total_score"]) == (len(case["scores"]), sum(case["scores"].values()))
    assert result["complete"]
    assert {name: result[name] for name in case.get("also", {})} == case.get("also", {})


@cases("phrases")
def test_every_phrase_is_found_once(case):
    assert sorted(solve(case["puzzle"]).words) == case["phrases"]


@cases("error_field")
@pytest.mark.parametrize("door", [parse_puzzle, solve])
def test_a_wrong_puzzle_names_its_field(case, door):
    with pytest.raises(PuzzleError) as raised:
        door(case["puzzle"])
    assert [error.field for error in raised.value.errors] == [case["error_field"]]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_example_is_stored_solved_and_described_by_the_schema(game):
    puzzle = parse_puzzle(game.example)
    assert puzzle.rules is game
    assert parse_puzzle(json.loads(json.dumps(puzzle.to_dict()))) == puzzle
    result = solve(puzzle)
    assert result.count > 0
    assert ResultData.model_validate_json(result.to_json()).answers[0].word == result.answers[0].word
