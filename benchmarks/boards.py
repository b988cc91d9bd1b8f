"""Puzzles drawn at random, the way that games draw them."""

import math
import string
from random import Random

DICE = {
    4: "aaeegn abbjoo achops affkps aoottw cimotu deilrx delrvy "
    "distty eeghnw eeinsu ehrtvw eiosst elrtty himnqu hlnnrz",
    5: "aaafrs aaeeee aafirs adennn aeeeem aeegmu aegmnn afirsy bjkqxz ccnstw ceiilt ceilpt ceipst "
    "ddlnor dhhlor dhhnot dhlnor eiiitt emottt ensssu fiprsy gorrvw hiprry nootuw ooottu",
}
BEST_BOARD = "perslatgsineters"


def rolled_boards(count: int, rng: Random, side: int = 4) -> list[str]:
    """Boggle's dice, shaken: one line of letters for each board. A larger square takes several sets."""
    dice = DICE.get(side, DICE[4]).split()
    dice *= math.ceil(side * side / len(dice))
    return ["".join(map(rng.choice, rng.sample(dice, side * side))) for _ in range(count)]


def boards_near_the_best(count: int, rng: Random) -> list[str]:
    """The highest-scoring 4x4 board with two letters changed."""
    boards = []
    for _ in range(count):
        letters = list(BEST_BOARD)
        for cell in rng.sample(range(len(letters)), 2):
            letters[cell] = rng.choice(string.ascii_lowercase)
        boards.append("".join(letters))
    return boards


def rolled_rows(rows: int, columns: int, rng: Random) -> list[str]:
    return [rolled_letters(columns, rng) for _ in range(rows)]


def rolled_letters(count: int, rng: Random) -> str:
    return "".join(rng.choices(DICE[4].replace(" ", ""), k=count))
