import subprocess
import sys

import httpx
import jsonschema
import pytest
from django.core.management import call_command

from solver.engine import GAMES
from tests.support.api import CAT
from tests.support.processes import PATIENCE_SECONDS
from tests.vision.drawing import draw_grid, encode

CHECKS = (
    "not_a_server_error,status_code_conformance,content_type_conformance,"
    "response_headers_conformance,response_schema_conformance"
)


@pytest.fixture
def schema(visitor_api):
    return visitor_api.get("schema/").json()


def check(schema, shape, value):
    jsonschema.Draft202012Validator(shape | {"components": schema["components"]}).validate(value)


def test_the_schema_is_valid_openapi_3_1_and_is_made_with_no_warning(schema, tmp_path):
    call_command("spectacular", "--validate", "--fail-on-warn", "--file", tmp_path / "schema.yaml")

    assert schema["openapi"] == "3.1.0"


def test_every_example_fits_its_schema(schema):
    operations = [operation for path in schema["paths"].values() for operation in path.values()]
    bodies = [body for each in operations for body in (each.get("requestBody", {}), *each["responses"].values())]
    contents = [content for body in bodies for content in body.get("content", {}).values()]
    examples = [(each["schema"], example) for each in contents for example in each.get("examples", {}).values()]

    assert len(examples) > len(GAMES)
    for shape, example in examples:
        check(schema, shape, example["value"])


@pytest.mark.parametrize("game", GAMES)
def test_a_stored_puzzle_of_each_game_fits_the_schema(schema, owner_api, game):
    stored = owner_api.post("puzzles/", json=GAMES[game].example).json()

    assert stored["result"]["answers"]
    check(schema, {"$ref": "#/components/schemas/StoredPuzzle"}, stored)


def test_the_schema_refuses_an_unknown_field(schema):
    with pytest.raises(jsonschema.ValidationError):
        check(schema, {"$ref": "#/components/schemas/Puzzle"}, CAT | {"colour": "red"})


def test_schemathesis_finds_no_server_error_and_no_reply_outside_the_schema(live_site, tmp_path):
    headers = live_site.authorization("owner")
    api = f"{live_site.url}/api/v1/"
    # Things that exist, so that the calls about one thing get further than a 404.
    with httpx.Client(base_url=api, headers=headers, timeout=PATIENCE_SECONDS) as client:
        known = {
            "puzzles": client.post("puzzles/", json=CAT).json()["id"],
            "batches": client.post("batches/", json={"puzzles": [CAT, {}]}).json()["id"],
            "scans": client.post("scans/", files={"image": encode(draw_grid("ab/cd"))}).json()["id"],
            "dictionaries": client.post("dictionaries/", data={"name": "Mine"}, files={"file": b"cat"}).json()["slug"],
        }
    (tmp_path / "schemathesis.toml").write_text(
        "".join(
            f'[[operations]]\ninclude-path-regex = "/{name}/."\nexclude-method = "DELETE"\n'
            f'parameters = {{ id = "{value}", slug = "{value}" }}\n'
            for name, value in known.items()
        )
    )
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{api}schema/", "--checks", CHECKS]
    command += ["--header", f"Authorization: {headers['Authorization']}", "--seed", "1", "--max-examples", "25"]
    command += ["--suppress-health-check", "all", "--request-timeout", "120", "--generation-database", "none"]

    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=4 * PATIENCE_SECONDS)

    assert run.returncode == 0, run.stdout + run.stderr
    assert "Traceback" not in live_site.log
