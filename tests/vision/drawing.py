"""Pictures of puzzles, drawn for tests. Each `draw_` function returns a Pillow image; `encode` makes a file."""

import math
import random
from dataclasses import dataclass
from functools import cache
from io import BytesIO

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont, ImageOps

from solver.vision import read_puzzle

PHONE = (720, 1400)
# Pillow's own, and those of Debian's fonts-dejavu-core and fonts-liberation.
FONTS = [
    None,
    "DejaVuSans.ttf",
    "DejaVuSans-Bold.ttf",
    "DejaVuSerif-Bold.ttf",
    "LiberationSans-Bold.ttf",
    "LiberationSerif-Regular.ttf",
    "LiberationMono-Regular.ttf",
]


@dataclass(frozen=True)
class Theme:
    page: str
    tile: str
    ink: str
    slot: str


LIGHT = Theme(page="#ffffff", tile="#e0e0e0", ink="#222222", slot="#d8d8d8")
DARK = Theme(page="#121212", tile="#33334d", ink="#f0f0f0", slot="#2c2c2c")
NAVY = Theme(page="#1f2435", tile="#eeeeee", ink="#111111", slot="#0e1018")
WOOD = Theme(page="#4d6b48", tile="#ebc78f", ink="#140c04", slot="#3a5236")
BLUE = Theme(page="#fafafa", tile="#2196f3", ink="#ffffff", slot="#dcdcdc")
THEMES = {"light": LIGHT, "dark": DARK, "navy": NAVY, "wood": WOOD, "blue": BLUE}


def encode(image, format="PNG", **options):
    file = BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def read(image, format="PNG", language=None, **options):
    return read_puzzle(encode(image, format, compress_level=1, **options), language=language)


@cache
def load_font(name, size):
    """The font file of that name, or Pillow's own font for None."""
    return ImageFont.truetype(name, size) if name else ImageFont.load_default(size)


class Canvas:
    def __init__(self, size, theme, font):
        self.image = Image.new("RGB", size, theme.page)
        self.pen = ImageDraw.Draw(self.image)
        self.theme, self.font = theme, font

    def text(self, x, y, text, size, colour=None, anchor="mm"):
        self.pen.text((x, y), text, colour or self.theme.ink, load_font(self.font, size), anchor)

    def box(self, x, y, side, colour):
        half = side / 2
        self.pen.rounded_rectangle((x - half, y - half, x + half, y + half), side / 9, colour)

    def tile(self, x, y, side, text):
        self.box(x, y, side, self.theme.tile)
        self.text(x, y, text, side * (0.66 if len(text) == 1 else 0.5))

    def caption(self, y, text, size=34):
        self.text(self.image.width / 2, y, text, size, "#888888")


def rows_of(board):
    """ "cat/ore" or "qu i t/a . e" as a nested list."""
    return [row.split() if " " in row else list(row) for row in board.split("/")]


def draw_grid(board, *, theme=LIGHT, font=None, tiles=True, points=False, caption="Time 1:20"):
    """A phone screen with a board of tiles; "." is a hole. `points` puts a value in each tile's corner."""
    rows = rows_of(board)
    canvas = Canvas(PHONE, theme, font)
    canvas.caption(150, caption)
    pitch = 620 / len(rows[0])
    for r, row in enumerate(rows):
        for c, text in enumerate(row):
            x, y = 50 + (c + 0.5) * pitch, 380 + (r + 0.5) * pitch
            if text == ".":
                continue
            if tiles:
                canvas.tile(x, y, pitch * 0.9, text.capitalize())
            else:
                canvas.text(x, y, text.capitalize(), pitch * 0.42)
            if points:
                canvas.text(x - pitch * 0.33, y - pitch * 0.33, str(1 + (r + 3 * c) % 9), pitch * 0.16)
    return canvas.image


def draw_dice(board, *, font="LiberationSans-Bold.ttf", seed=0):
    """A tray of dice, each of which has landed some way up and a little askew."""
    chance, rows = random.Random(seed), rows_of(board)
    image = Image.new("RGB", (120 * len(rows) + 60,) * 2, "#203a80")
    for r, row in enumerate(rows):
        for c, text in enumerate(row):
            die = Canvas((116, 116), Theme(page="#203a80", tile="#e8dcc0", ink="#182050", slot=""), font)
            die.pen.rounded_rectangle((6, 6, 110, 110), 26, die.theme.tile)
            die.text(58, 58, text.capitalize(), 70 if len(text) == 1 else 52)
            angle = 90 * chance.randrange(4) + chance.uniform(-7, 7)
            place = (32 + 120 * c + chance.randint(-3, 3), 32 + 120 * r + chance.randint(-3, 3))
            image.paste(die.image.rotate(angle, Image.Resampling.BICUBIC, fillcolor=die.theme.page), place)
    return image


