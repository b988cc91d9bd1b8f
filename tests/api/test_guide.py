"""Runs each example of docs/api.md against a real server, and compares what it prints with what is shown."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from unittest.mock import ANY

import pytest

from tests.support.processes import PATIENCE_SECONDS
from tests.vision.drawing import draw_grid, encode

GUIDE = (Path(__file__).parents[2] / "docs" / "api.md").read_text(encoding="utf-8")
BLOCKS = re.findall(r"^```(\w+)\n(.*?)^```", GUIDE, re.MULTILINE | re.DOTALL)
EXAMPLES = list(zip(BLOCKS[::2], BLOCKS[1::2], strict=True))
# For each language: the program that it needs, and the command that runs it.
RUNNERS = {
    "sh": ("curl", ["sh", "-ec"]),
    "js": ("node", ["node", "--input-type=module", "-e"]),
    "python": (sys.executable, [sys.executable, "-c"]),
}


def with_wildcards(shown):
    return {name: ANY if value == "…" else value for name, value in shown.items()}


@pytest.fixture(scope="module")
def environment(live_site):
    return os.environ | {"WORDSITE": live_site.url, "WORDSITE_KEY": live_site.manage("create_api_key", "owner")}


@pytest.mark.parametrize(("example", "output"), EXAMPLES, ids=[example[0] for example, _ in EXAMPLES])
def test_an_example_prints_what_the_guide_shows(environment, tmp_path, example, output):
    (language, code), (output_format, shown) = example, output
    program, command = RUNNERS[language]
    if not shutil.which(program):
        pytest.skip(f"{program} is not installed")
    (tmp_path / "screenshot.png").write_bytes(encode(draw_grid("pers/latg/sine/ters")))

    run = subprocess.run(
        [*command, code], cwd=tmp_path, env=environment, capture_output=True, text=True, timeout=PATIENCE_SECONDS
    )

    assert run.returncode == 0, run.stderr
    if output_format == "json":
        assert json.loads(run.stdout) == json.loads(shown, object_hook=with_wildcards)
    else:
        assert run.stdout == shown
