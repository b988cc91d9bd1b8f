"""Letter Boxed's page: the square, the chains, and then every playable word."""

from collections.abc import Mapping
from functools import cached_property
from itertools import groupby
from typing import Any, NamedTuple

from solver.engine.kinds.letter_boxed.model import BETWEEN_SIDES, USUAL_SIDES
from solver.pages.forms import text
from solver.pages.solving.forms import PuzzleForm
from solver.pages.solving.solution import Solution

CHAINS_IN_VIEW = 4
USUAL_LETTERS = 12


class Chain(NamedTuple):
    words: list[str]
    """Those still to play."""
    common: bool


class ChainGroup(NamedTuple):
    word_count: int
    first: list[Chain]
    rest: list[Chain]


class BoxSolution(Solution):
    noun = "playable word"

    @cached_property
    def chain_groups(self) -> list[ChainGroup]:
        played, groups = len(self.spec.get("found", ())), []
        for word_count, solutions in groupby(self.result["solutions"], len):
            to_play = [solution[played:] for solution in solutions]
            chains = [Chain([each["word"] for each in rest], all(each["common"] for each in rest)) for rest in to_play]
            groups.append(ChainGroup(word_count, chains[:CHAINS_IN_VIEW], chains[CHAINS_IN_VIEW:]))
        return groups

    def for_script(self) -> dict[str, Any]:
        return {"hasChains": any(group.first[0].words for group in self.chain_groups)}


class Form(PuzzleForm):
    main_fields = ("sides", "found")
    solution_class = BoxSolution

    sides = text("Sides", "Three letters for each side: top, right, bottom and left.", enterkeyhint="go")
    found = text("Played", placeholder="Words so far")

    @classmethod
    def typed(cls, spec: Mapping[str, Any]) -> dict[str, Any]:
        return super().typed(spec) | {
            name: " ".join(BETWEEN_SIDES.sub("", item) for item in spec.get(name, ())) for name in cls.main_fields
        }

    def has_letters(self) -> bool:
        """As in the script, a box that is still being typed is neither a mistake nor a smaller box."""
        sides = BETWEEN_SIDES.split((self["sides"].value() or "").strip())
        return len(sides) > 2 or (len(letters := "".join(sides)) >= USUAL_LETTERS and not len(letters) % USUAL_SIDES)