def draw_keyboard(canvas, colours=None):
    for row, keys in enumerate(["qwertyuiop", "asdfghjkl", "zxcvbnm"]):
        for index, key in enumerate(keys):
            x, y = 360 + 70 * (index - (len(keys) - 1) / 2), 1100 + 85 * row
            canvas.box(x, y, 62, (colours or {}).get(key, canvas.theme.tile))
            canvas.text(x, y, key.upper(), 34, "#ffffff" if key in (colours or {}) else None)


def draw_wordle(guesses, *, theme=LIGHT, colours=("#6aaa64", "#c9b458", "#787c7e"), typed="", font=None, length=5):
    """`guesses` are pairs of a word and its marks, and `colours` those of "g", "y" and "."."""
    canvas, fills = Canvas(PHONE, theme, font), dict(zip("gy.", colours, strict=True))
    canvas.text(360, 90, "Wordle", 50)
    rows = [*guesses, (typed, ""), *[("", "")] * 5][:6]
    pitch = 560 / length
    for r, (word, marks) in enumerate(rows):
        for c in range(length):
            x, y, half = 80 + pitch * (c + 0.5), 260 + pitch * r, pitch * 0.46
            fill = fills[marks[c]] if marks else None
            canvas.pen.rectangle((x - half, y - half, x + half, y + half), fill, fill or theme.tile, 3)
            canvas.text(x, y, word[c : c + 1].upper(), pitch / 2, fill and "#ffffff")
    draw_keyboard(canvas, {key: fills[mark] for word, marks in guesses for key, mark in zip(word, marks, strict=True)})
    return canvas.image


def draw_letter_boxed(sides, *, font=None, played=""):
    """The sides are top, right, bottom and left. A line joins the letters of `played`, which turn black."""
    canvas = Canvas(PHONE, Theme(page="#faa6a4", tile="#ffffff", ink="#000000", slot=""), font)
    canvas.text(360, 200, played.upper(), 44)
    canvas.text(360, 300, "Try to solve in 5 words", 30)
    canvas.pen.rectangle((160, 550, 560, 950), "white", "black", 5)
    steps = (-0.67, 0, 0.67)
    places = [(s, -1) for s in steps] + [(1, s) for s in steps] + [(s, 1) for s in steps] + [(-1, s) for s in steps]
    dots = {letter: (360 + 200 * x, 750 + 200 * y) for letter, (x, y) in zip("".join(sides), places, strict=True)}
    canvas.pen.line([dots[letter] for letter in played], "#faa6a4", 6)
    for (letter, dot), (x, y) in zip(dots.items(), places, strict=True):
        canvas.pen.circle(dot, 15, "black" if letter in played[-1:] else "white", "black", 5)
        ink = "black" if letter in played else "white"
        canvas.text(dot[0] + 62 * int(x), dot[1] + 62 * int(y), letter.upper(), 50, ink)
    return canvas.image


def draw_strands(board, clue, word_count, *, theme=LIGHT, found=(), font="LiberationSans-Regular.ttf"):
    """`found` are the paths of words that the player has, and `clue` may have several lines."""
    canvas = Canvas(PHONE, theme, font)
    canvas.pen.rectangle((110, 130, 610, 166), "#aedfee")
    canvas.text(360, 148, "TODAY'S THEME", 22, "black")
    for index, line in enumerate(clue.split("\n")):
        canvas.text(360, 200 + 38 * index, line, 32)
    for path, colour in zip(found, ["#f8cd05", *["#aedfee"] * 9], strict=False):
        points = [(110 + 100 * c, 420 + 100 * r) for r, c in path]
        canvas.pen.line(points, colour, 22)
        for point in points:
            canvas.pen.circle(point, 38, colour)
    for r, row in enumerate(rows_of(board)):
        for c, letter in enumerate(row):
            is_found = any((r, c) in path for path in found)
            canvas.text(110 + 100 * c, 420 + 100 * r, letter.upper(), 44, "black" if is_found else None)
    canvas.text(120, 1260, "Hint", 28)
    canvas.text(470, 1260, f"{len(found)} of {word_count} theme words found.", 28)
    return canvas.image


