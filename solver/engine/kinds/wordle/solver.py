"""Solving a Wordle: the words that fit, and the best guesses."""

from collections.abc import Iterator

import numpy as np

from solver.engine.alphabet import fold_spelling
from solver.engine.kernels.compiler import Array
from solver.engine.kinds.wordle.guessing import best_guesses
from solver.engine.kinds.wordle.marks import Knowledge
from solver.engine.kinds.wordle.model import Wordle
from solver.engine.kinds.wordle.odds import answer_odds
from solver.engine.letter_codes import LetterCodes
from solver.engine.lexicon import Lexicon
from solver.engine.rack import Rack, search_rack
from solver.engine.ranking import RankedWords, hide_from
from solver.engine.ratings import SCALE

# The game refuses many of a dictionary's rarer words, so they are only suggested if they may be the answer.
_MOST_PROBES = 4000
_MOST_FITTING_TRIED = 1000


def solve_wordle(puzzle: Wordle, lexicon: Lexicon, budget: int) -> "WordleResult":
    known, codes = puzzle.read(lexicon.language), lexicon.codes
    rack = Rack(codes.letters, 0, "", puzzle.length, puzzle.length)
    nodes, _, complete = search_rack(rack, lexicon, budget, repeat=True)
    numbers = lexicon.trie.word_at[nodes]
    folded = fold_spelling("".join(lexicon.spellings.of_words(numbers)), lexicon.language)
    letters = np.frombuffer(codes.of_letters(folded), np.uint8).reshape(-1, puzzle.length)
    ratings = lexicon.ratings_at(nodes)[numbers]
    keeps_hints, fits = _tested(letters, known, codes)
    odds = answer_odds(letters, ratings, codes)

    likeliest = np.lexsort((numbers, -np.rint(odds * SCALE)))
    likeliest = likeliest[ratings["offence"][likeliest] < hide_from(puzzle, lexicon)]
    fitting = likeliest[fits[likeliest]]
    is_tried = np.zeros(len(nodes), np.bool_)
    is_tried[fitting[:_MOST_FITTING_TRIED]] = is_tried[likeliest[:_MOST_PROBES]] = True
    playable = likeliest[(is_tried & keeps_hints if puzzle.hard else is_tried)[likeliest]]
    weights = 1 / (1 + np.exp(-odds)) if puzzle.words is None else np.ones(len(odds))
    guesses = best_guesses(letters, weights, fitting, playable, len(puzzle.guesses), budget)
    next_guesses = lexicon.spellings.of_words(numbers[guesses])
    odds = np.rint(odds * SCALE).astype(np.int64) - ratings["pictured"]
    return WordleResult(puzzle, lexicon, nodes[fits], complete, odds[fits], next_guesses)


def _tested(letters: Array, known: Knowledge, codes: LetterCodes) -> tuple[Array, Array]:
    """For each word, whether hard mode allows it, and whether it can be the answer."""
    columns = np.ascontiguousarray(letters.T)
    found = {letter: columns == codes.of_letters(letter)[0] for letter in {*known.fewest, *known.most}}
    keeps_hints = np.ones(len(letters), np.bool_)
    for place, letter in known.greens.items():
        keeps_hints &= found[letter][place]
    for letter, fewest in known.fewest.items():
        keeps_hints &= found[letter].sum(axis=0, dtype=np.uint8) >= fewest
    fits = keeps_hints.copy()
    for place, letter in known.ruled_out:
        fits &= ~found[letter][place]
    for letter, most in known.most.items():
        fits &= found[letter].sum(axis=0, dtype=np.uint8) <= most
    return keeps_hints, fits


class WordleResult(RankedWords):
    extra_fields = {
        **RankedWords.extra_fields,
        "next_guesses": (list[str], "Wordle: a few words, the best to play first, whatever `limit` is."),
    }

    def __init__(
        self, puzzle: Wordle, lexicon: Lexicon, nodes: Array, complete: bool, odds: Array, next_guesses: list[str]
    ) -> None:
        super().__init__(puzzle, lexicon, nodes, complete, odds=odds)
        self.next_guesses = next_guesses

    def lines_below(self) -> Iterator[str]:
        """The guesses come last, where a terminal leaves them in view."""
        yield from super().lines_below()
        if self.next_guesses:
            yield f"Play next: {', '.join(self.next_guesses)}"
