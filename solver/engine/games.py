"""The games. Each is data: a preset for one kind of puzzle."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

import numpy as np

from solver.engine.kernels.compiler import Array
from solver.engine.limits import MAX_WORD_LETTERS

Kind = Literal["grid", "scramble", "phrase", "jumble"]
Moves = Literal["sides", "all", "straight"]
Sort = Literal["score", "likely", "length", "alphabetical"]

_LENGTHS = range(MAX_WORD_LETTERS + 1)
_BY_LENGTH = tuple(_LENGTHS)
_BOGGLE = tuple((0, 0, 0, 1, 1, 2, 3, 5, 11)[min(length, 8)] for length in _LENGTHS)
_WORD_HUNT = (0, 0, 0, 100, 400, 800, *(1400 + 400 * (length - 6) for length in _LENGTHS[6:]))
_COUNTDOWN = tuple(18 if length == 9 else length for length in _LENGTHS)
_BINGO = tuple(50 if length == 7 else 0 for length in _LENGTHS)
_BEE = (0, 0, 0, 0, 1, *_LENGTHS[5:])
_SCRABBLE_TILES = {"aeilnorstu": 1, "dg": 2, "bcmp": 3, "fhvwy": 4, "k": 5, "jx": 8, "qz": 10}


@dataclass(frozen=True, eq=False)
class Game:
    name: str
    kind: Kind
    title: str
    rules: str
    sample: Mapping[str, Any]
    sort: Sort
    min_length: int
    length_scores: tuple[int, ...] = _BY_LENGTH

    moves: Moves = "all"
    qu_die: bool = False
    finds_a_list: bool = False
    """A listed word counts however short it is, and the letters in no word are reported."""

    uses_every_tile: bool = False
    needs_length: bool = False
    pictured: bool = False
    """The answer describes pictures, and the spare tiles are random."""
    letter_scores: Mapping[str, int] = field(default_factory=dict)
    hive: bool = False
    """Letters may repeat, and the first must be used."""
    every_letter_bonus: int = 0

    @property
    def example(self) -> dict[str, Any]:
        """A whole puzzle of this game."""
        named = {} if self.name == self.kind else {"game": self.name}
        return {"kind": self.kind, **named, **self.sample}

    @cached_property
    def points(self) -> Array:
        return np.array(self.length_scores, np.int64)


_GAMES = (
    Game(
        "boggle",
        "grid",
        "Boggle",
        "Words of three or more letters along touching dice. Q is the Qu die.",
        {"board": "serp/tina/gles/dorq"},
        sort="score",
        min_length=3,
        length_scores=_BOGGLE,
        qu_die=True,
    ),
    Game(
        "big-boggle",
        "grid",
        "Big Boggle",
        "Boggle on a larger board, with words of four or more letters.",
        {"board": "rscls/deiae/gntrp/iaeso/lmidc"},
        sort="score",
        min_length=4,
        length_scores=_BOGGLE,
        qu_die=True,
    ),
    Game(
        "word-hunt",
        "grid",
        "Word Hunt",
        "Words of three or more letters along touching tiles. Long words score far more.",
        {"board": "tsra/ehlp/anie/cgdt"},
        sort="score",
        min_length=3,
        length_scores=_WORD_HUNT,
    ),
    Game(
        "squaredle",
        "grid",
        "Squaredle",
        "Words of four or more letters along touching tiles.",
        {"board": "moun/nita/slre/.odw"},
        sort="score",
        min_length=4,
    ),
    Game(
        "any-grid",
        "grid",
        "Any grid",
        "Words of three or more letters along touching tiles, a point a letter.",
        {"board": "word/amte/gels/pinh"},
        sort="score",
        min_length=3,
    ),
    Game(
        "word-search",
        "grid",
        "Word search",
        "Words in straight lines, in any of eight directions.",
        {
            "board": "pcherryw/eegrapel/alalldie/romcanwm/eaelhpio/fmlouskn/igotmulp/gnnolime",
            "words": ["cherry", "fig", "grape", "kiwi", "lemon", "lime", "melon", "peach", "pear", "plum"],
        },
        sort="alphabetical",
        min_length=4,
        moves="straight",
        finds_a_list=True,
    ),
    Game(
        "word-search-ii",
        "grid",
        "Word Search II",
        "Words along cells that share a side, each cell used once.",
        {"board": "cat/ore", "words": ["cat", "core", "toe"]},
        sort="alphabetical",
        min_length=1,
        moves="sides",
    ),
    Game(
        "unscramble",
        "scramble",
        "Unscramble",
        "Every word that some of the tiles spell, longest first.",
        {"letters": "tenalp"},
        sort="length",
        min_length=2,
    ),
    Game(
        "anagram",
        "scramble",
        "Anagram",
        "Single words that use every tile.",
        {"letters": "netsil"},
        sort="likely",
        min_length=1,
        uses_every_tile=True,
    ),
    Game(
        "four-pics",
        "scramble",
        "4 Pics 1 Word",
        "Words that fill the slots, with the likeliest answer to four pictures first.",
        {"letters": "gkdbuzirxeqv", "length": 6},
        sort="likely",
        min_length=1,
        needs_length=True,
        pictured=True,
    ),
    Game(
        "wordscapes",
        "scramble",
        "Wordscapes",
        "Words of three or more letters from the wheel.",
        {"letters": "rdngae"},
        sort="length",
        min_length=3,
    ),
    Game(
        "countdown",
        "scramble",
        "Countdown",
        "The longest words from nine letters. All nine score double.",
        {"letters": "gnatirlie"},
        sort="score",
        min_length=3,
        length_scores=_COUNTDOWN,
    ),
    Game(
        "scrabble",
        "scramble",
        "Scrabble rack",
        "Words by the value of their tiles. A blank scores nothing, and seven tiles earn 50 more.",
        {"letters": "qutaer?"},
        sort="score",
        min_length=2,
        length_scores=_BINGO,
        letter_scores={letter: score for letters, score in _SCRABBLE_TILES.items() for letter in letters},
    ),
    Game(
        "spelling-bee",
        "scramble",
        "Spelling Bee",
        "Words of four or more letters that use the centre letter, typed first. Letters may repeat.",
        {"letters": "lapyitc"},
        sort="score",
        min_length=4,
        length_scores=_BEE,
        hive=True,
        every_letter_bonus=7,
    ),
    Game(
        "phrase",
        "phrase",
        "Phrase anagram",
        "Several words that together use every letter, likeliest first.",
        {"letters": "dormitory", "lengths": [5, 4]},
        sort="likely",
        min_length=1,
    ),
    Game(
        "jumble",
        "jumble",
        "Jumble",
        "Unscramble each clue, then make the final answer from the circled letters.",
        {
            "clues": [
                {"letters": "tigfh", "circled": [0, 1, 3]},
                {"letters": "rymao", "circled": [0, 1]},
                {"letters": "dugteb", "circled": [3, 5]},
                {"letters": "cinesk", "circled": [0, 4]},
            ],
            "lengths": [4, 5],
        },
        sort="likely",
        min_length=1,
    ),
)

GAMES = {game.name: game for game in _GAMES}


def games_of(kind: Kind) -> tuple[str, ...]:
    return tuple(game.name for game in _GAMES if game.kind == kind)