def draw_ruzzle(board, bonuses, *, colours=("#129a1a", "#14589c", "#f8b018", "#d01010"), words="DL TL DW TW"):
    canvas = Canvas(PHONE, Theme(page="#3b86c4", tile="#f0f0f0", ink="#333333", slot=""), "LiberationSans-Bold.ttf")
    looks = dict(zip(["dl", "tl", "dw", "tw"], zip(colours, words.split(), strict=True), strict=True))
    for r, row in enumerate(rows_of(board)):
        for c, letter in enumerate(row):
            x, y = 105 + 170 * c, 450 + 170 * r
            canvas.tile(x, y, 150, letter.upper())
            canvas.text(x + 54, y - 52, str(1 + (r + c) % 4), 26)
            if bonus := bonuses.get((r, c)):
                canvas.pen.circle((x - 64, y - 64), 28, looks[bonus][0], "white", 4)
                canvas.text(x - 64, y - 64, looks[bonus][1], 20, "white")
    return canvas.image


def draw_jumble(clues, answer, caption, *, font="LiberationSans-Regular.ttf", written=""):
    """`answer` has the lengths of the words on each of its lines. `written` is pencilled into the first clue."""
    bottom = 150 + 135 * len(clues)
    canvas = Canvas((820, bottom + 60 + 65 * len(answer)), LIGHT, font)
    canvas.text(170, 50, "JUMBLE", 64)
    canvas.text(170, 110, "Unscramble these Jumbles,", 22)

    def square(x, y, circled):
        canvas.pen.rectangle((x, y, x + 50, y + 50), outline="black", width=2)
        if circled:
            canvas.pen.ellipse((x, y, x + 50, y + 50), outline="black", width=2)

    for index, clue in enumerate(clues):
        top, left = 150 + 135 * index, 320 - 49 * len(clue["letters"])
        canvas.pen.rectangle((26, top, 223, top + 51), outline="black", width=2)
        canvas.text(125, top + 27, clue["letters"].upper(), 36)
        for place in range(len(clue["letters"])):
            square(left + 49 * place, top + 50, place in clue["circled"])
            canvas.text(left + 49 * place + 25, top + 76, "" if index else written[place : place + 1], 34, "#555555")
    canvas.image.paste(draw_photo((380, bottom - 380)).convert("L"), (380, 120))
    canvas.pen.rounded_rectangle((370, 110, 770, bottom - 110), 20, outline="black", width=5)
    for index, line in enumerate(reversed(caption.split("\n"))):
        canvas.text(570, bottom - 140 - 29 * index, line, 26)
    for index, line in enumerate(["Now arrange the circled letters", "to form the surprise answer."]):
        canvas.text(570, bottom - 80 + 26 * index, line, 23)
    for index, lengths in enumerate(answer):
        left = 60
        for length in lengths:
            for place in range(length):
                square(left + 49 * place, bottom + 20 + 65 * index, circled=True)
            left += 49 * length + 16
    return canvas.image


