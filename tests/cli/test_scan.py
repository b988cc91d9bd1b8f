import json
import subprocess
import sys

import pytest
from click.testing import CliRunner
from PIL import ImageDraw

from solver.engine import solve
from tests.vision.drawing import draw_four_pics, draw_grid, draw_jumble, draw_photo, draw_wordle, encode
from wordsite.cli import main

FOUR_PICS = {"kind": "scramble", "game": "four-pics", "length": 5, "letters": "gkdbuzarxeqv"}


def scan(data, *options):
    return CliRunner().invoke(main, ["scan", "-", *options], input=data)


@pytest.fixture(scope="module")
def screenshot():
    return encode(draw_four_pics(FOUR_PICS["letters"], 5, font="LiberationSans-Bold.ttf"))


def test_a_file_is_read_and_its_puzzle_shown(screenshot, tmp_path):
    (tmp_path / "level 12.png").write_bytes(screenshot)
    result = CliRunner().invoke(main, ["scan", str(tmp_path / "level 12.png")])
    assert result.stdout.splitlines() == ["Game: four-pics", "  g k d b u z a r x e q v", "Length: 5"]


def test_solve_adds_the_answers(screenshot):
    assert {"grade", "brave"} <= set(scan(screenshot, "--solve").stdout.split())


def test_json_holds_the_puzzle_and_with_solve_the_result_that_python_gives(screenshot):
    reading = {"puzzle": FOUR_PICS, "doubtful": [], "other_games": []}
    assert json.loads(scan(screenshot, "--json").stdout) == reading
    assert json.loads(scan(screenshot, "--json", "--solve").stdout) == reading | {"result": solve(FOUR_PICS).to_dict()}


@pytest.mark.parametrize(
    ("draw", "lines"),
    [
        (lambda: draw_wordle([("crane", ".yg..")]), ["Game: wordle", "  c r a n e  .yg.."]),
        (
            lambda: draw_jumble([{"letters": word, "circled": [0, 3]} for word in ("tigfh", "dugteb")], [[1, 3]], ""),
            ["Game: jumble", "  tigfh  0,3", "  dugteb 0,3", "Lengths: 1, 3"],
        ),
        (
            lambda: draw_grid("cat/ore/dim"),
            ["Game: any-grid (a guess; or boggle, word-hunt, squaredle)", "  c a t", "  o r e", "  d i m"],
        ),
    ],
    ids=["wordle", "jumble", "a guess"],
)
def test_each_kind_of_puzzle_is_shown_in_its_own_shape(draw, lines):
    assert scan(encode(draw())).stdout.splitlines() == lines


def test_an_unknown_dictionary_is_refused_with_the_known_ones(screenshot):
    assert "Choose one of en" in scan(screenshot, "--dictionary", "xx").stderr


def test_a_doubtful_tile_is_starred():
    image = draw_grid("pers/latg/sine/ters")
    ImageDraw.Draw(image, "RGBA").line((127, 457, 127, 300), "#ff282888", 16)
    lines = scan(encode(image)).stdout.splitlines()
    assert lines[1:3] == ["  p* e r s", "  l  a t g"]
    assert "may be misread" in lines[-1]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        pytest.param(encode(draw_photo((300, 300))), "No puzzle found in this picture.", id="scenery"),
        pytest.param(b"cat/ore", "The file is not a PNG, JPEG, WebP or HEIC picture.", id="text"),
    ],
)
def test_a_picture_that_gives_no_puzzle_is_one_line_and_a_failure(data, message):
    result = scan(data, "--json")
    assert (result.exit_code, result.stdout, result.stderr) == (1, "", f"Error: {message}\n")


@pytest.mark.parametrize(("board", "status"), [("cat/ore/dim", 0), ("123/456/789", 1)])
def test_debug_saves_each_stage_whether_or_not_there_is_a_puzzle(board, status, tmp_path):
    assert scan(encode(draw_grid(board)), "--debug", str(tmp_path / "stages")).exit_code == status
    stages = {file.stem: file.read_bytes() for file in (tmp_path / "stages").iterdir()}
    assert sorted(stages) == ["1-picture", "2-blobs", "3-glyphs", "4-layouts", "5-letters"]
    assert len(set(stages.values())) == len(stages)


def test_a_missing_file_is_named():
    result = CliRunner().invoke(main, ["scan", "nowhere.png"])
    assert result.exit_code == 2
    assert "nowhere.png" in result.stderr


@pytest.mark.parametrize("arguments", [["--help"], ["scan", "--help"]], ids=" ".join)
def test_help_loads_nothing_heavy(arguments):
    script = f"""
import sys
from wordsite.cli import main
main({arguments}, standalone_mode=False)
print(sorted({{"numba", "numpy", "django", "PIL", "cv2"}} & set(sys.modules)))
"""
    printed = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert "Read a puzzle from a screenshot or photo." in printed
    assert printed.splitlines()[-1] == "[]"
