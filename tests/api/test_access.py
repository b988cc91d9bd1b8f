"""An owner, an outsider and a visitor at every endpoint."""

import re

import pytest

from solver.models import Dictionary
from solver.services import keys
from tests.support.api import CAT, Caller, fields_at_fault, problem, upload
from tests.vision.drawing import draw_grid, encode

LONG_ORDER = {"game": "boggle", "rows": 1, "columns": 7, "best": True}
NOBODYS = "00000000-0000-4000-8000-000000000000"

# Each request about one thing, with what its owner gets.
ABOUT_ONE_THING = [
    ("GET", "puzzles/{puzzle}/", {}, 200),
    ("DELETE", "puzzles/{puzzle}/", {}, 204),
    ("GET", "batches/{batch}/", {}, 200),
    ("DELETE", "batches/{batch}/", {}, 204),
    ("GET", "batches/{batch}/results/", {}, 200),
    ("GET", "scans/{scan}/", {}, 200),
    ("GET", "generate/{order}/", {}, 202),
    ("GET", "dictionaries/{slug}/", {}, 200),
    ("PUT", "dictionaries/{slug}/", {"form": {"text": "other"}}, 202),
    ("PATCH", "dictionaries/{slug}/", {"json": {"add": ["other"]}}, 202),
    ("DELETE", "dictionaries/{slug}/", {}, 204),
    ("GET", "dictionaries/{slug}/words/secret/", {}, 200),
]
NEEDING_A_KEY = [
    ("GET", "puzzles/"),
    *(("POST", f"{p}/") for p in ("puzzles", "batches", "scans", "dictionaries")),
]
OPEN = [("POST", "solve/"), ("POST", "generate/"), ("POST", "check/"), ("GET", "games/"), ("GET", "dictionaries/")]


@pytest.fixture
def things(owner_api, job_runner):
    made = {
        "puzzle": owner_api.post("puzzles/", json=CAT).json()["id"],
        "batch": owner_api.post("batches/", json={"puzzles": [CAT]}).json()["id"],
        "slug": owner_api.post("dictionaries/", form={"name": "Mine", "text": "secret"}).json()["slug"],
    }
    job_runner.held = True
    picture = upload(encode(draw_grid("ab/cd")))
    scan = owner_api.post("scans/", form={"image": picture}, headers={"Prefer": "wait=0"})
    order = owner_api.post("generate/", json=LONG_ORDER, headers={"Prefer": "wait=0"})
    return made | {"scan": scan.json()["id"], "order": order.json()["id"]}


def test_these_tests_know_every_operation_in_the_schema(visitor_api):
    def shape(method, path):
        return method.upper(), re.sub(r"\{\w+\}|secret", "*", path.removeprefix("/api/v1/"))

    paths = visitor_api.get("schema/").json()["paths"]
    tested = {shape(method, path) for method, path, *_ in ABOUT_ONE_THING + NEEDING_A_KEY + OPEN}

    assert {shape(method, path) for path in paths for method in paths[path]} == tested


@pytest.mark.parametrize(("method", "path", "body", "status"), ABOUT_ONE_THING)
def test_only_the_owner_can_tell_that_it_exists(
    owner_api, outsider_api, visitor_api, things, method, path, body, status
):
    owners, missing = path.format(**things), path.format(**dict.fromkeys(things, NOBODYS))
    is_open = method == "GET" and path.startswith(("dictionaries", "generate"))

    for stranger, refusal in (outsider_api, 404), (visitor_api, 404 if is_open else 401):
        answer = problem(stranger.call(method, owners, **body), refusal)
        assert answer == stranger.call(method, missing, **body).json()
    assert owner_api.call(method, owners, **body).status_code == status


@pytest.mark.parametrize(("method", "path"), NEEDING_A_KEY)
def test_a_visitor_is_told_how_to_send_a_key(visitor_api, method, path):
    response = visitor_api.call(method, path, json=CAT)

    assert "Authorization: Bearer" in problem(response, 401)["detail"]
    assert response["WWW-Authenticate"] == "Bearer"


@pytest.mark.parametrize("path", ["games/", "dictionaries/", "puzzles/", f"generate/{NOBODYS}/"])
def test_head_needs_a_key_only_where_get_does(visitor_api, path):
    assert visitor_api.call("HEAD", path).status_code == visitor_api.get(path).status_code


def test_lists_hold_nothing_of_anyone_elses(owner_api, outsider_api, visitor_api, things):
    assert [each["id"] for each in owner_api.get("puzzles/").json()["results"]] == [things["puzzle"]]
    assert outsider_api.get("puzzles/").json()["results"] == []
    for caller, sees_it in (owner_api, True), (outsider_api, False), (visitor_api, False):
        assert (things["slug"] in caller.get("dictionaries/").text) is sees_it


def test_nobody_else_can_solve_with_a_private_dictionary(owner_api, outsider_api, visitor_api, things, job_runner):
    puzzle = {"kind": "scramble", "letters": "terces", "dictionary": things["slug"]}
    batch = outsider_api.post("batches/", json={"puzzles": [puzzle]})
    job_runner.run()

    assert owner_api.post("solve/", json=puzzle).json()["count"] == 1
    for stranger, path in (outsider_api, "solve/"), (outsider_api, "puzzles/"), (visitor_api, "solve/"):
        assert fields_at_fault(stranger.post(path, json=puzzle)) == ["dictionary"]
    assert outsider_api.get(batch["Location"]).json()["failed"] == 1


def test_a_public_dictionary_can_be_used_but_not_changed_nor_its_report_read(outsider_api, visitor_api, things):
    Dictionary.objects.filter(slug=things["slug"]).update(public=True)
    path = f"dictionaries/{things['slug']}/"

    assert visitor_api.get(f"{path}words/secret/").json()["is_word"]
    assert outsider_api.get(path).json()["report"] is visitor_api.get(path).json()["report"] is None
    for method in "PUT", "PATCH", "DELETE":
        problem(outsider_api.call(method, path), 403)


def test_a_session_cookie_is_no_key(owner_client):
    problem(owner_client.get("/api/v1/puzzles/"), 401)


@pytest.mark.parametrize("header", ["Bearer", "Bearer wrong", "Bearer é", "Bearer a b", "Token {secret}", "{secret}"])
def test_a_wrong_key_is_refused_even_where_none_is_needed(owner_api, header):
    headers = {"Authorization": header.format(secret=owner_api.secret)}

    problem(owner_api.post("solve/", json=CAT, headers=headers), 401)


def test_a_revoked_key_stops_at_once_and_the_others_go_on(owner, owner_api):
    other = Caller(owner)
    assert owner_api.get("puzzles/").status_code == 200

    keys.revoke_key(owner, owner_api.key.pk)

    problem(owner_api.get("puzzles/"), 401)
    assert other.get("puzzles/").status_code == 200


def test_the_keys_of_a_deactivated_account_stop(owner, owner_api):
    owner.is_active = False
    owner.save()

    problem(owner_api.get("puzzles/"), 401)
