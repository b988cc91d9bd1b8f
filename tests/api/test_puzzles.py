import pytest

from solver.models import Puzzle
from solver.services import jobs
from tests.support.api import CAT, fields_at_fault, problem, words_in

NO_WAIT = {"Prefer": "wait=0"}


def test_a_puzzle_solved_within_the_wait_comes_back_whole(owner_api):
    response = owner_api.post("puzzles/", json=CAT)

    stored = response.json()
    assert (response.status_code, stored["status"], stored["count"]) == (201, "solved", 2)
    assert words_in(stored["result"]) == ["cat", "core"]
    assert owner_api.post("solve/", json=stored["puzzle"]).json() == stored["result"]
    assert owner_api.get(response["Location"]).json() == stored


def test_a_puzzle_that_takes_longer_is_fetched_from_its_location(owner_api, held_jobs):
    response = owner_api.post("puzzles/", json=CAT, headers=NO_WAIT)
    assert (response.status_code, response.json()["status"], response.json()["result"]) == (
        202,
        "queued",
        None,
    )

    held_jobs.run()

    assert words_in(owner_api.get(response["Location"]).json()["result"]) == ["cat", "core"]


def test_a_puzzle_that_fails_says_why(owner_api, job_runner):
    slug = owner_api.post("dictionaries/", form={"name": "Brief", "text": "cat"}).json()["slug"]
    job_runner.held = True
    puzzle = {"kind": "scramble", "letters": "tac", "dictionary": slug}
    location = owner_api.post("puzzles/", json=puzzle, headers=NO_WAIT)["Location"]

    owner_api.delete(f"dictionaries/{slug}/")
    job_runner.run()

    stored = owner_api.get(location).json()
    assert (stored["status"], stored["result"]) == ("failed", None)
    assert "deleted" in stored["error"]


@pytest.mark.parametrize(
    ("prefer", "seconds"),
    [
        ("", 2),
        ("wait=5", 5),
        ("respond-async, Wait = 0", 0),
        ("wait=" + "9" * 5000, 10),
        ("wait=-1", 2),
        ("await=7", 2),
    ],
    ids=lambda value: str(value)[:24],
)
def test_prefer_sets_the_wait_up_to_ten_seconds(owner_api, monkeypatch, prefer, seconds):
    waits = []
    monkeypatch.setattr(jobs, "wait", lambda job, wait: waits.append(wait) or job)

    owner_api.post("puzzles/", json=CAT, headers={"Prefer": prefer})

    assert waits == [seconds]


def test_paging_gives_each_puzzle_once_newest_first_while_more_arrive(owner_api):
    ids = [owner_api.post("puzzles/", json=CAT).json()["id"] for _ in range(5)]

    seen, url = [], "puzzles/?page_size=2"
    while url:
        page = owner_api.get(url).json()
        seen.append([each["id"] for each in page["results"]])
        url = page["next"]
        owner_api.post("puzzles/", json=CAT)

    assert seen == [[ids[4], ids[3]], [ids[2], ids[1]], [ids[0]]]


@pytest.mark.parametrize(
    ("query", "games"),
    [
        ("game=anagram", ["anagram"]),
        ("search=CATORE", ["word-search-ii"]),
        ("starred=true", []),
        ("search=%00z", []),
    ],
)
def test_the_history_can_be_filtered(owner_api, query, games):
    owner_api.post("puzzles/", json=CAT)
    owner_api.post("puzzles/", json={"kind": "scramble", "game": "anagram", "letters": "tinsel"})

    assert [each["game"] for each in owner_api.get(f"puzzles/?{query}").json()["results"]] == games


@pytest.mark.parametrize("query", ["cursor=%00", "page_size=0", "page_size=201", "page_size=x", "starred=maybe"])
def test_a_bad_query_names_its_parameter(owner_api, query):
    assert fields_at_fault(owner_api.get(f"puzzles/?{query}")) == [query.split("=")[0]]


def test_a_deleted_puzzle_is_gone(owner_api):
    location = owner_api.post("puzzles/", json=CAT)["Location"]

    assert owner_api.delete(location).status_code == 204

    problem(owner_api.get(location), 404)
    assert not Puzzle.objects.exists()
