import pytest
from PIL import ImageOps

from tests.vision.drawing import FONTS, draw_letter_boxed, read, tilt

SIDES = ["wio", "jla", "qme", "nzt"]
PUZZLE = {"kind": "letter-boxed", "game": "letter-boxed", "sides": SIDES}


@pytest.mark.parametrize("font", FONTS[::2])
@pytest.mark.parametrize("played", ["", "omit"], ids=["new", "in mid-game"])
def test_the_sides_are_read_top_right_bottom_left(font, played):
    assert read(draw_letter_boxed(SIDES, font=font, played=played)).puzzle == PUZZLE


@pytest.mark.parametrize(
    "changed",
    [
        pytest.param(lambda image: ImageOps.scale(image, 0.35), id="thumbnail"),
        pytest.param(lambda image: image.crop((70, 462, 650, 1038)), id="cropped"),
        pytest.param(lambda image: ImageOps.pad(image, (3000, 1500), color="white"), id="on a desktop"),
        pytest.param(lambda image: tilt(image, 6), id="tilted"),
    ],
)
def test_a_changed_screenshot_gives_the_same_sides(changed):
    image = changed(draw_letter_boxed(SIDES, font="LiberationSans-Bold.ttf"))
    assert read(image, "JPEG", quality=60).puzzle == PUZZLE
