"""What a partner's own game needs: the games' rules, and a referee."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any

import orjson
from django.http import HttpResponse
from drf_spectacular.utils import OpenApiExample, extend_schema
from pydantic import BaseModel, Field, SkipValidation
from rest_framework.request import Request

from solver.api import examples, inputs, outputs
from solver.api.base import ApiView, reply
from solver.api.bodies import read_json, validated
from solver.engine import GAMES, KINDS, MAKERS, Game, parse_puzzle
from solver.engine.play import Rule
from solver.engine.refereeing import Offer
from solver.services import puzzles


class Fields(outputs.Output):
    fields: dict[str, dict[str, Any]] = Field(description="A JSON Schema for each, by name.")
    required: list[str]
    example: dict[str, Any]


class GameRules(Fields):
    """A game. Its `fields` and `example` are those of a puzzle."""

    name: str = Field(description="What `game` takes.")
    kind: str
    title: str
    rules: str
    min_length: int
    order: Fields | None = Field(description="What `generate/` takes, or null if it does not make this game.")


class GameList(outputs.Output):
    results: list[GameRules]
    next: None = Field(description="Always null: the list comes whole.")


class Check(Offer):
    puzzle: Annotated[inputs.Puzzle, SkipValidation] = Field(description="Put the words played so far in `found`.")


class Verdict(outputs.Output):
    valid: bool
    score: int = Field(description="0 if it is not valid.")
    reason: str = Field("", description="If it is not valid, why not, in a sentence for the player.")
    rule: Rule | None = Field(None, description="The same, for a program.")
    path: list[list[int]] = Field([], description="On a board, if it is valid: the path sent, or else the best.")
    fits: bool = Field(False, description="Wordle: whether a valid guess could still be the answer.")


class Games(ApiView):
    open_methods = ("GET",)

    @extend_schema(operation_id="list_games", summary="List the games", responses=GameList)
    def get(self, request: Request) -> HttpResponse:
        """Each with its rules, the fields of a puzzle and of an order, and examples of both."""
        return reply(_games_json())


class CheckWord(ApiView):
    open_methods = ("POST",)

    @extend_schema(
        operation_id="check",
        summary="Check a player's word",
        request=Check,
        responses=Verdict,
        examples=[OpenApiExample("A word", {"puzzle": examples.OWN_WORDS, "word": "core"}, request_only=True)],
    )
    def post(self, request: Request) -> HttpResponse:
        """A word that does not count is still a 200. A 400 means that the puzzle or the request is wrong."""
        sent = validated(Check, read_json(request))
        return reply(puzzles.check_now(self.caller, parse_puzzle(sent.puzzle), sent.word, sent.path))


@cache
def _games_json() -> bytes:
    return orjson.dumps({"results": list(map(_described, GAMES.values())), "next": None})


def _described(game: Game) -> dict[str, Any]:
    maker = MAKERS.get(game.name)
    return {
        **{name: getattr(game, name) for name in ("name", "kind", "title", "rules", "min_length")},
        **_fields(KINDS[game.kind].model, game.example),
        "order": maker and _fields(maker.order, {"game": game.name, **maker.sample}),
    }


def _fields(model: type[BaseModel], example: Mapping[str, Any]) -> dict[str, Any]:
    schema = model.model_json_schema()

    def whole(part: Any) -> Any:
        """With what it refers to put in place, so that each field's schema stands alone."""
        if isinstance(part, dict):
            named = part.get("$ref", "").rpartition("/")[2]
            return whole(schema["$defs"][named]) if named else {key: whole(value) for key, value in part.items()}
        return list(map(whole, part)) if isinstance(part, list) else part

    return {"fields": whole(schema["properties"]), "required": schema.get("required", []), "example": example}
