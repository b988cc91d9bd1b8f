from datetime import timedelta

import pytest
from django.utils import timezone

from solver.models import Batch, Dictionary, IdempotencyRecord, Puzzle, Scan
from solver.services import upkeep
from tests.support.api import CAT, problem, upload
from tests.vision.drawing import draw_grid, encode

HEADERS = {"Idempotency-Key": "order 66", "Prefer": "wait=0"}

# For each path: what it makes, and a body that depends on some letters.
CREATIONS = {
    "puzzles/": (Puzzle, lambda letters: {"json": CAT | {"board": letters}}),
    "batches/": (Batch, lambda letters: {"json": {"puzzles": [CAT | {"board": letters}]}}),
    "dictionaries/": (
        Dictionary,
        lambda letters: {"form": {"name": "Mine", "file": upload(letters.encode())}},
    ),
    "scans/": (Scan, lambda letters: {"form": {"image": upload(encode(draw_grid(letters)))}}),
}


@pytest.mark.parametrize("path", CREATIONS)
def test_a_repeat_makes_nothing_new_and_a_changed_request_is_refused(owner_api, held_jobs, path):
    model, body = CREATIONS[path]

    first, repeat, changed = (owner_api.post(path, headers=HEADERS, **body(b)) for b in ("ab/cd", "ab/cd", "ab/ce"))

    assert (repeat.status_code, repeat.json(), repeat["Location"]) == (202, first.json(), first["Location"])
    assert ("Idempotent-Replayed" in first, repeat["Idempotent-Replayed"]) == (False, "true")
    problem(changed, 422)
    assert model.objects.count() == len(held_jobs.messages) == 1


def test_a_repeat_shows_how_the_puzzle_stands_now(owner_api, held_jobs):
    owner_api.post("puzzles/", json=CAT, headers=HEADERS)
    held_jobs.run()

    repeat = owner_api.post("puzzles/", json=dict(reversed(CAT.items())), headers=HEADERS)

    assert (repeat.status_code, repeat.json()["result"]["count"]) == (201, 2)


def test_a_key_belongs_to_one_account_and_one_endpoint(owner_api, outsider_api):
    responses = [
        owner_api.post("puzzles/", json=CAT, headers=HEADERS),
        outsider_api.post("puzzles/", json=CAT, headers=HEADERS),
        owner_api.post("batches/", json={"puzzles": [CAT]}, headers=HEADERS),
    ]

    assert len({response.json()["id"] for response in responses}) == 3


def test_a_refused_request_leaves_its_key_free(owner_api):
    problem(
        owner_api.post("puzzles/", json={"kind": "grid", "board": "a", "dictionary": "no"}, headers=HEADERS),
        400,
    )

    assert owner_api.post("puzzles/", json=CAT, headers=HEADERS).status_code == 201


def test_a_repeat_does_not_bring_back_what_was_deleted(owner_api):
    owner_api.delete(owner_api.post("puzzles/", json=CAT, headers=HEADERS)["Location"])

    problem(owner_api.post("puzzles/", json=CAT, headers=HEADERS), 410)
    assert not Puzzle.objects.exists()


def test_a_repeated_batch_is_not_charged_again(owner_api, settings):
    settings.WORDSITE_BATCH_RATE = "2/hour"

    responses = [owner_api.post("batches/", json={"puzzles": [CAT] * 2}, headers=HEADERS) for _ in range(2)]

    assert [response.status_code for response in responses] == [202, 202]


@pytest.mark.parametrize(("hours", "puzzles"), [(23, 1), (25, 2)])
def test_a_key_is_remembered_for_a_day(owner_api, hours, puzzles):
    owner_api.post("puzzles/", json=CAT, headers=HEADERS)
    IdempotencyRecord.objects.update(created_at=timezone.now() - timedelta(hours=hours))
    upkeep.delete_expired()

    owner_api.post("puzzles/", json=CAT, headers=HEADERS)

    assert Puzzle.objects.count() == puzzles
