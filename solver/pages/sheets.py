"""A made puzzle as a sheet with an answer key, and the page of one that was saved."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Any

import numpy as np
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from solver.engine import GAMES, Game, Result
from solver.engine.alphabet import fold, sort_key
from solver.models import Puzzle, StoredResult

MOST_WORDS_IN_A_KEY = 2000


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

    @property
    def listed_words(self) -> list[str]:
        return sorted(self.puzzle["words"], key=lambda word: sort_key(word, self.language))

    @property
    def lines(self) -> list[list[int]]:
        """The first and last cell of each word of a word search, as a row and a column each."""
        return [[*each["path"][0], *each["path"][-1]] for each in self.result.take(np.arange(len(self.result.words)))]

    @property
    def words_by_length(self) -> list[tuple[int, list[str]]]:
        """The best of a grid's words, the longest first."""
        keyed = sorted((sort_key(word, self.language), word) for word in self.result.words[:MOST_WORDS_IN_A_KEY])
        groups = groupby(sorted(keyed, key=lambda pair: -len(pair[0])), key=lambda pair: len(pair[0]))
        return [(length, [word for _, word in group]) for length, group in groups]

    @property
    def words_left_out(self) -> int:
        return max(len(self.result.words) - MOST_WORDS_IN_A_KEY, 0)

    @property
    def clues(self) -> list[dict[str, Any]]:
        """A Jumble's clues, each with its `squares`: a letter, and whether it is circled."""
        words = (fold(readings[0], self.language) for readings in self.fields["clues"])
        return [
            {**clue, "squares": [(letter, place in clue["circled"]) for place, letter in enumerate(word)]}
            for clue, word in zip(self.puzzle["clues"], words, strict=True)
        ]

    @property
    def final_words(self) -> list[list[str]]:
        letters = filter(str.isalpha, fold(self.key["answer"], self.language))
        return [[next(letters) for _ in range(length)] for length in self.puzzle["lengths"]]


def saved_sheet(request: HttpRequest, stored: Puzzle, *, is_owner: bool) -> HttpResponse:
    """For anyone but the owner, the answers are not in the page at all until they are asked for."""
    result = StoredResult.objects.filter(pk=stored.pk).first()
    sheet = result and Sheet(stored.title, stored.spec, json.loads(stored.made_json), result, result.language)
    context = {"stored": stored, "sheet": sheet, "is_owner": is_owner, "with_key": is_owner or "answers" in request.GET}
    return render(request, "making/saved.html", context)