def draw_four_pics(letters, slots, *, theme=NAVY, font=None, placed="", columns=6):
    """Four photographs, a row of slots and the tiles beside two buttons.

    A space in `letters` is a tile that has gone; `placed` are letters already in the first slots.
    """
    canvas = Canvas(PHONE, theme, font)
    canvas.caption(70, "Level 128")
    for index in range(4):
        photo = draw_photo((300, 300), seed=index)
        canvas.image.paste(photo, (50 + 320 * (index % 2), 170 + 320 * (index // 2)))
    slot_pitch = min(84, 680 / slots)
    for index in range(slots):
        x = 360 + (index - (slots - 1) / 2) * slot_pitch
        if index < len(placed):
            canvas.tile(x, 900, slot_pitch * 0.88, placed[index].upper())
        else:
            canvas.box(x, 900, slot_pitch * 0.88, theme.slot)
    pitch = 690 / (columns + 1)
    for index, letter in enumerate(letters):
        row, column = divmod(index, columns)
        if letter != " ":
            canvas.tile(15 + (column + 0.5) * pitch, 1060 + row * pitch, pitch * 0.9, letter.upper())
    for row, (label, colour) in enumerate([("A", "#62b814"), ("f", "#3b5998")]):
        canvas.box(15 + (columns + 0.5) * pitch, 1060 + row * pitch, pitch * 0.9, colour)
        canvas.text(15 + (columns + 0.5) * pitch, 1060 + row * pitch, label, pitch * 0.6, "#ffffff")
    return canvas.image


def draw_anagrams(letters, *, theme=WOOD, font=None):
    """One row of tiles, each under a slot."""
    canvas = Canvas(PHONE, theme, font)
    canvas.caption(150, "SCORE: 1200")
    pitch = 700 / len(letters)
    for index, letter in enumerate(letters):
        x = 10 + (index + 0.5) * pitch
        canvas.box(x, 1000, pitch * 0.86, theme.slot)
        canvas.tile(x, 1000 + pitch, pitch * 0.86, letter.upper())
    return canvas.image


def ring_points(x, y, radius, count):
    """Clockwise from the top."""
    angles = (math.tau * index / count for index in range(count))
    return [(x + radius * math.sin(angle), y - radius * math.cos(angle)) for angle in angles]


def draw_wheel(letters, *, theme=LIGHT, font=None, crossword="___/_../___", picked=()):
    """A wheel of letters on a photograph, under a crossword in which "_" is an unsolved square.

    A swipe runs through the letters at the `picked` indexes.
    """
    canvas = Canvas(PHONE, theme, font)
    canvas.image.paste(draw_photo(PHONE, seed=len(letters)))
    for r, row in enumerate(rows_of(crossword)):
        for c, text in enumerate(row):
            if text != ".":
                canvas.tile(360 + (c - (len(row) - 1) / 2) * 84, 180 + r * 84, 78, text.strip("_").upper())
    canvas.pen.circle((360, 1050), 240, theme.tile)
    points = ring_points(360, 1050, 165, len(letters))
    canvas.pen.line([points[index] for index in picked], "#c05010", 14)
    for index, point in enumerate(points):
        if index in picked:
            canvas.pen.circle(point, 62, "#c05010")
        canvas.text(*point, letters[index].upper(), 96, "#ffffff" if index in picked else None)
    return canvas.image


def draw_hive(letters, *, theme=LIGHT, font=None):
    """A Spelling Bee, with the first letter in the centre."""
    canvas = Canvas(PHONE, theme, font)
    canvas.caption(1150, "Delete      Enter")
    for index, (x, y) in enumerate([(360, 750), *ring_points(360, 750, 170, 6)]):
        canvas.pen.regular_polygon((x, y, 92), 6, fill=theme.tile if index else "#f7da21")
        canvas.text(x, y, letters[index].upper(), 56, None if index else "#000000")
    return canvas.image


def draw_word_search(board, words=(), *, font=None, ruled=False, lower_case=False):
    """A printed page: a title, the grid, and the words in three columns."""
    rows = rows_of(board)
    pitch = 760 / len(rows[0])
    bottom = 150 + pitch * len(rows)
    canvas = Canvas((960, round(bottom) + 140 + 14 * len(words)), LIGHT, font)
    canvas.text(480, 70, "Holiday Puzzle", 44)
    for r, row in enumerate(rows):
        for c, letter in enumerate(row):
            x, y = 100 + c * pitch, 150 + r * pitch
            canvas.text(x + pitch / 2, y + pitch / 2, letter if lower_case else letter.upper(), pitch * 0.62)
            if ruled:
                canvas.pen.rectangle((x, y, x + pitch, y + pitch), outline="#222222", width=1)
    for index, word in enumerate(words):
        canvas.text(130 + 260 * (index % 3), bottom + 60 + 40 * (index // 3), word.title(), 26, anchor="lm")
    return canvas.image


def draw_photo(size, seed=0):
    """Soft coloured shapes that stand in for a photograph."""
    chance = random.Random(seed)
    image = Image.new("RGB", size, "#7799bb")
    pen = ImageDraw.Draw(image)
    for _ in range(150):
        x, y = chance.uniform(0, size[0]), chance.uniform(0, size[1])
        colour = tuple(chance.randrange(256) for _ in range(3))
        reach = max(size) * chance.uniform(0.01, 0.12)
        if chance.random() < 0.6:
            pen.ellipse((x - reach, y - reach / 2, x + reach, y + reach / 2), colour)
        else:
            pen.line((x, y, x + chance.uniform(-reach, reach), y + reach), colour, chance.randint(2, 9))
    return image.filter(ImageFilter.GaussianBlur(1.2))


def photograph(image, seed=0):
    """As a camera sees it: on a table, askew, unevenly lit and a little out of focus."""
    chance = random.Random(seed)
    image = ImageOps.expand(image, 90, "#6e553c")
    width, height = image.size
    corners = [
        side + chance.uniform(-45, 45)
        for corner in ((0, 0), (0, height), (width, height), (width, 0))
        for side in corner
    ]
    image = image.transform(image.size, Image.Transform.QUAD, corners, Image.Resampling.BICUBIC, fillcolor="#6e553c")
    light = ImageOps.colorize(Image.linear_gradient("L").resize(image.size), "#9a9488", "#f4ecdc")
    return ImageChops.multiply(image, light).filter(ImageFilter.GaussianBlur(1))


def tilt(image, degrees):
    return image.rotate(degrees, Image.Resampling.BICUBIC, expand=True, fillcolor=image.getpixel((0, 0)))
