"""Scoring, hiding and ordering the words that a walk found."""

from functools import cached_property

import numpy as np

from solver.engine.kernels import listing
from solver.engine.kernels.compiler import Array
from solver.engine.lexicon import Lexicon
from solver.engine.puzzle import Puzzle
from solver.engine.ratings import NO_RATINGS
from solver.engine.result import Result
from solver.engine.vocabulary import Offence

NOTHING = np.zeros(0, np.int64)

_SORTS = {
    "score": listing.BY_SCORE,
    "likely": listing.BY_LIKELIHOOD,
    "length": listing.BY_LENGTH,
    "alphabetical": listing.BY_ALPHABET,
}
_HIDE_NOTHING = int(max(Offence)) + 1
_HIDE_FROM = {"none": _HIDE_NOTHING, "slurs": int(Offence.SLUR), "vulgar": int(Offence.VULGAR)}


def hide_from(puzzle: Puzzle, lexicon: Lexicon) -> int:
    """The mildest offence that is hidden."""
    return _HIDE_FROM[puzzle.hide or ("slurs" if lexicon.hides_slurs else "none")]


class RankedWords(Result):
    """Single words, ranked as soon as they are found. `bonuses` and `odds` are those of `listing.sort_keys`."""

    def __init__(
        self,
        puzzle: Puzzle,
        lexicon: Lexicon,
        nodes: Array,
        complete: bool,
        bonuses: Array = NOTHING,
        odds: Array = NOTHING,
    ) -> None:
        game, limit, hidden_from = puzzle.rules, puzzle.limit, hide_from(puzzle, lexicon)
        sort = listing.BY_ALPHABET if limit == 0 else _SORTS[puzzle.sort or game.sort]
        needs_ratings = sort != listing.BY_ALPHABET or hidden_from != _HIDE_NOTHING
        ratings = lexicon.ratings_at(nodes) if needs_ratings else NO_RATINGS
        keys, numbers, scores, count, total = listing.sort_keys(
            lexicon.trie, nodes, game.points, bonuses, ratings, odds, sort, hidden_from
        )
        super().__init__(count, total, len(nodes) - count, complete)
        self._lexicon, self._nodes, self._ratings = lexicon, nodes, ratings
        self._numbers, self._scores = numbers, scores
        self._has_own_words = puzzle.words is not None
        self._order = NOTHING if limit == 0 else keys.argsort()[: min(count, limit or count)]

    @cached_property
    def words(self) -> list[str]:
        return self._lexicon.spellings.of_words(self._listed) if len(self._order) else []

    @cached_property
    def scores(self) -> list[int]:
        scores: list[int] = self._scores.take(self._order).tolist()
        return scores

    @cached_property
    def commons(self) -> list[bool]:
        ratings = self._ratings if len(self._ratings) else self._lexicon.ratings_at(self._nodes[self._order])
        commons: list[bool] = ratings["common"][self._listed].astype(bool).tolist()
        return commons

    @cached_property
    def spellings(self) -> dict[int, list[str]]:
        return self._lexicon.spellings.others(self._listed)

    @cached_property
    def missing(self) -> list[str] | None:
        return self._lexicon.spellings.all_but(self._numbers) if self._has_own_words else None

    @cached_property
    def _listed(self) -> Array:
        return self._numbers.take(self._order)
