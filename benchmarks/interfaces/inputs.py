"""A small, a usual and a ten-times-usual puzzle of each kind, or the largest that the limits allow."""

from collections.abc import Callable
from functools import cache, partial
from random import Random

from benchmarks.boards import rolled_letters, rolled_rows
from benchmarks.wordle import marks_for
from solver.engine import solve

Puzzle = dict[str, object]


@cache
def common_words(length: int) -> list[str]:
    every = solve({"kind": "grid", "game": "any-grid", "board": "?" * 16, "sort": "likely", "limit": 8000}).words
    return [word for word in every if len(word) == length]


def shuffled(letters: str, rng: Random) -> str:
    return "".join(rng.sample(letters, len(letters)))


def grid(side: int, rng: Random) -> Puzzle:
    return {"kind": "grid", "game": "boggle", "board": "/".join(rolled_rows(side, side, rng))}


def word_search(side: int, word_count: int, rng: Random) -> Puzzle:
    rows, words = rolled_rows(side, side, rng), rng.sample(common_words(6), word_count)
    for word in words:
        row, column = rng.randrange(side), rng.randrange(side - len(word))
        rows[row] = rows[row][:column] + word + rows[row][column + len(word) :]
    return {"kind": "grid", "game": "word-search", "board": "/".join(rows), "words": words}


def scramble(tile_count: int, rng: Random) -> Puzzle:
    return {"kind": "scramble", "game": "unscramble", "letters": rolled_letters(tile_count, rng)}


def phrase(lengths: list[int], rng: Random) -> Puzzle:
    return {"kind": "phrase", "letters": shuffled("".join(rng.choice(common_words(size)) for size in lengths), rng)}


def jumble(clue_count: int, lengths: list[int], rng: Random) -> Puzzle:
    """Each clue hides three letters of a real final answer."""
    final, clues = shuffled("".join(rng.choice(common_words(size)) for size in lengths), rng), []
    for start in range(0, 3 * clue_count, 3):
        wanted = set(final[start : start + 3])
        word = max(rng.sample(common_words(6), 600), key=lambda word: len(wanted.intersection(word)))
        circled = sorted(range(6), key=lambda place: word[place] not in wanted)[:3]
        clues.append({"letters": shuffled(word, rng), "circled": circled})
    return {"kind": "jumble", "clues": clues, "lengths": lengths}


def wordle(guess_count: int, rng: Random) -> Puzzle:
    answer, *words = rng.sample(common_words(5), guess_count + 1)
    return {"kind": "wordle", "guesses": " ".join(f"{word}:{marks_for(word, answer)}" for word in words)}


def letter_boxed(side: int, rng: Random) -> Puzzle:
    letters = "".join(rng.sample("aeiou", 4) + rng.sample("bcdfghklmnprstwy", 4 * side - 4))
    return {"kind": "letter-boxed", "sides": shuffled(letters, rng)}


def pattern(template: str, rng: Random) -> Puzzle:
    return {"kind": "pattern", "pattern": template.format(*rng.choice(common_words(6)))}


MAKERS: dict[str, Callable[[Random], Puzzle]] = {
    "Boggle 3x3": partial(grid, 3),
    "Boggle 4x4": partial(grid, 4),
    "Boggle 13x13": partial(grid, 13),
    "Word search 8x8": partial(word_search, 8, 6),
    "Word search 15x15": partial(word_search, 15, 20),
    "Word search 47x47": partial(word_search, 47, 200),
    "Scramble of 4": partial(scramble, 4),
    "Scramble of 7": partial(scramble, 7),
    "Scramble of 64": partial(scramble, 64),
    "Phrase of 8": partial(phrase, [4, 4]),
    "Phrase of 14": partial(phrase, [5, 4, 5]),
    "Phrase of 40": partial(phrase, [10, 10, 10, 10]),
    "Jumble of 2": partial(jumble, 2, [6]),
    "Jumble of 4": partial(jumble, 4, [4, 3, 5]),
    "Jumble of 12": partial(jumble, 12, [9, 9, 9, 9]),
    "Wordle, no guess": partial(wordle, 0),
    "Wordle, 2 guesses": partial(wordle, 2),
    "Letter Boxed of 12": partial(letter_boxed, 3),
    "Letter Boxed of 16": partial(letter_boxed, 4),
    "Pattern of 6": partial(pattern, "{0}?{2}??{5}"),
    "Pattern of an ending": partial(pattern, "*{5}"),
}
