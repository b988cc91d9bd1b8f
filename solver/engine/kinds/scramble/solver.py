"""Solving a scramble."""

import math
from functools import cached_property

import numpy as np

from solver.engine.alphabet import fold_spelling
from solver.engine.kernels import rack as rack_kernel
from solver.engine.kernels.compiler import Array
from solver.engine.kinds.scramble.games import FULL_RACK
from solver.engine.kinds.scramble.model import Scramble
from solver.engine.lexicon import Lexicon
from solver.engine.rack import Rack, search_rack
from solver.engine.ranking import NOTHING, RankedWords
from solver.engine.ratings import SCALE


def solve_scramble(puzzle: Scramble, lexicon: Lexicon, budget: int) -> "ScrambleResult":
    game, rack = puzzle.rules, puzzle.read(lexicon.language)
    nodes, used, complete = search_rack(rack, lexicon, budget, repeat=game.hive)
    bonuses = odds = NOTHING
    if game.hive or puzzle.through:
        with_first = (used & 1).astype(bool)
        nodes, used = nodes[with_first], used[with_first]
    if game.every_letter_bonus:
        letters_used = rack_kernel.tile_totals(used, np.ones(len(rack.letters), np.int64))
        bonuses = game.every_letter_bonus * (letters_used == len(rack.letters))
    if game.tile_sets:
        bonuses = rack_kernel.tile_totals(used, np.array(game.tile_values(rack.letters, lexicon.language), np.int64))
        from_rack = np.bitwise_count(used.view(np.uint64)) - bool(puzzle.through)
        bonuses += game.full_rack_bonus * (from_rack == FULL_RACK)
    if game.pictured:
        odds = rack_kernel.tile_totals(used, _twin_odds(rack.letters))
    return ScrambleResult(puzzle, lexicon, rack, nodes, complete, bonuses, odds)


def _twin_odds(letters: str) -> Array:
    """Random spare tiles seldom repeat, so a word that takes one of n equal tiles is n times as likely."""
    return np.array([SCALE * math.log(letters.count(letter, index)) for index, letter in enumerate(letters)], np.int64)


class ScrambleResult(RankedWords):
    def __init__(
        self, puzzle: Scramble, lexicon: Lexicon, rack: Rack, nodes: Array, complete: bool, bonuses: Array, odds: Array
    ) -> None:
        super().__init__(puzzle, lexicon, nodes, complete, bonuses, odds)
        self._rack, self._repeat = rack, puzzle.rules.hive

    @cached_property
    def blanks(self) -> list[str]:
        if not self._rack.blanks or not self.words:
            return [""] * len(self.words)
        codes, folded = self._lexicon.codes, fold_spelling("\n".join(self.words), self._lexicon.language)
        marked = rack_kernel.needs_blank(codes.of_letters(folded), codes.of_letters(self._rack.letters), self._repeat)
        code_points = np.frombuffer(folded.encode("utf-32-le"), np.uint32)
        return str(code_points[marked].data, "utf-32-le").split("\n")
