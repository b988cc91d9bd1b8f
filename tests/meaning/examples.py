"""Puzzles made for these tests, and a stand-in for the models."""

from PIL import Image, ImageDraw

from solver.engine import GAMES
from tests.vision.drawing import draw_four_pics, encode


def jumble(words, final, clue):
    """Every letter of the words is circled."""
    clues = [{"letters": word[::-1], "circled": list(range(len(word)))} for word in words.split()]
    return {"kind": "jumble", "clues": clues, "lengths": list(map(len, final.split())), "clue": clue}


TEA = jumble("coupe aft", "cup of tea", "The English guest sat down and asked for a nice hot")
PUN = jumble("rodents it", "rodentist", "The mouse with a bad tooth went to see a")
STRANDS = GAMES["strands"].example | {"clue": "From the orchard"}
FOUR_PICS = {"kind": "scramble", "game": "four-pics", "letters": "thearwbuldog", "length": 5}
SOME_PHOTOS = "A" * 1024


def favouring(*favourites):
    """A Scorer that puts these answers first, in this order."""
    scores = {answer: 1000.0 * place for place, answer in enumerate(reversed(favourites), 1)}
    return lambda task, evidence, answers: {answer: scores.get(answer, 0.0) for answer in answers}


def hearts_screenshot():
    image = draw_four_pics(FOUR_PICS["letters"], FOUR_PICS["length"])
    colours = [("white", "red"), ("black", "pink"), ("skyblue", "crimson"), ("gold", "darkred")]
    for index, (ground, ink) in enumerate(colours):
        photo = Image.new("RGB", (300, 300), ground)
        draw = ImageDraw.Draw(photo)
        for left in 40, 145:
            draw.ellipse((left, 50, left + 115, 165), ink)
        draw.polygon([(52, 143), (150, 100), (248, 143), (150, 260)], ink)
        image.paste(photo, (50 + 320 * (index % 2), 170 + 320 * (index // 2)))
    return encode(image)
