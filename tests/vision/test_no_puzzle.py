import random
import textwrap

import pytest
from PIL import Image

from solver.vision import NoPuzzleFound
from tests.vision.drawing import DARK, FONTS, LIGHT, PHONE, Canvas, draw_grid, draw_keyboard, draw_photo, read

PROSE = (
    "A ferry leaves the north quay every hour and calls at both islands before it turns for home. Tickets are sold "
    "on board, and bicycles travel free. In winter the last boat goes at four, so I would not linger over lunch. "
) * 3


def assert_no_puzzle(image):
    with pytest.raises(NoPuzzleFound, match="No puzzle found"):
        read(image)


@pytest.mark.parametrize("size", [(1, 1), (3, 4000), (4000, 3), PHONE])
def test_a_blank_picture_of_any_shape_has_no_puzzle(size):
    assert_no_puzzle(Image.new("RGB", size, "white"))


@pytest.mark.parametrize("seed", range(4))
def test_scenery_has_no_puzzle(seed):
    assert_no_puzzle(draw_photo((1000, 800), seed))


def test_noise_has_no_puzzle():
    assert_no_puzzle(Image.frombytes("L", (300, 300), random.Random(0).randbytes(90_000)))


@pytest.mark.parametrize("case", [str, str.upper], ids=["as written", "capitals"])
@pytest.mark.parametrize("font", [font for font in FONTS if font and "Bold" not in font])
def test_prose_is_no_puzzle(font, case):
    canvas = Canvas((900, 700), LIGHT, font)
    for index, line in enumerate(textwrap.wrap(case(PROSE), 44)):
        canvas.text(30, 40 + 40 * index, line, 28, anchor="lm")
    assert_no_puzzle(canvas.image)


@pytest.mark.parametrize("board", ["123/456/789", "5372/8146/2913/7658", "xox/oxo/oox", "..../..../...."])
def test_digits_noughts_and_crosses_are_no_puzzle(board):
    assert_no_puzzle(draw_grid(board))


def test_a_keyboard_is_no_puzzle():
    canvas = Canvas(PHONE, DARK, None)
    draw_keyboard(canvas)
    assert_no_puzzle(canvas.image)


def test_a_keyboard_with_coloured_keys_is_no_puzzle():
    canvas = Canvas(PHONE, LIGHT, None)
    draw_keyboard(canvas, dict.fromkeys("erisac", "#538d4e"))
    assert_no_puzzle(canvas.image)


@pytest.mark.parametrize("letters", ["smtwtfs", "mtwtfss", "lmxjvsd", "mdmdfss", "abcdefg"])
def test_a_row_of_weekdays_or_an_index_is_no_puzzle(letters):
    canvas = Canvas(PHONE, DARK, None)
    canvas.text(200, 300, "7:30", 120)
    for index, letter in enumerate(letters):
        canvas.tile(75 + 95 * index, 500, 80, letter.upper())
    assert_no_puzzle(canvas.image)
