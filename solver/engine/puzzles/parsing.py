"""From JSON, a form or a command line to a puzzle, or to errors that name the field and the cause."""

from collections.abc import Mapping
from contextlib import suppress
from difflib import get_close_matches
from typing import TypeAlias

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from solver.engine.alphabet import LANGUAGES
from solver.engine.errors import FieldError, PuzzleError, printable, refusal
from solver.engine.puzzles.base import BasePuzzle
from solver.engine.puzzles.grid import Grid
from solver.engine.puzzles.jumble import Jumble
from solver.engine.puzzles.phrase import Phrase
from solver.engine.puzzles.scramble import Scramble
from solver.engine.vocabulary import BUILTINS, DEFAULT_DICTIONARY

Puzzle: TypeAlias = Grid | Scramble | Phrase | Jumble
KINDS: dict[str, type[Puzzle]] = {"grid": Grid, "scramble": Scramble, "phrase": Phrase, "jumble": Jumble}

_MOST_ERRORS = 20
_MESSAGES = {
    "missing": "This is required.",
    "int_parsing": "This must be a whole number.",
    "int_from_float": "This must be a whole number.",
    "int_type": "This must be a whole number.",
    "string_type": "This must be text.",
    "tuple_type": "This must be a list.",
    "model_type": "This must be an object with letters and circled.",
    "bool_parsing": "This must be true or false.",
    "bool_type": "This must be true or false.",
    "string_pattern_mismatch": "This must be a dictionary's slug, such as en.",
    "literal_error": "This must be {expected}.",
    "greater_than_equal": "This must be at least {ge}.",
    "less_than_equal": "This can be at most {le}.",
    "less_than": "This must be less than {lt}.",
    "too_short": "There must be at least {min_length}.",
    "too_long": "There can be at most {max_length}.",
    "value_error": "{error}",
}


def parse_puzzle(data: object) -> Puzzle:
    """A puzzle whose fields are each right and fit together. Raises PuzzleError."""
    puzzle = validate(data)
    slug = puzzle.dictionary or DEFAULT_DICTIONARY
    usual_language = slug if slug in BUILTINS else "en"
    try:
        puzzle.read(usual_language if puzzle.words is None else puzzle.own_lexicon.language)
    except PuzzleError:
        # A stored dictionary's language is not known here, and may count `æ` or `ß` in its own way.
        if slug in BUILTINS or isinstance(puzzle, Grid):
            raise
        for language in LANGUAGES:
            with suppress(PuzzleError):
                puzzle.read(language)
                return puzzle
        raise
    return puzzle


def validate(data: object) -> Puzzle:
    """A puzzle whose fields are each right on their own. A field that is None counts as not given."""
    if not isinstance(data, dict):
        if isinstance(data, Puzzle):
            return data
        if not isinstance(data, Mapping):
            raise refusal("puzzle", 'A puzzle is an object such as {"kind": "grid", "board": "cat/ore"}.')
    fields = {name: value for name, value in data.items() if value is not None}
    kind = fields.get("kind")
    if isinstance(kind, str):
        kind = fields["kind"] = kind.strip().lower()
    if not isinstance(kind, str) or kind not in KINDS:
        raise refusal("kind", "This must be 'grid', 'scramble', 'phrase' or 'jumble'.")
    try:
        return KINDS[kind].model_validate(fields)
    except ValidationError as invalid:
        errors = _first_for_each_place(invalid.errors(include_input=False, include_url=False))
        raise PuzzleError(_field_error(error, KINDS[kind]) for error in errors[:_MOST_ERRORS]) from None


def _first_for_each_place(errors: list[ErrorDetails]) -> list[ErrorDetails]:
    """A list whose items are all wrong is also reported as too short, which would only confuse."""
    with_bad_items = {error["loc"][0] for error in errors if len(error["loc"]) > 1}
    return [error for error in errors if error["type"] != "too_short" or error["loc"][0] not in with_bad_items]


def _field_error(error: ErrorDetails, model: type[BasePuzzle]) -> FieldError:
    field, *inside = error["loc"] or ("puzzle",)
    if error["type"] == "extra_forbidden":
        likely = [] if inside else get_close_matches(str(field)[:100], model.model_fields, n=1)
        message = f"A {'clue' if inside else model.__name__.lower()} has no such field."
        message += "".join(f" Did you mean {name}?" for name in likely)
    else:
        template = _MESSAGES.get(error["type"])
        message = template.format(**error.get("ctx", {})) if template else f"{error['msg']}."
    item = "Clue" if field == "clues" else "Item"
    place = ", ".join(
        f"{item} {part + 1}" if index == 0 and isinstance(part, int) else printable(part)
        for index, part in enumerate(inside)
        if index == 0 or isinstance(part, str)
    )
    return FieldError(printable(field), f"{place}: {message}" if place else message)
