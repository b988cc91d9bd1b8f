import json
import random
from datetime import timedelta

import pytest
from django.utils import timezone

from solver.engine import GAMES, solve
from solver.models import Batch, BatchChunk
from solver.services import batch_chunks, upkeep
from tests.support.api import CAT, fields_at_fault, problem


def send(caller, puzzles):
    response = caller.post("batches/", json={"puzzles": puzzles})
    assert response.status_code == 202
    return response["Location"]


def lines_of(caller, location):
    response = caller.get(f"{location}results/", headers={"Prefer": "wait=0"})
    assert response["Content-Type"] == "application/x-ndjson"
    return [json.loads(line) for line in response.getvalue().splitlines()]


def progress_of(caller, location):
    batch = caller.get(location).json()
    return batch["status"], batch["total"], batch["solved"], batch["failed"]


def boards(count, **fields):
    dice = random.Random(count)
    return [{"kind": "grid", "board": "".join(dice.choices("aeinqrstu", k=9))} | fields for _ in range(count)]


def solved_lines(puzzles):
    return [{"index": i, "status": "solved", "result": solve(each).to_dict()} for i, each in enumerate(puzzles)]


def test_results_are_those_of_single_solves_in_input_order(owner_api):
    puzzles = [game.example for game in GAMES.values()] + boards(30) + boards(200, limit=0)
    puzzles += boards(40, limit=0, game="word-hunt") + boards(20, limit=0, hide="vulgar", min_length=5)
    random.Random(1).shuffle(puzzles)

    location = send(owner_api, puzzles)

    assert lines_of(owner_api, location) == solved_lines(puzzles)
    assert progress_of(owner_api, location) == ("solved", len(puzzles), len(puzzles), 0)


@pytest.mark.parametrize(
    ("bad", "field"),
    [
        ({"kind": "grid", "board": "abc/de", "limit": 0}, "board"),
        ({"kind": "grid", "board": {"\0": 1}, "limit": 0}, "board"),
        ({"kind": "grid", "limit": 0}, "board"),
        ({"kind": "grid", "board": "ab/cd", "limit": False}, "limit"),
        ({"kind": "grid", "board": "ab/cd", "limit": 0, "dictionary": "missing"}, "dictionary"),
        ({"kind": "maze"}, "kind"),
    ],
)
def test_one_bad_puzzle_fails_alone_with_the_errors_of_a_single_solve(owner_api, bad, field):
    good = boards(20, limit=0)
    location = send(owner_api, [bad, *good, bad, *good])

    lines = lines_of(owner_api, location)

    assert [line["index"] for line in lines if line["status"] != "solved"] == [0, 21]
    assert lines[0]["errors"] == lines[21]["errors"] == owner_api.post("solve/", json=bad).json()["errors"]
    assert lines[0]["errors"][0]["field"] == field
    assert progress_of(owner_api, location) == ("solved", 42, 40, 2)


def test_an_entry_that_is_no_object_fails_alone(owner_api):
    lines = lines_of(owner_api, send(owner_api, [None, "cat", 7, [], CAT]))

    assert [line["status"] for line in lines] == ["failed"] * 4 + ["solved"]


def test_progress_and_results_are_truthful_at_every_stage(owner_api, held_jobs):
    location = send(owner_api, [CAT] * 150)
    assert progress_of(owner_api, location) == ("queued", 150, 0, 0)

    later, held_jobs.messages = held_jobs.messages[:-1], held_jobs.messages[-1:]
    held_jobs.run()
    assert progress_of(owner_api, location) == ("running", 150, 50, 0)
    assert [line["status"] for line in lines_of(owner_api, location)] == ["queued"] * 100 + ["solved"] * 50

    held_jobs.messages = later * 2
    held_jobs.run()
    assert lines_of(owner_api, location) == solved_lines([CAT] * 150)


@pytest.mark.parametrize("limit", ["TURN_SECONDS", "TURN_BYTES"])
def test_a_chunk_that_has_had_its_turn_hands_on_the_rest(owner_api, monkeypatch, limit):
    monkeypatch.setattr(batch_chunks, limit, -1)
    puzzles = boards(30)

    location = send(owner_api, puzzles)

    assert BatchChunk.objects.count() == 30
    assert lines_of(owner_api, location) == solved_lines(puzzles)


def test_a_puzzle_that_crashes_its_worker_is_singled_out(owner_api, monkeypatch):
    real_outcomes = batch_chunks.outcomes

    def outcomes(chunk, puzzles):
        if "poison" in puzzles:
            raise MemoryError
        return real_outcomes(chunk, puzzles)

    monkeypatch.setattr(batch_chunks, "outcomes", outcomes)
    location = send(owner_api, [CAT] * 70 + ["poison"] + [CAT] * 50)

    lines = lines_of(owner_api, location)

    assert [line["index"] for line in lines] == list(range(121))
    assert [line["index"] for line in lines if line["status"] == "failed"] == [70]
    assert progress_of(owner_api, location) == ("solved", 121, 120, 1)


def test_ten_thousand_puzzles_fit_and_one_more_does_not(owner_api, held_jobs):
    assert progress_of(owner_api, send(owner_api, [CAT] * 10_000))[1] == 10_000
    assert "10,000" in problem(owner_api.post("batches/", json={"puzzles": [CAT] * 10_001}), 400)["detail"]


@pytest.mark.parametrize("puzzles", [[], None, CAT, json.loads("[" * 300 + "]" * 300)], ids=lambda p: str(p)[:4])
def test_a_batch_must_be_a_list_of_puzzles(owner_api, puzzles):
    assert fields_at_fault(owner_api.post("batches/", json={"puzzles": puzzles})) == ["puzzles"]
    assert not Batch.objects.exists()


def test_deleting_a_batch_stops_its_work(owner_api, held_jobs):
    location = send(owner_api, [CAT] * 3)

    owner_api.delete(location)
    held_jobs.run()

    problem(owner_api.get(location), 404)
    assert not BatchChunk.objects.exists()


def test_a_batch_is_kept_for_seven_days(owner_api):
    old = send(owner_api, [CAT])
    Batch.objects.update(created_at=timezone.now() - timedelta(days=7, minutes=1))
    new = send(owner_api, [CAT])

    upkeep.delete_expired()

    assert (owner_api.get(old).status_code, owner_api.get(new).status_code) == (404, 200)
