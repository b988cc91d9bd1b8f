"""A made puzzle as a sheet with an answer key. A kind whose sheet needs more has a subclass."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from solver.engine import GAMES, Game, Result
from solver.models import StoredResult


@dataclass(frozen=True)
class Sheet:
    title: str
    puzzle: Mapping[str, Any]
    key: Mapping[str, Any]
    result: Result | StoredResult
    language: str

    @property
    def game(self) -> Game:
        return GAMES[self.puzzle.get("game", self.puzzle["kind"])]

    @property
    def template(self) -> list[str]:
        return [f"making/sheets/{name}.html" for name in (self.game.name, self.game.kind)]

    @cached_property
    def fields(self) -> dict[str, Any]:
        return self.result.fields()
