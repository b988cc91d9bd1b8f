import pytest
from PIL import ImageDraw, ImageOps

from tests.vision.drawing import draw_jumble, photograph, read, tilt

CLUES = [
    {"letters": "tigfh", "circled": [0, 1, 3]},
    {"letters": "lliov", "circled": [4]},
    {"letters": "dugteb", "circled": [3, 5]},
    {"letters": "ciiesk", "circled": [0, 2, 4]},
]
CAPTION = "THE WELL-\nKNOWN BAKER RE-\nTIRED TO A ---"
PUZZLE = {
    "kind": "jumble",
    "game": "jumble",
    "clues": CLUES,
    "lengths": [4, 1, 4],
    "clue": "the well-known baker retired to a",
}


@pytest.mark.parametrize(
    "changed",
    [
        pytest.param(lambda image: image, id="scanned"),
        pytest.param(lambda image: ImageOps.scale(image, 0.5), id="small"),
        pytest.param(lambda image: image.resize((820, 1000)), id="stretched"),
        pytest.param(lambda image: tilt(image, -6), id="tilted"),
        pytest.param(photograph, id="photographed"),
        pytest.param(lambda image: photograph(image, seed=3), id="photographed again"),
        pytest.param(lambda image: photograph(image).rotate(90, expand=True), id="on its side"),
    ],
)
def test_a_jumble_is_read_whole(changed):
    assert read(changed(draw_jumble(CLUES, [[4, 1, 4]], CAPTION)), "JPEG").puzzle == PUZZLE


def test_an_answer_on_two_lines_and_a_clue_already_filled_in_change_nothing():
    assert read(draw_jumble(CLUES, [[4, 1], [4]], CAPTION, written="FIGHT")).puzzle == PUZZLE


def test_a_fold_and_pen_marks_through_the_squares_change_nothing():
    image = draw_jumble(CLUES, [[4, 1, 4]], CAPTION)
    pen = ImageDraw.Draw(image)
    pen.line((246, 140, 250, image.height), "white", 3)
    pen.line((60, 350, 140, 375), "black", 2)
    assert read(image).puzzle == PUZZLE


def test_a_clue_with_every_square_circled_is_no_part_of_the_answer():
    clues = [*CLUES[:3], {"letters": "rymao", "circled": [0, 1, 2, 3, 4]}]
    assert read(draw_jumble(clues, [[5, 6]], CAPTION)).puzzle == PUZZLE | {"clues": clues, "lengths": [5, 6]}


def test_circles_that_do_not_add_up_leave_the_lengths_out_and_the_clues_in_doubt():
    reading = read(draw_jumble(CLUES, [[4, 4]], CAPTION))
    assert ("lengths" in reading.puzzle, reading.doubtful) == (False, [0, 1, 2, 3])


def test_an_answer_cut_off_after_the_first_circle_of_each_line_gives_no_lengths():
    puzzle = read(draw_jumble(CLUES, [[1], [1]], "")).puzzle
    assert (puzzle["clues"], "lengths" in puzzle) == (CLUES, False)
